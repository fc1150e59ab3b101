import fc from "fast-check";
import { expect, test } from "vitest";
import { analyseWhole } from "../../src/pipeline/run/windows.js";
import { expectSound, expectTree, fakeLabeler, fakeModel } from "./fakes.js";

test("a long sentence keeps every word, predicate and near argument, in one tree", async () => {
  const { labeler, model } = fakeLabeler({ longest: 20 });
  const tokens = Array.from({ length: 301 }, (_, at) => (at % 3 === 1 ? `w${at}ed` : `w${at}`));
  const document = await labeler.label({ tokens });
  const [{ tokens: found, frames }] = document.sentences;
  expect(model.calls[0].tasks.every(({ words }) => words.length <= 20)).toBe(true);
  expect(found.map(({ lemma }) => lemma)).toEqual(tokens);
  expect(frames.map((frame) => [frame.roleset, ...frame.arguments.map(({ head }) => head)])).toEqual(
    Array.from({ length: 100 }, (_, at) => [`w${3 * at + 1}ed.01`, 3 * at, 3 * at + 2]),
  );
  expect(document.warnings).toMatchObject([{ code: "long-sentence" }]);
  expectTree(found);
  expectSound(document);
});

test("any sizes of words and any trees in the windows give one tree and each given predicate once", async () => {
  const word = fc.record({ size: fc.integer({ min: 1, max: 40 }), predicate: fc.boolean(), draw: fc.nat() });
  await fc.assert(
    fc.asyncProperty(
      fc.array(word, { minLength: 1, maxLength: 60, size: "max" }),
      fc.integer({ min: 1, max: 200 }),
      async (drawn, room) => {
        const { analyser } = fakeModel({
          fits: (words) => words.reduce((sum, { size }) => sum + size, 0) <= room,
          // Each word hangs on an earlier one in an order that differs from window to window, so windows disagree.
          analyse: async (tasks) =>
            tasks.map(({ words, predicates }, turn) => {
              expect(words.length === 1 || analyser.fits(words)).toBe(true);
              const place = (at) => (turn % 2 ? words.length - 1 - at : at);
              return {
                words: words.map((own, at) => ({ ...own, head: place(at) === 0 ? null : place(own.draw % place(at)) })),
                frames: predicates.map((predicate) => ({ predicate, roleset: "", arguments: [] })),
              };
            }),
        });
        const predicates = [...drawn.keys()].filter((at) => drawn[at].predicate);
        const [{ words, frames }] = await analyseWhole(analyser, [{ words: drawn, predicates }], {});
        expect(words).toMatchObject(drawn);
        expect(frames.map(({ predicate }) => predicate)).toEqual(predicates);
        expectTree(words);
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});
