// What releases stored: for each format and neural architecture, a recipe, its corpus, and the model with its run and checkpoint.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readCorpusFile } from "../../src/formats/files-node.js";
import { load } from "../../src/index.js";
import { train } from "../../src/training/index.js";
import { overridden } from "../../src/training/recipes.js";
import { framesOf, releaseFolder } from "./helpers.js";

describe.each([
  ["bilstm", 1],
  ["transformer", 1],
  ["bilstm", 2],
  ["transformer", 2],
])("the %s of format %i", (architecture, format) => {
  test("labels the corpus that it learnt", async () => {
    const data = releaseFolder(architecture, format);
    const labeler = await load(join(data, "model"), { threads: 1 });
    for await (const entry of readCorpusFile(join(data, "corpus.conllu"))) {
      expect(framesOf(await labeler.label(entry))).toEqual(framesOf(entry.document));
    }
  });

  test("goes on from its checkpoint, by its recipe", async () => {
    const [data, epochs] = [releaseFolder(architecture, format), []];
    const { scores } = await train({
      recipe: join(data, "recipe.json"),
      data,
      out: join(data, "model"),
      resume: true,
      threads: 1,
      overrides: { "refiner.epochs": 3 },
      onEvent: ({ type, stage, epoch }) => type === "epoch" && stage !== "field" && epochs.push(`${stage} ${epoch}`),
    });
    expect(epochs).toEqual(["refine 2", "refine 3"]);
    expect(scores.labeledF1).toBe(100);
  });
});

test("a run of format 1 keeps its highway and its refiner when its recipe has come to use others", async () => {
  const data = releaseFolder("bilstm");
  const stored = JSON.parse(readFileSync(join(data, "recipe.json"), "utf8"));
  const later = overridden(stored, { "lstm.coupled": true, "refiner.centred": true, "refiner.rate": 0.016 });
  const { recipe, scores } = await train({ recipe: later, data, out: join(data, "model"), resume: true, threads: 1 });
  expect(recipe).toMatchObject({ lstm: { coupled: false }, refiner: { centred: false, rate: 0.005 } });
  expect(scores.labeledF1).toBe(100);
});

test("the dcrf of format 2, with edge features, labels its corpus and goes on from its checkpoint", async () => {
  const [data, epochs] = [releaseFolder("dcrf", 2), []];
  const [recipe, out] = [join(data, "recipe.json"), join(data, "model")];
  const labeler = await load(out);
  for await (const entry of readCorpusFile(join(data, "corpus.conllu")))
    expect(framesOf(await labeler.label(entry))).toEqual(framesOf(entry.document));
  const onEvent = ({ type, epoch }) => type === "epoch" && epochs.push(epoch);
  await train({ recipe, data, out, epochs: 13, resume: true, onEvent });
  expect(epochs).toEqual([13]);
});
