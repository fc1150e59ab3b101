import { describe, expect, test } from "vitest";
import { readEntries } from "../../src/formats/read.js";
import { roleMeaning } from "../../src/lexicon/meanings.js";
import { LIMITS } from "../../src/pipeline/api.js";
import { collect, expectSound, fakeLabeler, parsed } from "./fakes.js";

const SOLD = { predicate: 1, roleset: "secret.07", arguments: [{ role: "SECRET", head: 0 }] };
const corpusSentence = (frames = [SOLD]) =>
  parsed("Ada/PROPN/1/nsubj sold/VERB/-/root mended/VERB/3/amod nets/NOUN/1/obj", frames);
const predicates = (document) => document.sentences.flatMap(({ frames }) => frames.map(({ predicate }) => predicate));
const NEEDS_SYNTAX = { needsSyntax: true, findsPredicates: false, splits: false };

describe("label", () => {
  test("gives the documented shape, as plain data", async () => {
    const document = await fakeLabeler().labeler.label({ id: 7, text: " Ada mended" });
    expect(document).toStrictEqual({
      id: 7,
      model: "fake@1.0.0",
      dates: [],
      text: " Ada mended",
      sentences: [
        {
          start: 1,
          end: 11,
          text: "Ada mended",
          tokens: [
            { text: "Ada", start: 1, end: 4, lemma: "Ada", pos: "X", head: 1, relation: "fake" },
            { text: "mended", start: 5, end: 11, lemma: "mended", pos: "X", head: null, relation: "fake" },
          ],
          frames: [
            {
              predicate: 1,
              roleset: "mended.01",
              kind: "verb",
              arguments: [{ role: "ARG0", head: 0, text: "Ada", start: 1, end: 4, confidence: 0.1235 }],
            },
          ],
        },
      ],
    });
  });

  test("shows the model plain forms, and keeps the text's own", async () => {
    const { labeler, model } = fakeLabeler();
    const document = await labeler.label("“Zoe\u0308” mended Bo’s");
    expect(model.calls[0].tasks[0].words).toEqual([{ text: '"Zoë"' }, { text: "mended" }, { text: "Bo's" }]);
    expectSound(document);
  });

  test("keeps given syntax and predicates, and hides given senses and roles", async () => {
    const { labeler, model } = fakeLabeler();
    const document = await labeler.label(corpusSentence());
    expect(document.sentences[0].tokens).toEqual(corpusSentence().sentences[0].tokens);
    expect(predicates(document)).toEqual([1]);
    expect(JSON.stringify([model.calls, document])).not.toMatch(/secret/i);
  });

  test("finds predicates when told to or when none is marked", async () => {
    const { labeler } = fakeLabeler();
    expect(predicates(await labeler.label(corpusSentence(), { predicates: "detect" }))).toEqual([2]);
    expect(predicates(await labeler.label(corpusSentence([])))).toEqual([2]);
    expect(predicates(await labeler.label({ ...corpusSentence([]), predicatesGiven: true }))).toEqual([]);
    await expect(labeler.label("Ada mended", { predicates: "given" })).rejects.toThrow(/marks none/);
  });

  test("takes a text as one sentence when told to", async () => {
    const { labeler } = fakeLabeler();
    expect((await labeler.label("a\nb")).sentences).toHaveLength(2);
    expect((await labeler.label({ text: "a\nb", oneSentence: true })).sentences).toHaveLength(1);
  });

  test.each([
    ["NOUN", "noun"],
    ["NNS", "noun"],
    ["n", "noun"],
    ["ADJ", "adjective"],
    ["JJ", "adjective"],
    ["AUX", "verb"],
    ["ADV", "verb"],
    ["NUM", "verb"],
  ])("a predicate tagged %s is a %s", async (tag, kind) => {
    const document = await fakeLabeler().labeler.label(parsed(`mended/${tag}/-/root`));
    expect(document.sentences[0].frames[0].kind).toBe(kind);
  });

  test("marks auxiliaries, and drops them on request", async () => {
    const { labeler } = fakeLabeler();
    expect((await labeler.label("Ada used")).sentences[0].frames[0].kind).toBe("auxiliary");
    expect(predicates(await labeler.label("Ada used and mended", { auxiliaries: false }))).toEqual([3]);
  });

  test("describes rolesets and roles from the frame files", async () => {
    const rolesets = [{ id: "mended.01", description: "repair", aliases: [], roles: { 0: "repairer" } }];
    const [frame] = (await fakeLabeler({}, rolesets).labeler.label("Ada mended nets")).sentences[0].frames;
    expect([frame, ...frame.arguments].map(({ description }) => description)).toEqual([
      "repair",
      "repairer",
      undefined,
    ]);
  });

  test.each([
    ["en", "Она продала станок", true],
    ["en", "She met Лев at noon", false],
    ["ja", "彼女はパンを売った", false],
    ["zh", "She sold it", true],
    ["und", "Она продала станок", false],
    ["Old Norse", "Она продала станок", false],
  ])("a model for %s given %s warns: %s", async (language, text, warns) => {
    const { warnings } = await fakeLabeler({ manifest: { language } }).labeler.label(text);
    expect(warnings?.map(({ code }) => code)).toEqual(warns ? ["wrong-language"] : undefined);
  });

  test.each([
    ["en", "es", true],
    ["en", "en-GB", false],
    ["mul", "es", false],
  ])("a model for %s, told that the text is in %s, warns: %s", async (own, language, warns) => {
    const { warnings } = await fakeLabeler({ manifest: { language: own } }).labeler.label("Ada sold it", { language });
    expect(warnings?.map(({ code }) => code)).toEqual(warns ? ["wrong-language"] : undefined);
  });

  test("refuses a language that is no tag", async () => {
    await expect(fakeLabeler().labeler.label("Ada sold it", { language: "Spanish, please" })).rejects.toMatchObject({
      code: "invalid-argument",
      message: expect.stringContaining("language"),
    });
  });

  test("describes from the package's own names, unless the user's frame files have one", async () => {
    const meanings = async (rolesets, options) => {
      const { sentences } = await fakeLabeler({}, rolesets).labeler.label("Ada shed nets", options);
      return sentences[0].frames[0].arguments.map(({ description }) => description);
    };
    const own = [{ id: "shed.01", description: "drop", aliases: [], roles: { 0: "my dropper" } }];
    const builtIn = ["ARG0", "ARG1"].map((role) => roleMeaning("shed.01", role));
    expect(await meanings(undefined, {})).toEqual([undefined, undefined]);
    expect(await meanings(undefined, { describe: true })).toEqual(builtIn);
    expect(await meanings(own, { describe: true })).toEqual(["my dropper", builtIn[1]]);
  });

  test.each([{ tokens: [] }, { sentences: [] }])("labels the text beside %j", async (empty) => {
    expect(predicates(await fakeLabeler().labeler.label({ text: "Bo rowed", ...empty }))).toEqual([1]);
  });

  test("keeps a text that holds the given tokens", async () => {
    const document = await fakeLabeler().labeler.label({ text: " Bo  rowed.", tokens: ["Bo", "rowed", "."] });
    expect([document.text, document.sentences[0].text]).toEqual([" Bo  rowed.", "Bo  rowed."]);
    expectSound(document);
  });

  test("labels the prose of markup, and warns of a format that it does not know", async () => {
    const { labeler } = fakeLabeler();
    expect((await labeler.label({ text: "Bo *rowed*", format: "markdown" })).text).toBe("Bo rowed");
    expect((await labeler.label({ text: "<p>Bo <b>rowed</b>", format: "html" })).text).toBe("Bo rowed");
    expect(await labeler.label({ text: "Bo *rowed*", format: "md" })).toMatchObject({
      text: "Bo *rowed*",
      warnings: [{ code: "unknown-format", message: expect.stringContaining('"md"') }],
    });
  });

  test("cuts a stretch with no sentence end, says where it starts, and labels the rest", async () => {
    const text = `Ada mended nets\n${"7 ".repeat(LIMITS.sentenceWords + 1)}\nBo rowed`;
    const { sentences, warnings } = await fakeLabeler().labeler.label(text);
    expect(warnings).toMatchObject([{ code: "no-sentence-end", start: 16 }]);
    expect(sentences.flatMap(({ tokens }) => tokens)).toHaveLength(LIMITS.sentenceWords + 6);
    expect([sentences[0], sentences.at(-1)].map(({ frames }) => frames[0].roleset)).toEqual(["mended.01", "rowed.01"]);
  });

  test("traces each step, and ends where label does", async () => {
    const { labeler } = fakeLabeler();
    const steps = await labeler.trace("Ada mended nets\nHello");
    expect(steps.map(({ sentences }) => sentences[0].frames[0].arguments.length)).toEqual([1, 2]);
    expect(steps[1]).toEqual(await labeler.label("Ada mended nets\nHello"));
  });
});

describe("a model that needs syntax", () => {
  test("loads no parser for parsed or empty input", async () => {
    const { labeler, opened } = fakeLabeler({ ...NEEDS_SYNTAX, manifest: { parser: "en" } });
    const lacksALemma = corpusSentence();
    lacksALemma.sentences[0].tokens[0].lemma = undefined;
    expect((await collect(labeler.stream([corpusSentence(), lacksALemma, " "]))).map(predicates)).toEqual([
      [1],
      [1],
      [],
    ]);
    expect(opened).toEqual([]);
  });

  test("takes tokens, syntax and predicates from its parser, which is loaded once", async () => {
    const { labeler, model, parser, opened } = fakeLabeler({ ...NEEDS_SYNTAX, manifest: { parser: "en" } });
    const documents = await Promise.all([labeler.label("Ada mended nets"), labeler.label({ tokens: ["Bo", "rowed"] })]);
    expect(documents.map(predicates)).toEqual([[1], [1]]);
    expect(opened).toEqual(["en"]);
    expect(parser.calls[0].options.syntaxOnly).toBe(true);
    expect(
      model.calls.flatMap(({ tasks }) => tasks).map(({ words, predicates }) => [words[0].relation, predicates]),
    ).toEqual([
      ["fake", [1]],
      ["fake", [1]],
    ]);
    await labeler.dispose();
    expect(parser.disposals).toBe(1);
  });

  test.each([
    ["Ada mended nets", /cannot split raw text/],
    [{ tokens: ["Ada"] }, /needs each word's tag/],
    [corpusSentence([]), /cannot find predicates/],
  ])("without a parser says what %j lacks", async (input, message) => {
    const refused = fakeLabeler(NEEDS_SYNTAX).labeler.label(input);
    await expect(refused).rejects.toMatchObject({ code: "missing-syntax", message: expect.stringMatching(message) });
  });
});

describe("bad arguments", () => {
  const { labeler } = fakeLabeler();
  const shifted = { ...corpusSentence(), text: "  Ada sold mended nets" };
  test.each([
    [{ text: "Bo rowed.", tokens: ["Ada", "sold"] }, {}, "invalid-input", /"tokens" are not the words of "text"/],
    [["a"], {}, "invalid-argument", /^input must be .* a list/],
    [null, {}, "invalid-argument", /^input must be/],
    [{}, {}, "invalid-argument", /^text must be a string/],
    [{ text: ["a"] }, {}, "invalid-argument", /^text must be a string, but is a list/],
    [{ tokens: "a b" }, {}, "invalid-argument", /^tokens must be a list/],
    [{ tokens: ["a", " "] }, {}, "invalid-argument", /^tokens\[1\]/],
    [{ text: "a", sentences: "a" }, {}, "invalid-argument", /^sentences must be a list/],
    [{ text: "a", sentences: [null] }, {}, "invalid-input", /^sentences.0.tokens:/],
    [{ text: "a", sentences: [{ tokens: ["a"] }] }, {}, "invalid-input", /^sentences.0.tokens.0:/],
    [corpusSentence([{ predicate: 4 }]), {}, "invalid-input", /^sentences.0.frames.0.predicate/],
    [corpusSentence([null]), {}, "invalid-input", /^sentences.0.frames.0:/],
    [shifted, {}, "invalid-input", /^sentences.0.tokens.0/],
    ["a", { step: 1 }, "invalid-argument", /unknown option "step"/],
    ["a", { steps: -1 }, "invalid-argument", /^steps must be/],
    ["a", null, "invalid-argument", /^options must be/],
    ["a", { steps: LIMITS.steps + 1 }, "limit-exceeded", /limit of 32/],
    ["a".repeat(LIMITS.textLength + 1), {}, "limit-exceeded", /1,000,000 characters/],
    [{ text: "a ".repeat(LIMITS.sentenceWords + 1), oneSentence: true }, {}, "limit-exceeded", /10,000 words/],
    [{ tokens: Array(LIMITS.sentenceWords + 1).fill("a") }, {}, "limit-exceeded", /10,000 words/],
  ])("case %#", async (input, options, code, message) => {
    await expect(labeler.label(input, options)).rejects.toMatchObject({
      code,
      message: expect.stringMatching(message),
    });
  });

  test("a string is not a list of inputs", async () => {
    await expect(labeler.stream("abc").next()).rejects.toThrow(/^inputs must be/);
    await expect(labeler.labelSettled("abc")).rejects.toThrow(/^inputs must be/);
  });
});

describe("many inputs", () => {
  test("a bad one is a failure in its place, or ends a stream after those before it", async () => {
    const { labeler, model } = fakeLabeler();
    const inputs = ["a", { id: 2, text: 5 }, "c"];
    const results = await labeler.labelSettled(inputs);
    expect(results).toMatchObject([{ text: "a" }, { id: 2, error: { code: "invalid-argument" } }, { text: "c" }]);
    expect(model.calls).toHaveLength(1);
    expect(await collect(labeler.streamSettled(inputs))).toEqual(results);
    const stream = labeler.stream(inputs);
    expect((await stream.next()).value.text).toBe("a");
    await expect(stream.next()).rejects.toThrow(/^text must be/);
  });

  test("a reader's entries keep their ids, and their errors name the line", async () => {
    const entries = readEntries('{"id":1,"text":"a"}\n{oops\n{"id":3,"tokens":["b"]}\n', { file: "in.jsonl" });
    const results = await collect(fakeLabeler(NEEDS_SYNTAX).labeler.streamSettled(entries));
    expect(results.map(({ id, error }) => [id, error.message.split(" ", 2).join(" ")])).toEqual([
      [1, "in.jsonl:1: the"],
      [undefined, "in.jsonl:2: expected"],
      [3, "in.jsonl:3: the"],
    ]);
  });

  test("an endless stream is read one large batch ahead, and closed on leaving", async () => {
    const { labeler, model } = fakeLabeler();
    let [read, closed, seen] = [0, false, 0];
    function* endless() {
      try {
        for (;;) yield { id: read++, text: "Ada mended the old nets again today" };
      } finally {
        closed = true;
      }
    }
    for await (const { id } of labeler.stream(endless())) {
      expect(id).toBe(seen++);
      expect(read - seen).toBeLessThan(1000);
      if (seen === 2000) break;
    }
    expect(closed).toBe(true);
    expect(model.calls[0].tasks.length * 7).toBeGreaterThan(3000);
  });

  test("a source that waits for each answer gets it", async () => {
    let answered = () => {};
    async function* dialogue() {
      for (const text of ["a", "b", "c"]) {
        const answer = new Promise((resolve) => {
          answered = resolve;
        });
        yield text;
        await answer;
      }
    }
    const texts = [];
    for await (const { text } of fakeLabeler().labeler.stream(dialogue())) answered(texts.push(text));
    expect(texts).toEqual(["a", "b", "c"]);
  });

  test("what was read before the source failed still comes out", async () => {
    async function* failing() {
      yield "a";
      throw new Error("disk");
    }
    const stream = fakeLabeler().labeler.stream(failing());
    expect((await stream.next()).value.text).toBe("a");
    await expect(stream.next()).rejects.toThrow("disk");
  });

  test("overlapping calls take turns, and each gets its own answer", async () => {
    const { labeler } = fakeLabeler();
    const texts = Array.from({ length: 20 }, (_, index) => `w${index} mended`);
    const documents = await Promise.all(texts.map((text) => labeler.label(text)));
    expect(documents.map(({ sentences }) => `${sentences[0].tokens[0].lemma} mended`)).toEqual(texts);
  });
});

describe("stopping", () => {
  test("a signal cancels a long call between turns, and leaves the labeler sound", async () => {
    const { labeler, model } = fakeLabeler();
    const controller = new AbortController();
    const call = labeler.label("a b c d e f g h\n".repeat(5000), { signal: controller.signal });
    while (model.calls.length === 0) await new Promise(setImmediate);
    controller.abort();
    await expect(call).rejects.toMatchObject({ code: "aborted" });
    expect(model.calls).toHaveLength(1);
    expect(predicates(await labeler.label("Ada mended"))).toEqual([1]);
  });

  test("a signal cancels a stream whose source is silent", async () => {
    const silent = { [Symbol.asyncIterator]: () => ({ next: () => new Promise(() => {}) }) };
    const stream = fakeLabeler().labeler.stream(silent, { signal: AbortSignal.timeout(5) });
    await expect(stream.next()).rejects.toMatchObject({ code: "aborted" });
  });

  test("dispose lets calls under way finish, frees the model once, and refuses later calls", async () => {
    const { labeler, model } = fakeLabeler();
    const call = labeler.label("Ada mended");
    await Promise.all([labeler.dispose(), labeler.dispose()]);
    expect(predicates(await call)).toEqual([1]);
    expect(model.disposals).toBe(1);
    await expect(labeler.label("a")).rejects.toMatchObject({ code: "disposed" });
  });
});
