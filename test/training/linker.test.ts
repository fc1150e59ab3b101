import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { MOST_ANTECEDENTS } from "../../src/discourse/entities/antecedents.js";
import { decodeEntityModel, ENTITIES_FILE } from "../../src/discourse/entities/file.js";
import { PAIR_FEATURES, PAIR_VALUES } from "../../src/discourse/entities/pairs.js";
import { PairScorer } from "../../src/discourse/entities/scorer.js";
import { layoutOf } from "../../src/discourse/entities/vector.js";
import { Random } from "../../src/document/random.js";
import { load } from "../../src/index.js";
import { openReadyModel } from "../../src/pipeline/load/ready-model-node.js";
import { reshape } from "../../src/tensor/shaping.js";
import { train } from "../../src/training/index.js";
import { fitConfidence } from "../../src/training/linker/dev.js";
import { refitEntities, trainEntities } from "../../src/training/linker/index.js";
import { CLASSES, DECISIONS } from "../../src/training/linker/lessons.js";
import { batchOf, entityLoss, pairScores } from "../../src/training/linker/objective.js";
import { readSettings } from "../../src/training/recipes.js";
import { scratchFolder } from "../pipeline/surroundings.js";
import { checkGradients, engine, evaluate, expectClose, newScope } from "../tensor/support.js";

const [SIZE, ROWS] = [3, 5];
const { length } = layoutOf(SIZE);

/** Five rows, of which the last three ask for their antecedents: by marks, one of them unknown, and by a teacher. */
function randomLesson() {
  const random = new Random("lesson");
  const question = (row, antecedents, answer) => ({
    row,
    antecedents,
    features: Uint8Array.from(
      { length: antecedents.length * PAIR_FEATURES },
      (_, at) => (at % PAIR_FEATURES) * 9 + random.below(9),
    ),
    ...answer,
  });
  const oneHot = (name) =>
    Float32Array.from({ length: ROWS * CLASSES[name] }, (_, at) => Number(at % CLASSES[name] === 1));
  return {
    rows: { sizes: { N: ROWS }, values: {} },
    targets: Object.fromEntries(DECISIONS.map((name) => [name, oneHot(name)])),
    questions: [
      question(2, [1, 0], { verdicts: [false, false, true] }),
      question(3, [2, 1, 0], { verdicts: [undefined, true, false, false] }),
      question(4, [3, 0], { taught: Float32Array.of(1, -1, 0) }),
    ],
  };
}

function network() {
  const scope = newScope();
  return { scope, vectors: scope.parameter("vectors", [ROWS, length], { deviation: 1 }) };
}

test("the linker scores pairs in plain code as the graph that trained it does", async () => {
  const [{ scope, vectors }, lesson] = [network(), randomLesson()];
  const [scores] = await evaluate([pairScores(scope, vectors, SIZE)], scope.weights, batchOf([lesson]));
  const scorer = new PairScorer({ settings: { size: SIZE }, tensors: scope.weights.tensors });
  const vector = (row) => scope.weights.floats("vectors").subarray(row * length, (row + 1) * length);
  expect(9 * PAIR_FEATURES).toBeLessThanOrEqual(PAIR_VALUES);
  for (const [at, { row, antecedents, features }] of lesson.questions.entries()) {
    const own = scores.subarray(at * (MOST_ANTECEDENTS + 1));
    const expected = [...own.subarray(0, antecedents.length), own[MOST_ANTECEDENTS]];
    expectClose(scorer.scores(vector(row), antecedents.map(vector), features), expected, 1e-4);
  }
});

test("the loss has the gradient that differences give", async () => {
  const { scope, vectors } = network();
  const rows = reshape(vectors, ["N", length]);
  const checked = await checkGradients(entityLoss(scope, rows, SIZE), scope.weights, batchOf([randomLesson()]));
  expect(checked.sort()).toEqual(["linker.output", "linker.table", "vectors"]);
});

test("calibration finds the weights that the outcomes were drawn with", () => {
  const random = new Random("trials");
  const trials = Array.from({ length: 3000 }, () => {
    const logit = 8 * random.uniform() - 4;
    return [[logit, 1], random.uniform() < 1 / (1 + Math.exp(-(0.5 * logit - 1)))];
  });
  expectClose(fitConfidence(trials), [0.5, -1], 0.12);
});

const PEOPLE = [
  ["Mira", "She"],
  ["Olaf", "He"],
  ["Ines", "She"],
  ["Tom", "He"],
];
const THINGS = ["cart", "fence", "boat"];

/** "Mira bought a cart. She sold it." Each word is its form, tag, head and entity brackets. */
function story(number) {
  const [[name, pronoun], thing] = [PEOPLE[number % PEOPLE.length], THINGS[number % THINGS.length]];
  return [
    [
      [name, "PROPN", 2, "(1-person)"],
      ["bought", "VERB", 0],
      ["a", "DET", 4, "(2-object"],
      [thing, "NOUN", 2, "2)"],
      [".", "PUNCT", 2],
    ],
    [
      [pronoun, "PRON", 2, "(1-person)"],
      ["sold", "VERB", 0],
      ["it", "PRON", 2, "(2-object)"],
      [".", "PUNCT", 2],
    ],
  ];
}

function corefud(prefix, count) {
  const row = ([form, tag, head, entity], at) =>
    [at + 1, form, "_", tag, "_", "_", head, head ? "dep" : "root", "_", entity ? `Entity=${entity}` : "_"].join("\t");
  const sentences = (number) =>
    story(number)
      .map((words) => `${words.map(row).join("\n")}\n\n`)
      .join("");
  return Array.from(
    { length: count },
    (_, number) => `# newdoc id = ${prefix}${number}\n# global.Entity = eid-etype\n${sentences(number)}`,
  ).join("");
}

function conll12(count) {
  const row =
    (number) =>
    ([form, , , entity], at) =>
      [`book${number}`, 0, at, form, ..."________", entity?.replace(/-\w+/, "") ?? "-"].join("\t");
  return Array.from({ length: count }, (_, number) =>
    story(number)
      .map((words) => `${words.map(row(number)).join("\n")}\n\n`)
      .join(""),
  ).join("");
}

const GAP = `ID\tText\tPronoun\tPronoun-offset\tA\tA-offset\tA-coref\tB\tB-offset\tB-coref\tURL
1\tMira met Olaf. She left.\tShe\t15\tMira\t0\tTRUE\tOlaf\t9\tFALSE\t-
`;

const model = await openReadyModel("en");

describe("the stage of entities", () => {
  const data = mkdtempSync(join(tmpdir(), "rolecast-test-"));
  const files = {
    "train.conllu": corefud("train", 12),
    "dev.conllu": corefud("dev", 4),
    "books.conll": conll12(2),
    "gap.tsv": GAP,
    "plain.txt": "Tom painted a shed. He liked it.",
  };
  const sources = { books: { kind: "chains", path: "books.conll" }, gap: { kind: "gap", path: "gap.tsv" } };
  const settings = {
    train: "train.conllu",
    dev: "dev.conllu",
    holdOut: [],
    sources,
    layers: [0],
    hidden: 24,
    size: 8,
    dropout: 0.1,
    epochs: 16,
    rate: 0.01,
  };
  const job = (changes = {}) => ({ settings, seed: 1, data, engine, ...changes });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(data, name), text);
  afterAll(() => rmSync(data, { recursive: true }));

  test("learns chains from all kinds of source, and leaves the other weights as they were", async () => {
    const out = join(data, "out");
    const taught = { ...settings, teacher: "en", sources: { ...sources, plain: { kind: "text", path: "plain.txt" } } };
    const recipe = {
      extends: "en",
      entities: {
        ...taught,
        sources: {
          ...Object.fromEntries(Object.keys((await readSettings("en")).entities.sources).map((name) => [name, null])),
          ...taught.sources,
        },
      },
    };
    const card = await train({ recipe, fromModel: "en", stage: "entities", data, out, threads: 1 });
    expect(card.scores.chainF1).toBe(100);
    expect(card.files["weights.safetensors"]).toEqual(model.manifest.files["weights.safetensors"]);
    const labeler = await load(out);
    const { entities } = await labeler.label("Olaf bought a boat. He sold it.");
    await labeler.dispose();
    expect(entities.map(({ name, type, mentions }) => [name, type, mentions.length])).toEqual([
      ["Olaf", "person", 2],
      ["a boat", "object", 2],
    ]);
  }, 60_000);

  test("a run that was stopped goes on to the same file", { tags: ["slow"], timeout: 60_000 }, async () => {
    const short = { ...settings, epochs: 3 };
    const [folder, stop] = [scratchFolder(), new AbortController()];
    const report = ({ type }) => type === "epoch" && stop.abort();
    await expect(trainEntities(model, job({ settings: short, folder, signal: stop.signal, report }))).rejects.toThrow();
    expect(readdirSync(join(folder, "states")).filter((name) => name.startsWith("checkpoint"))).toHaveLength(1);
    const epochs = [];
    const resumed = await trainEntities(
      model,
      job({ settings: short, folder, report: ({ epoch }) => epoch && epochs.push(epoch) }),
    );
    expect(epochs).toEqual([2, 3]);
    expect(resumed.files.get(ENTITIES_FILE)).toEqual(
      (await trainEntities(model, job({ settings: short }))).files.get(ENTITIES_FILE),
    );
  });

  test("says what a corpus or a recipe lacks", async () => {
    writeFileSync(join(data, "bare.conllu"), corefud("bare", 1).replace(/Entity=\S+/g, "_"));
    const run = (changes) => trainEntities(model, job({ settings: { ...settings, ...changes } }));
    await expect(run({ train: "bare.conllu" })).rejects.toThrow(/found no chains/);
    await expect(run({ train: "dev.conllu" })).rejects.toThrow(/in dev or held out/);
    await expect(run({ sources: { plain: { kind: "text", path: "plain.txt" } } })).rejects.toThrow(
      /needs entities.teacher/,
    );
    await expect(run({ sources: { gap: { kind: "gap", path: "books.conll" } } })).rejects.toThrow(/GAP's column/);
    await expect(run({ layers: [9] })).rejects.toThrow(/layer 9/);
  }, 60_000);

  test("a head that is refitted to the same encoder stays as it was, and keeps its linker", {
    tags: ["slow"],
  }, async () => {
    const sentences = [0, 1, 2].flatMap(story).map((words) => words.map(([text]) => ({ text })));
    const bytes = await refitEntities(model, model, sentences, engine, 1);
    const [before, after] = [model, { files: new Map([[ENTITIES_FILE, bytes]]) }].map(decodeEntityModel);
    expect(after.settings).toEqual(before.settings);
    expect(after.tensors.get("linker.table").data).toEqual(before.tensors.get("linker.table").data);
    expectClose(after.tensors.get("mentions.output.bias").data, before.tensors.get("mentions.output.bias").data, 0.01);
  });
});
