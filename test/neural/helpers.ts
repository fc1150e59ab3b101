import { Random } from "../../src/document/random.js";
import { startingModel } from "../../src/training/neural/starting-model.js";
import { readEncoder } from "../../src/training/pretrained-sources.js";
import { checkRecipe, mergeSettings } from "../../src/training/recipes.js";
import { toyJob } from "../dcrf/helpers.js";

export const TINY = {
  architecture: "bilstm",
  input: { word: 8, tag: 6, relation: 6, characters: 4, leastCount: 1 },
  encoder: { model: "test/fixtures/encoders/bert", rate: 0.01, dropout: 0 },
  syntax: { arc: 12, relation: 12 },
  lstm: { layers: 1, hidden: 12, recurrentDropout: 0.05 },
  scorer: { null: 12, role: 12, sense: 6 },
  dropout: 0.05,
  epochs: 2,
  batchWords: 40,
  adam: { rate: 0.02 },
  refiner: { size: 8, epochs: 2, rate: 0.005 },
};
export const TRANSFORMER = { architecture: "transformer", scorer: { pairs: 6 } };

/** A job on the toy corpus, and what its training starts from. */
export async function tinyJob(settings = {}, parts = {}) {
  const recipe = checkRecipe(mergeSettings(TINY, settings));
  const sources = recipe.architecture === "transformer" ? { encoder: await readEncoder(recipe.encoder.model) } : {};
  return { job: toyJob({}, { recipe, ...parts }), sources };
}

export async function tinyModel(settings) {
  const { job, sources } = await tinyJob(settings);
  return startingModel(job, sources);
}

/** Moves every weight, since those that start at zero would hide what lies behind them. */
export function shake({ weights }) {
  for (const name of weights.tensors.keys()) {
    const [values, random] = [weights.floats(name), new Random("shake", name)];
    for (const index of values.keys()) values[index] += 0.4 * (random.uniform() - 0.5);
  }
}
