import fc from "fast-check";
import { expect, test } from "vitest";
import { alignWords } from "../../src/document/spacing.js";
import { compare, score } from "../../src/scoring/index.js";
import { fixture, read } from "../formats/helpers.js";
import { sentence } from "./helpers.js";

const align = "characters";
const counts = ({ right, system, gold }) => [right, system, gold];

/** An entry with these words, and frames as `sentence` takes them. */
function worded(line, ...frames) {
  const entry = sentence(...frames);
  const [{ tokens: letters, frames: parsed }] = entry.document.sentences;
  const { tokens } = alignWords(line.split(" "), line);
  const moved = (offset, edge) => tokens[letters.findIndex((letter) => letter[edge] === offset)][edge];
  const placed = parsed.map((frame) => ({
    ...frame,
    arguments: frame.arguments.map((own) => ({ ...own, start: moved(own.start, "start"), end: moved(own.end, "end") })),
  }));
  return { ...entry, document: { text: line, sentences: [{ tokens, frames: placed }] } };
}

const gold = [worded("Bo re - made e - mail .", "remake.01@3 A0@0 A1@4-6"), worded("Cy left", "leave.01@1 A0@0")];

test("a word or phrase must cover the same characters", async () => {
  const system = [worded("Bo re - made e-mail . Cy left", "remake.01@3 A0@0 A1@4", "leave.01@7 A0@6 A1@0")];
  expect(counts((await score(gold, system, { align })).arguments)).toEqual([2, 4, 3]);
  expect(counts((await score(gold, system, { align, metric: "spans" })).arguments)).toEqual([3, 4, 3]);
  await expect(score(gold, system)).rejects.toThrow(/use --align characters/);
});

test("a predicate that is cut otherwise is wrong with all its arguments", async () => {
  const system = [worded("Bo re-made", "remake.01@1 A0@0"), worded("e - mail ."), gold[1]];
  const { a, changed } = await compare(gold, system, gold, { align, samples: 10 });
  expect([a.predicates, a.arguments].map(counts)).toEqual([
    [1, 2, 2],
    [1, 2, 3],
  ]);
  expect(changed[0].changes.map(({ predicate }) => changed[0].words[predicate])).toContain("[re-made]");
});

test("a turn's label, which is in no sentence, may be words of gold or not", async () => {
  const turn = worded("Di : Cy left", "leave.01@3 A0@2");
  const { tokens } = turn.document.sentences[0];
  const { frames } = worded("Cy left", "leave.01@1 A0@0").document.sentences[0];
  const unplaced = frames.map((frame) => ({ ...frame, arguments: [{ role: "A0", head: 0 }] }));
  const system = {
    ...turn,
    document: { ...turn.document, sentences: [{ tokens: tokens.slice(2), frames: unplaced }] },
  };
  for (const wanted of [turn, gold[1]])
    expect(counts((await score([gold[0], wanted], [gold[0], system], { align })).arguments)).toEqual([3, 3, 3]);
});

test("where the system ends its sentences changes nothing else", async () => {
  const words = [..."abcdefghi"];
  const cutAt = (cuts) =>
    [0, ...cuts].map((from, index) => {
      const own = words.slice(from, cuts[index]);
      return worded(own.join(" "), ...own.map((word, at) => `${word}.01@${at} A0@${at}`));
    });
  const cuts = fc.subarray([1, 2, 3, 4, 5, 6, 7, 8]);
  await fc.assert(
    fc.asyncProperty(cuts, cuts, async (a, b) => {
      expect(counts((await score(cutAt(a), cutAt(b), { align })).labeled)).toEqual([18, 18, 18]);
    }),
    { seed: 1 },
  );
});

test("files with the same words score as they do by words", async () => {
  const text = fixture("ewt.conllu");
  const [truth, system] = [await read(text), await read(text.replace("ARG0", "ARG1"))];
  const expected = await score(truth, system);
  expect(expected.labeled.f1).toBeLessThan(100);
  const without = (entries) => entries.filter(({ annotated }) => annotated);
  for (const [a, b] of [
    [truth, system],
    [truth, without(system)],
    [without(truth), system],
  ]) {
    expect(await score(a, b, { align })).toEqual(expected);
  }
});

test.each([
  [[worded("Bo re-made e-mail. Di left")], /the system has "Dileft" where gold \(line 1\) has "Cyleft"/],
  [[gold[0]], /the system ends where gold/],
  [[gold[0], worded("Cy left early")], /gold ends before "early"/],
])("another text is refused", async (system, message) => {
  await expect(score(gold, system, { align })).rejects.toThrow(message);
});
