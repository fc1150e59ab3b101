import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { load } from "../../src/index.js";
import { UNKNOWN } from "../../src/neural/targets.js";
import { commonForm, projectedExample, withOwnLabels } from "../../src/training/data/projection.js";
import { train } from "../../src/training/index.js";
import { TRANSFORMER } from "../neural/helpers.js";
import { framesOf, passes, tinyRun, toyConllu } from "./helpers.js";

/** Words written as `text/tag/head/relation`, with heads counted from one. */
const tree = (line) =>
  line.split(" ").map((word) => {
    const [text, pos, head, relation] = word.split("/");
    return { text, pos, head: head === "0" ? null : head - 1, relation };
  });
const frame = (predicate, roleset, ...roles) => ({
  predicate,
  roleset,
  arguments: roles.map(([head, role]) => ({ role, head })),
});
const SOLD = tree(
  "Ada/PROPN/3/nsubj ha/AUX/3/aux vendido/VERB/0/root el/DET/5/det telar/NOUN/3/obj viejo/ADJ/5/amod hoy/ADV/3/advmod ./PUNCT/3/punct",
);

test("a dependent that projection left bare is unknown, and a function word is no argument", () => {
  const { frames } = projectedExample({ words: SOLD, frames: [frame(2, "sell.01", [0, "ARG0"])] });
  expect(frames).toEqual([{ ...frame(2, "sell.01", [0, "ARG0"]), open: [1, 4, 6] }]);
});

test("a frame moves from an auxiliary to its verb, and a role to the head of its phrase", () => {
  const { frames } = projectedExample({ words: SOLD, frames: [frame(1, "sell.01", [5, "ARG1"], [7, "ARG2"])] });
  expect(frames).toMatchObject([frame(2, "sell.01", [4, "ARG1"])]);
});

test("a main verb is a predicate without a frame, and a noun may be one", () => {
  const { taught } = projectedExample({ words: SOLD, frames: [frame(3, "sell.01")] });
  expect(taught.predicates).toEqual([0, UNKNOWN, 1, 0, UNKNOWN, UNKNOWN, 0, 0]);
});

test("a model's own labels fill the gaps, but change no projected role and repeat no core one", () => {
  const example = projectedExample({ words: SOLD, frames: [frame(2, "sell.01", [0, "ARG0"])] });
  const own = frame(2, "buy.01", [0, "ARG2"], [3, "ARG1"], [4, "ARG0"], [6, "ARGM-TMP"]);
  expect(withOwnLabels(example, { words: SOLD, frames: [own] }).frames).toEqual([
    frame(2, "sell.01", [0, "ARG0"], [6, "ARGM-TMP"]),
  ]);
});

test.each([
  [
    { lemma: "kirja#kauppa", relation: "nmod:gobj" },
    { lemma: "kirjakauppa", relation: "nmod" },
  ],
  [
    { lemma: "팔+았+다", relation: "acl:relcl" },
    { lemma: "팔", relation: "acl:relcl" },
  ],
  [
    { lemma: "#1", relation: "obj" },
    { lemma: "#1", relation: "obj" },
  ],
])("%j loses what its treebank alone has", (word, common) => {
  expect(commonForm({ text: "x", xpos: "N--", ...word }, new Set(["acl:relcl"]))).toEqual({ text: "x", ...common });
});

test("a verb of a projected language gets an English roleset and roles, through a round on the model's own labels", async () => {
  const others = { kind: "projected", path: "others", weight: 5, selfTaughtFrom: 7 };
  const settings = { ...TRANSFORMER, ...passes(40), language: "mul", refiner: { steps: 0 } };
  const run = tinyRun({ ...settings, scorer: { pairs: 6, nearest: 8 }, sources: { ...settings.sources, others } });
  mkdirSync(join(run.data, "others"));
  const translated = toyConllu(42).replaceAll("\tmend\tmend\t", "\tcose\tcoser\t").replaceAll("\tV\t", "\tVERB\t");
  writeFileSync(join(run.data, "others", "es-train.conllu"), translated);
  await train(run);
  expect(JSON.parse(readFileSync(join(run.out, "manifest.json"), "utf8")).languages).toEqual(["en", "es"]);
  const labeler = await load(run.out);
  const document = await labeler.label("Tom cose the fence tonight .", { language: "es" });
  await labeler.dispose();
  expect(framesOf(document)).toEqual([["mend.01", "ARG0@0", "ARG1@3", "ARGM-TMP@4"]]);
});

test("a folder without a language's corpus is refused with the name that one should have", async () => {
  const run = tinyRun({ ...TRANSFORMER, sources: { others: { kind: "projected", path: "." } } });
  await expect(train(run)).rejects.toThrow(/es-train\.conllu/);
});
