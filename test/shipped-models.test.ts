// Holds each shipped model to its card, on a slice of dev.
import { describe, expect, test } from "vitest";
import { load } from "../src/index.js";
import { MODEL_NAMES } from "../src/model/catalogue.js";
import { score } from "../src/scoring/index.js";
import { dataPath, readEntries } from "../src/training/data/corpora.js";

const DATA = process.env.ROLECAST_DATA;
if (!DATA) console.log("the shipped models' scores were skipped, as ROLECAST_DATA is unset");
/** How far a third of dev may stand from the whole: about twice the standard error. */
const MARGIN = 1.2;

describe.skipIf(!DATA)("on every third sentence of dev", () => {
  for (const name of MODEL_NAMES)
    test(`${name} scores what its card says`, {
      timeout: 300_000,
      tags: name === "multi" ? ["slow"] : [],
    }, async () => {
      const labeler = await load(name);
      const { architecture, recipe, scores } = labeler.manifest;
      const entries = await readEntries(dataPath(DATA, recipe.corpus.dev), {});
      const gold = entries.filter(({ annotated }, index) => annotated && index % 3 === 0);
      const inputs = gold.map(({ document }) => ({
        text: document.text,
        predicatesGiven: true,
        sentences: document.sentences.map(({ tokens, frames }) => ({
          tokens:
            architecture === "transformer" ? tokens.map(({ text, start, end }) => ({ text, start, end })) : tokens,
          frames,
        })),
      }));
      const system = (await labeler.labelSettled(inputs)).map((document, index) => ({ ...gold[index], document }));
      await labeler.dispose();
      const found = await score(gold, system);
      expect(Math.abs(found.arguments.f1 - scores.argumentF1)).toBeLessThan(MARGIN);
      expect(Math.abs(found.senseAccuracy - scores.senseAccuracy)).toBeLessThan(MARGIN);
    });
});
