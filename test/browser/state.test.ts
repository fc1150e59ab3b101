import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { afterEach, describe, expect, it, vi } from "vitest";
import { load } from "../../src/index.js";
import { train } from "../../src/training/index.js";
import { backend } from "../../web/backend/on-server.js";
import { replacing } from "../../web/state/corrections.js";
import { EXPORTS } from "../../web/state/downloads.js";
import { draftOf, faultOf, newDraft, toFrame, withPhrase } from "../../web/state/draft.js";
import { previewOf } from "../../web/state/pieces.js";
import { isFinished } from "../../web/state/session.js";
import { DEFAULT_DISPLAY, DEFAULT_OPTIONS, fromFragment, toFragment } from "../../web/state/settings.js";
import { read } from "../formats/helpers.js";
import { scratchFolder } from "../pipeline/surroundings.js";
import { releaseFolder } from "../training/helpers.js";
import { CORPUS, exported, fakeTrace, labelled, say, shown } from "./fakes.js";

const TEXT = "Ada sold the loom. Bo bought a boat. Hello. Cy sold has wool.";
const sentencesOf = (work) => work.pieces.flatMap(({ rows }) => rows.map(({ sentence }) => sentence));

/** Gives each sentence's second role another name, as the editor would. */
function correct(work, role) {
  for (const line of shown(work).filter((own) => own.frames.length)) {
    const { whole, text, frames } = line;
    const draft = draftOf(whole, frames[0]);
    const roles = draft.roles.with(1, { ...draft.roles[1], role });
    say(work, replacing(line, draft.predicate, toFrame(whole, text, { ...draft, roles })));
  }
  return work;
}

/** A server that refuses a request of over `limit` characters. `asked` fills with the lengths of those that it takes. */
const limitedTo =
  (limit, asked = []) =>
  (input) => {
    if (input.text.length > limit) throw Object.assign(new Error("too large"), { code: "limit-exceeded" });
    asked.push(input.text.length);
    return fakeTrace(input);
  };

describe("labelling", () => {
  it("sends a document whole, though the reader cuts it, and shows its start first", async () => {
    const [text, asked] = [`Ada sold it.${"\n".repeat(150_000)}She bought tea.`, []];
    const work = await labelled(text, { trace: limitedTo(1e6, asked) });
    expect([asked, shown(work)[1].mentions[0].who.name]).toEqual([[text.length], "Ada"]);
    const pieces = await previewOf({ ...work, pieces: [] }, async ({ input }) => fakeTrace(input));
    expect([pieces[0].rows.length, isFinished({ ...work, pieces })]).toEqual([1, false]);
  });

  it("halves what a server refuses for its size, for text and for a stored document", async () => {
    const lengths = fc.array(fc.integer({ min: 1, max: 30 }), { minLength: 60, maxLength: 200 });
    const property = fc.asyncProperty(lengths, async (own) => {
      const text = own.map((length, at) => `Name${at} sold ${"word ".repeat(length)}.`).join("\n");
      const whole = fakeTrace({ text })[1];
      for (const source of [text, JSON.stringify(whole)]) {
        const work = await labelled(source, { trace: limitedTo(3000) });
        expect(work.pieces.length).toBeGreaterThan(1);
        expect(sentencesOf(work)).toEqual(whole.sentences);
        expect(shown(work).map(({ mentions }) => mentions[0].who.name)).toEqual(own.map((_, at) => `Name${at}`));
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 4 });
  });

  it("joins a corpus's sentences under each # newdoc, and gives each its share", async () => {
    const second = CORPUS.replace("s1", "s2").replace(/Ada\tAda\tPROPN/, "She\tshe\tPRON");
    const work = await labelled(`# newdoc\n${CORPUS}${second}# newdoc\n${second}`);
    const firsts = shown(work).map(({ mentions: [{ who, start }] }) => [who.name, start]);
    expect(firsts).toEqual([
      ["Ada", 0],
      ["Ada", 0],
      ["She", 0],
    ]);
    expect(JSON.parse(exported("graph", work)).nodes.filter(({ name }) => name === "Ada")).toHaveLength(1);
  });

  it("lets go of a table's columns when the next source lacks them", async () => {
    const options = { column: "body", idColumn: "review_id" };
    const { session } = await labelled("Ada sold the loom, at last.", { options });
    expect([session.options, session.entries[0].format]).toEqual([DEFAULT_OPTIONS, "text"]);
    await expect(labelled([new File(["a,b\n1,2\n"], "next.csv")], { options })).rejects.toMatchObject({
      columns: ["a", "b"],
    });
  });

  it.each([
    ["notes.md", "# Hi\n\nAda *sold* it.\n\n```\nno code\n```", {}],
    ["page.html", "<h1>Hi</h1><script>no code</script><p>Ada <b>sold</b> it.", {}],
    ["rows.csv", "Id;Body\n4;Hi\n5;Ada sold it.\n", { column: "body" }],
    ["list.json", '["Hi", {"text": "Ada sold it."}]', {}],
    ["zipped.txt.gz", gzipSync("Hi Ada sold it."), {}],
  ])("reads %s", async (name, content, options) => {
    const work = await labelled([new File([content], name)], { options });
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
    [[new File([Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "latin1")], "cat.png")], /cat.png.*picture/],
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

  it("takes a phrase's head from the tree, and keeps frames in the order of their words", async () => {
    expect(withPhrase(whole.tokens, draft.roles[0], 3, 2)).toMatchObject({ first: 2, last: 3, head: 3 });
    const added = toFrame(whole, text, newDraft(whole));
    const work = await labelled(TEXT);
    const predicates = () => shown(work)[0].frames.map(({ predicate }) => predicate);
    say(work, replacing(shown(work)[0], undefined, added));
    expect(predicates()).toEqual([0, 1]);
    say(work, replacing(shown(work)[0], 1));
    expect(predicates()).toEqual([0]);
  });

  it.each([
    [[3, 3], undefined],
    [[0, 0], "ARG1 and ARG0 both hold “Ada”"],
    [[1, 3], "ARG1 holds the predicate, “sold”"],
  ])("to the words %j has the fault %s", ([first, last], fault) => {
    const roles = draft.roles.with(1, withPhrase(whole.tokens, draft.roles[1], first, last));
    expect(faultOf(whole, { ...draft, roles })?.split(".")[0]).toBe(fault);
  });
});

describe("a download", () => {
  it.each(Object.keys(EXPORTS))("as %s follows a corrected role", async (format) => {
    const work = await labelled(TEXT);
    const before = exported(format, work);
    const after = exported(format, correct(work, "ARGM-LOC"));
    expect(after).not.toBe(before);
    if (!/triples|csv/.test(format))
      expect([before, after].map((text) => text.includes("ARGM-LOC"))).toEqual([false, true]);
  });

  it("keeps the numbers of the sentences that a search finds, and is refused when it finds none", async () => {
    const work = await labelled(`{"text": "Hi."}\n${JSON.stringify({ text: TEXT })}`);
    const search = { word: "boat" };
    expect(exported("tsv", work, search).split("\n")[1]).toMatch(/^1\t1\t/);
    expect(JSON.parse(exported("events", work, search))).toMatchObject({ document: 1, sentence: 1 });
    expect(exported("triples-tsv", work, search).trim().split("\n").slice(1)).toEqual([
      expect.stringMatching(/^1\t1\tBo/),
    ]);
    const [{ document }] = await read(exported("jsonl", work, search));
    expect(document.entities.map(({ name, mentions }) => [name, mentions[0].sentence])).toEqual([
      ["Bo", 0],
      ["a boat", 0],
    ]);
    expect(() => exported("jsonl", work, { word: "zebra" })).toThrow("nothing to save");
  });

  it("as CoNLL-2012 keeps each document's id, and as CoNLL-2009 says that it cannot", async () => {
    const work = await labelled('{"id": "a", "text": "Hi. Ada sold it."}\n{"id": "b", "text": "Bo sold tea."}');
    expect(new Set(exported("conll12", work, { word: "sold" }).match(/^\w+/gm))).toEqual(new Set(["a", "b"]));
    const onWarning = vi.fn();
    exported("conll09", work, {}, { onWarning });
    expect(onWarning).toHaveBeenCalledWith(expect.stringMatching(/\bids?\b/));
  });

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
    expect([false, true].map((tree) => exported(format, work, { tree }).includes(">nsubj<"))).toEqual([false, true]);
  });

  it.each(["jsonl", "tsv", "events", "conllu", "html"])("as %s keeps the ids", async (format) => {
    const work = await labelled('{"id": 1234567890123456789, "text": "Ada sold the loom."}\n{"text": \n');
    expect(exported(format, work)).toContain("1234567890123456789");
  });

  it("gives a corpus back as it was, or with the model's labels", async () => {
    const work = await labelled(CORPUS);
    expect(exported("conllu", work, { labels: "corpus" })).toBe(CORPUS);
    expect(exported("conllu", work, { labels: "model" })).toMatch(/looms.*\tobj\t_\t_\t_\tARG1\n/);
    expect(exported("conllu", correct(work, "ARG4"), { labels: "corpus" })).toBe(
      CORPUS.replace("ARG3", "ARG4").replace("\n", "\n# corrected = yes\n"),
    );
    work.corrections = [];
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

it("the page waits for a long document as long as the server shows that it is alive", async () => {
  vi.useFakeTimers();
  const late = (signal) =>
    new Promise((resolve, reject) => {
      signal.addEventListener("abort", reject);
      setTimeout(() => resolve(Response.json({ steps: [] })), 120_000);
    });
  vi.stubGlobal("fetch", async (path, { signal }) => (path === "health" ? new Response() : late(signal)));
  const steps = backend.trace({ input: { text: "" }, options: {} }, new AbortController().signal, () => {});
  await vi.runAllTimersAsync();
  expect(await steps).toEqual([]);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});
