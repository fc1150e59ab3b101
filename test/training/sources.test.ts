import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { load } from "../../src/index.js";
import { exampleFrame } from "../../src/training/data/frame-examples.js";
import { runOf } from "../../src/training/data/source.js";
import { train } from "../../src/training/index.js";
import { toyCorpus } from "../dcrf/helpers.js";
import { localHub, NEWEST } from "../io/hub-server.js";
import { TRANSFORMER } from "../neural/helpers.js";
import { framesOf, passes, releaseFolder, tinyRun, toyConllu } from "./helpers.js";

const textOf = ({ words }) => words.map(({ text }) => text).join(" ");
const QUICK = { ...TRANSFORMER, ...passes(30), refiner: { steps: 0 } };

test("epochs go on through a source, and the refiner takes it from the other end", () => {
  const run = (stage, epoch) => runOf([0, 1, 2, 3, 4], 50, { stage, epoch, words: 20 });
  expect([run("base", 1), run("base", 2), run("base", 3), run("refine", 1)]).toEqual([
    [0, 1],
    [2, 3],
    [4, 0],
    [4, 3],
  ]);
});

test("a student learns its roles from a teacher's labels on plain text alone, and labels them once", async () => {
  const teacher = tinyRun({ ...QUICK, ...passes(40) });
  const taught = (await train(teacher)).scores.argumentF1;
  expect(taught).toBeGreaterThan(90);
  const sources = {
    gold: { kind: "corpus", heads: ["tags"], weight: 5 },
    text: { kind: "text", path: "text", weight: 5 },
  };
  const run = tinyRun({ ...QUICK, seed: 2, teacher: teacher.out, sources, refiner: { steps: 1, epochs: 1 } });
  mkdirSync(join(run.data, "text"));
  writeFileSync(join(run.data, "text", "notes.txt"), toyCorpus(84).map(textOf).join("\r\n"));
  expect((await train(run)).scores.argumentF1).toBeGreaterThan(taught - 10);

  const cache = join(run.out, "taught");
  const written = () => readdirSync(cache).map((name) => statSync(join(cache, name)).mtimeMs);
  const [before, weights] = [written(), readFileSync(join(run.out, "weights.safetensors"))];
  rmSync(join(run.out, "checkpoint.safetensors"));
  await train({ ...run, resume: true });
  expect(before).toHaveLength(1);
  expect(written()).toEqual(before);
  expect(readFileSync(join(run.out, "weights.safetensors")).equals(weights)).toBe(true);
});

test("a roleset that only the frame files and their examples have is learnt, with its own role", async () => {
  const sources = { ...QUICK.sources, examples: { kind: "examples", path: "frames", weight: 1.5 } };
  const run = tinyRun({ ...QUICK, scorer: { pairs: 6, traits: true }, corpus: { frames: "frames" }, sources });
  const [{ words }] = toyCorpus(1);
  const [who, verb] = [words[0].text, "hope"];
  const example = `<example><text>${who} ${verb}</text><propbank><rel relloc="1">${verb}</rel><arg type="ARG1" start="0" end="0">${who}</arg></propbank></example>`;
  mkdirSync(join(run.data, "frames"));
  writeFileSync(
    join(run.data, "frames", "hope.xml"),
    `<frameset><predicate lemma="hope"><roleset id="hope.02"><roles><role n="1" descr="hoper"/></roles>${example.repeat(30)}</roleset></predicate></frameset>`,
  );
  await train(run);
  const { sentences } = await (await load(run.out)).label({ tokens: [who, verb] });
  expect(sentences[0].frames).toMatchObject([{ roleset: "hope.02", arguments: [{ role: "ARG1", head: 0 }] }]);
});

test("an example's role goes on the word of its phrase that is highest in the tree", () => {
  const words = ["Bo", "cut", "the", "fat", "off"].map((text, at) => ({ text, head: [1, null, 3, 1, 1][at] }));
  const example = { roleset: "cut_off.02", predicate: [1, 4], spans: [{ role: "ARG1", first: 2, last: 3 }] };
  expect(exampleFrame(example, words).arguments).toEqual([
    { role: "ARG1", head: 3 },
    { role: "C-V", head: 4 },
  ]);
});

test("a treebank without roles teaches its tags and its tree", async () => {
  const trees = { kind: "corpus", path: "trees.conllu", weight: 2, heads: ["tags", "arcs", "relations"] };
  const run = tinyRun({ ...QUICK, sources: { ...QUICK.sources, trees } });
  const rows = ["1\tOh\toh\tINTJ\tUH\t_\t2\tdiscourse\t_\t_", "2\tno\tno\tPART\tRB\t_\t0\troot\t_\t_"];
  writeFileSync(join(run.data, "trees.conllu"), `${rows.join("\n")}\n\n`);
  await train(run);
  const { sentences } = await (await load(run.out)).label({ tokens: ["Oh", "no"] });
  expect(sentences[0].tokens[0]).toMatchObject({ pos: "INTJ", head: 1, relation: "discourse" });
});

test("a table of votes teaches whether an event happened", async () => {
  const run = tinyRun({ ...QUICK, corpus: { trainHappened: "votes.tsv", devHappened: "votes.tsv" } });
  const rows = toyCorpus(42).flatMap(({ frames }, index) =>
    frames.map(
      ({ predicate }) => `${index % 2 ? "odd" : "even"}-${index}\t${predicate + 1}\t${predicate > 1 ? -3 : 2.25}`,
    ),
  );
  writeFileSync(join(run.data, "votes.tsv"), `\uFEFFsent_id\tword\thappened\r\n${rows.join("\r\n")}\r\n\r\n`);
  expect((await train(run)).scores.happenedCorrelation).toBeGreaterThan(90);
  const { sentences } = await (await load(run.out)).label({ tokens: toyCorpus(3)[2].words.map(({ text }) => text) });
  expect(sentences[0].frames.map(({ happened }) => happened > 0.5)).toEqual([true, false]);
});

test("an adapter learns, resumes to the same bits, and keeps the encoder out of its checkpoint", {
  tags: ["slow"],
}, async () => {
  const settings = { ...TRANSFORMER, epochs: 4, encoder: { adapter: 2 }, refiner: { steps: 1, epochs: 1 } };
  const [whole, broken, stop] = [tinyRun(settings), tinyRun(settings), new AbortController()];
  await train(whole);
  const onEvent = ({ type, epoch }) => type === "epoch" && epoch === 2 && stop.abort();
  await expect(train({ ...broken, signal: stop.signal, onEvent })).rejects.toMatchObject({ code: "aborted" });
  await train({ ...broken, resume: true });
  const [first, second] = [whole, broken].map(({ out }) => readFileSync(join(out, "weights.safetensors")));
  expect(first.equals(second)).toBe(true);
  const checkpoint = readFileSync(join(whole.out, "checkpoint.safetensors"), "latin1");
  expect(checkpoint).toContain("encoder.0.attention.adapterUp");
  expect(checkpoint).not.toContain("encoder.0.attention.weight");
});

test("an adapter on a hub's encoder is stored without it, and labels as the whole model does once merged", async () => {
  const hub = await localHub();
  const settings = { ...QUICK, ...passes(10), quantize: "linear", encoder: { adapter: 2 } };
  const [whole, light] = [tinyRun(settings), tinyRun(settings)];
  await train(whole);
  const { base, files } = await train({ ...light, overrides: { "encoder.model": "maker/tiny" } });
  expect(base).toMatchObject({ model: "maker/tiny", commit: NEWEST });
  expect(files).not.toHaveProperty(["pieces.json"]);
  expect(readFileSync(join(light.out, "weights.safetensors"), "latin1")).not.toContain("encoder.pieces");
  const input = { tokens: toyCorpus(1)[0].words.map(({ text }) => text) };
  const [first, second] = await Promise.all([whole, light].map(async ({ out }) => (await load(out)).label(input)));
  expect(second.sentences[0].tokens).toEqual(first.sentences[0].tokens);
  expect(framesOf(second)).toEqual(framesOf(first));
  expect(second.sentences[0].frames[0].confidence).toBeCloseTo(first.sentences[0].frames[0].confidence, 2);
  expect(hub.downloads).toHaveLength(3);
});

test.each([
  [
    "text without a teacher",
    { sources: { raw: { kind: "text", path: "corpus" } } },
    /source raw is plain text, which needs a teacher/,
  ],
  ["a head that does not exist", { sources: { gold: { kind: "corpus", heads: ["rolls"] } } }, /sources\.gold\.heads/],
  [
    "a stage without a source",
    { sources: { gold: { kind: "corpus", stage: "base" } } },
    /no source teaches the refine stage/,
  ],
  ["a teacher that reads no text", { teacher: () => join(releaseFolder("bilstm"), "model") }, /cannot read raw text/],
])("%s is refused", async (_, { teacher, ...settings }, message) => {
  await expect(train(tinyRun({ ...settings, ...(teacher && { teacher: teacher() }) }))).rejects.toThrow(message);
});

test("a run that ends at F1 0 says so", async () => {
  const [run, notes] = [tinyRun({ corpus: { dev: "other" } }), []];
  writeFileSync(join(run.data, "other"), toyConllu(6).replaceAll("ARG", "A"));
  await train({ ...run, onEvent: ({ message }) => notes.push(message) });
  expect(notes).toContainEqual(expect.stringMatching(/^warning: the model finds no argument of dev/));
});
