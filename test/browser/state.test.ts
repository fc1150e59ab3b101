import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { afterEach, describe, expect, it, vi } from "vitest";
import { load } from "../../src/index.js";
import { train } from "../../src/training/index.js";
import { backend } from "../../web/backend/on-server.js";
import { draftOf, newDraft, replaced, toFrame, withPhrase } from "../../web/state/draft.js";
import { EXPORTS, exportText } from "../../web/state/export.js";
import { DEFAULT_DISPLAY, DEFAULT_OPTIONS, fromFragment, toFragment } from "../../web/state/settings.js";
import { shownOf } from "../../web/state/shown.js";
import { read } from "../formats/helpers.js";
import { scratchFolder } from "../pipeline/surroundings.js";
import { releaseFolder } from "../training/helpers.js";
import { CORPUS, fakeTrace, labelled } from "./fakes.js";

const TEXT = "Ada sold the loom. Bo bought a boat. Hello. Cy sold has wool.";
const shown = (work, change = {}) => shownOf(work, { ...DEFAULT_DISPLAY, ...change });
const exported = (format, work, change = {}) =>
  exportText(format, work, shown(work, change), { ...DEFAULT_DISPLAY, ...change });
const sentencesOf = (work) => work.pieces.flatMap(({ rows }) => rows.map(({ sentence }) => sentence));

/** Gives each sentence's last role another name, as the editor would. */
function correct(work, role) {
  for (const { index, whole, text, frames } of shown(work).filter((own) => own.frames.length)) {
    const draft = draftOf(whole, frames[0]);
    const roles = draft.roles.with(-1, { ...draft.roles.at(-1), role });
    work.corrections.set(index, replaced(whole.frames, draft.predicate, toFrame(whole, text, { ...draft, roles })));
  }
  return work;
}

describe("labelling in pieces", () => {
  it("gives what one call gives, for text and for a stored document", async () => {
    const lengths = fc.array(fc.oneof(fc.integer({ min: 1, max: 30 }), fc.constant(400)), {
      minLength: 1,
      maxLength: 60,
      size: "max",
    });
    const property = fc.asyncProperty(lengths, async (own) => {
      const text = own.map((length) => `${"word ".repeat(length)}.`).join("\n");
      const whole = fakeTrace({ text })[1];
      expect(sentencesOf(await labelled(text))).toEqual(whole.sentences);
      expect(sentencesOf(await labelled(JSON.stringify(whole)))).toEqual(whole.sentences);
    });
    await fc.assert(property, { seed: 1, numRuns: 10 });
    expect((await labelled("Ada sold it. ".repeat(500))).pieces.length).toBeGreaterThan(3);
  });

  it.each([
    ["notes.md", "# Hi\n\nAda *sold* it.\n\n```\nno code\n```", {}],
    ["page.html", "<h1>Hi</h1><script>no code</script><p>Ada <b>sold</b> it.", {}],
    ["rows.csv", "Id;Body\n4;Hi\n5;Ada sold it.\n", { column: "body" }],
    ["list.json", '["Hi", {"text": "Ada sold it."}]', {}],
    ["zipped.txt.gz", gzipSync("Hi Ada sold it."), {}],
  ])("reads %s", async (name, content, options) => {
    const work = await labelled([new File([content], name)], fakeTrace, { ...DEFAULT_OPTIONS, ...options });
    expect(sentencesOf(work).flatMap(({ tokens }) => tokens.map(({ text }) => text))).toEqual([
      "Hi",
      "Ada",
      "sold",
      "it",
      ".",
    ]);
  });

  it.each([
    [" \n", "no text to label"],
    [[new File([], "empty.txt")], "no text in empty.txt"],
    [[new File(["\x89PNG"], "cat.png", { type: "image/png" })], "cat.png: this is a picture; copy its words"],
    [[new File([gzipSync("Word. ".repeat(1_000_000))], "large.gz")], "limit of 5 MB"],
    [[new File([`${CORPUS}1\tBo\tBo\n\n`], "short.conllu")], "short.conllu:6"],
  ])("names what is wrong with an input, %#", async (source, message) => {
    await expect(labelled(source)).rejects.toThrow(message);
  });
});

it.each([
  [{ word: "BOAT" }, [1]],
  [{ word: "the loom" }, [0]],
  [{ roleset: "sell" }, [0, 3]],
  [{ role: "buyer" }, [1]],
  [{ role: "arg0", word: "loom" }, []],
  [{ role: "ARG1", word: "loom" }, [0]],
  [{ role: "ARG2", step: 0 }, [0, 1, 3]],
  [{ confidence: "50" }, [1]],
  [{ confidence: "90", bound: "from", role: "ARG0" }, [0, 3]],
  [{ roleset: "have.01" }, []],
  [{ roleset: "have.01", auxiliaries: true }, [3]],
])("the filter %j finds the sentences %j", async (filter, found) => {
  expect(shown(await labelled(TEXT), filter).map(({ index }) => index)).toEqual(found);
});

describe("a correction", async () => {
  const [{ whole, text }] = shown(await labelled(TEXT));
  const [frame] = whole.frames;
  const draft = draftOf(whole, frame);

  it("marks what was changed, and leaves the rest as it was", () => {
    expect(toFrame(whole, text, draft)).toEqual(frame);
    const roles = [draft.roles[0], withPhrase(whole.tokens, draft.roles[1], 3, 3)];
    expect(toFrame(whole, text, { ...draft, roleset: "sell.02", roles })).toEqual({
      predicate: 1,
      roleset: "sell.02",
      kind: "verb",
      corrected: true,
      arguments: [frame.arguments[0], { role: "ARG1", head: 3, text: "loom", start: 13, end: 17, corrected: true }],
    });
  });

  it("takes a phrase's head from the tree, and keeps frames in the order of their words", () => {
    expect(withPhrase(whole.tokens, draft.roles[0], 3, 2)).toMatchObject({ first: 2, last: 3, head: 3 });
    const added = toFrame(whole, text, newDraft(whole));
    expect(replaced(whole.frames, undefined, added).map(({ predicate }) => predicate)).toEqual([0, 1]);
    expect(replaced(whole.frames, 1)).toEqual([]);
  });
});

describe("a download", () => {
  it.each(Object.keys(EXPORTS).filter((format) => format !== "triples-tsv"))(
    "as %s has the corrections",
    async (format) => {
      const work = await labelled(TEXT);
      expect(exported(format, work)).not.toContain("ARGM-LOC");
      expect(exported(format, correct(work, "ARGM-LOC"))).toContain("ARGM-LOC");
    },
  );

  it.each(["jsonl", "tsv", "conllu", "svg", "html"])(
    "as %s follows the filter, the step and the auxiliaries",
    async (format) => {
      const work = await labelled(TEXT);
      expect(exported(format, work)).not.toMatch(/have\.01|ARG2 ?\d*%|ARG2["\t\n]/);
      expect(exported(format, work, { auxiliaries: true })).toContain("have.01");
      expect(exported(format, work, { step: 0 })).toMatch(/ARG2 80%|ARG2["\t\n]/);
      expect(exported(format, work, { word: "loom" })).not.toContain("buy.01");
    },
  );

  it.each(["svg", "html"])("as %s has the tree and the sentences without frames", async (format) => {
    const work = await labelled(TEXT);
    expect(exported(format, work)).toContain("Hello");
    expect([false, true].map((tree) => exported(format, work, { tree }).includes(">dep<"))).toEqual([false, true]);
  });

  it.each(["jsonl", "tsv", "events", "conllu", "html"])("as %s keeps the ids", async (format) => {
    const work = await labelled('{"id": 1234567890123456789, "text": "Ada sold the loom."}\n{"text": \n');
    expect(exported(format, work)).toContain("1234567890123456789");
  });

  it("gives a corpus back as it was, or with the model's labels", async () => {
    const work = await labelled(CORPUS);
    expect(exported("conllu", work, { labels: "corpus" })).toBe(CORPUS);
    expect(exported("conllu", work, { labels: "model" })).toBe(CORPUS.replace("ARG3", "ARG1"));
    expect(shown(work, { only: "differing" })).toHaveLength(1);
    const particle = CORPUS.replace("ARG3", "V");
    expect(exported("conllu", await labelled(particle), { labels: "corpus" })).toBe(particle);
  });

  it("of a training corpus has the hidden frames too, and opens again with its marks", async () => {
    const corpus = exported("training", correct(await labelled(TEXT), "ARG4"), { roleset: "sell" });
    expect((await read(corpus))[0].document.sentences.map(({ frames }) => frames.length)).toEqual([1, 2]);
    expect(shown(await labelled(corpus), { labels: "corpus", only: "corrected" })).toHaveLength(2);
  });

  it.each(["training", "conllu"])("as %s teaches a model a corrected role", async (format) => {
    const folder = scratchFolder();
    const [corpus, out] = [join(folder, EXPORTS[format][1]), join(folder, "out")];
    writeFileSync(
      corpus,
      exported(format, correct(await labelled("Ada sold looms. Cy sold wool. ".repeat(8)), "GOODS")),
    );
    const overrides = { "adam.rate": 0.02 };
    await train({
      recipe: "bilstm",
      fromModel: join(releaseFolder("bilstm"), "model"),
      train: corpus,
      dev: corpus,
      epochs: 40,
      overrides,
      out,
      threads: 1,
    });
    const labeler = await load(out, { threads: 1 });
    const [entry] = await read(exported("training", await labelled("Ada sold looms.")));
    const [frame] = (await labeler.label(entry)).sentences[0].frames;
    await labeler.dispose();
    expect(frame.arguments).toContainEqual(expect.objectContaining({ role: "GOODS", head: 2 }));
  });
});

it("a link gives back any short text and the view, and ignores what it does not know", () => {
  const display = { ...DEFAULT_DISPLAY, view: "arcs", tree: true, step: 0 } as const;
  const options = { ...DEFAULT_OPTIONS, lineBreaks: true };
  const property = fc.property(fc.string({ unit: "binary" }), fc.string(), (text, word) => {
    const link = { text, options, display: { ...display, word } };
    expect(fromFragment(new URL(toFragment(link), "http://localhost").hash)).toEqual(link);
  });
  fc.assert(property, { seed: 1 });
  expect(toFragment({ text: "x".repeat(2001), options: DEFAULT_OPTIONS, display })).toBe("#view=arcs&tree=true&step=0");
  expect(fromFragment("#view=<b>&step=-1&page=x&%").display).toEqual(DEFAULT_DISPLAY);
});

it("the page gives up on a server that never answers", async () => {
  vi.useFakeTimers();
  vi.stubGlobal("fetch", (_, { signal }) => new Promise((_, reject) => signal.addEventListener("abort", reject)));
  const outcome = backend.open(new AbortController().signal, () => {}).catch(({ message }) => message);
  await vi.runAllTimersAsync();
  expect(await outcome).toMatch(/has not answered in 30 seconds. Check that rolecast serve is running/);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});
