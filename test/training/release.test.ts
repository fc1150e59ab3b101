// What release 1 stored: for each neural architecture, a recipe, its corpus, and the model with its run and checkpoint.
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readCorpusFile } from "../../src/formats/files-node.js";
import { load } from "../../src/index.js";
import { train } from "../../src/training/index.js";
import { framesOf, releaseFolder } from "./helpers.js";

describe.each(["bilstm", "transformer"])("the %s of release 1", (architecture) => {
  test("labels the corpus that it learnt", async () => {
    const data = releaseFolder(architecture);
    const labeler = await load(join(data, "model"), { threads: 1 });
    for await (const entry of readCorpusFile(join(data, "corpus.conllu"))) {
      expect(framesOf(await labeler.label(entry))).toEqual(framesOf(entry.document));
    }
  });

  test("goes on from its checkpoint, by its recipe", async () => {
    const [data, epochs] = [releaseFolder(architecture), []];
    const { scores } = await train({
      recipe: join(data, "recipe.json"),
      data,
      out: join(data, "model"),
      resume: true,
      threads: 1,
      overrides: { "refiner.epochs": 3 },
      onEvent: ({ type, stage, epoch }) => type === "epoch" && epochs.push(`${stage} ${epoch}`),
    });
    expect(epochs).toEqual(["refine 2", "refine 3"]);
    expect(scores.labeledF1).toBe(100);
  });
});
