/** Makes a trained encoder faster, by keeping the units of its feed-forward blocks that the others cannot stand in for. */
import { RolecastError } from "../../document/error.js";
import { Random } from "../../document/random.js";
import { Scope } from "../../layers/scope.js";
import { INTERMEDIATE, OUTPUT } from "../../layers/transformer.js";
import { isEncodable, wordEncoder } from "../../neural/model.js";
import type { Example } from "../../neural/targets.js";
import { type Matrix, pruneInputs } from "../../optimize/pruning.js";
import { add, matmul, multiply } from "../../tensor/arithmetic.js";
import { Program } from "../../tensor/program.js";
import type { Engine } from "../../tensor/runtime.js";
import { concat, flatten, sum } from "../../tensor/shaping.js";
import type { Tensor } from "../../tensor/tensor.js";
import { shuffledGroups } from "./fit.js";
import type { Learner } from "./starting-model.js";

/** Some thirty words for each unit of a usual block. */
const SAMPLE_WORDS = 50_000;
/** The share of the mean diagonal that is added to it, against overfitting the sample. */
const DAMPING = 0.01;

const rowsOf = (values: Float32Array | Float64Array, size: number): Matrix =>
  Array.from({ length: values.length / size }, (_, row) =>
    Float64Array.from(values.subarray(row * size, (row + 1) * size)),
  );

/** XᵀX of what a linear layer reads, with a one after each row, over the sample. */
async function gramOf(engine: Engine, model: Learner, weight: string, sample: readonly Example[][]): Promise<Matrix> {
  const inputs = new Map<string, Tensor>();
  model.encoder.encode(new Scope(model.weights, { observe: (name, x) => inputs.set(name, flatten(x)) }));
  const x = inputs.get(weight) as Tensor;
  const extended = concat([x, add(multiply(sum(x), 0), 1)]);
  const program = await Program.compile(engine, [matmul(extended, extended, { left: true })], model.weights);
  const size = model.weights.stored(weight).shape[0] + 1;
  const total = new Float64Array(size * size);
  for (const group of sample) {
    const [part] = await program.run(model.encoder.inputs(group.map(({ words }) => words)));
    for (let i = 0; i < total.length; i++) total[i] += part[i];
  }
  await program.dispose();
  const gram = rowsOf(total, size);
  const damping = (DAMPING * gram.slice(0, -1).reduce((trace, row, i) => trace + row[i], 0)) / size;
  for (const [i, row] of gram.entries()) row[i] += damping;
  return gram;
}

/** Replaces one layer's two matrices and their biases. */
function narrowBlock({ weights }: Learner, layer: string, gram: Matrix, units: number): void {
  const [widen, narrow] = [INTERMEDIATE, OUTPUT].map((half) => `${layer}.${half}`);
  const [wide, hidden] = weights.stored(`${narrow}.weight`).shape;
  const outputs = [`${narrow}.weight`, `${narrow}.bias`].flatMap((name) => rowsOf(weights.floats(name), hidden));
  const kept = pruneInputs(gram, outputs, units);
  const keptColumns = (name: string): number[] =>
    rowsOf(weights.floats(name), wide).flatMap((row) => kept.map((unit) => row[unit]));
  const replace = (name: string, shape: number[], values: ArrayLike<number>): unknown =>
    weights.tensors.set(name, { dtype: "F32", shape, data: Float32Array.from(values) });
  replace(`${widen}.weight`, [hidden, units], keptColumns(`${widen}.weight`));
  replace(`${widen}.bias`, [units], keptColumns(`${widen}.bias`));
  replace(
    `${narrow}.weight`,
    [units, hidden],
    kept.flatMap((unit) => [...outputs[unit]]),
  );
  replace(`${narrow}.bias`, [hidden], outputs[wide]);
}

/** The model with at most `units` in each block, fitted to what the whole blocks give on `examples`. */
export async function narrowed(
  engine: Engine,
  model: Learner,
  examples: readonly Example[],
  units: number,
): Promise<Learner> {
  const { recipe } = model;
  const shape = model.vocabulary.encoder;
  if (!shape || shape.rotary || recipe.encoder.adapter > 0)
    throw new RolecastError(
      "invalid-recipe",
      "tuning.feedForward needs a BERT-like encoder, with no gates and no adapter",
    );
  if (shape.intermediate <= units) return model;
  const encodable = examples.filter(({ words }) => isEncodable(model, words));
  const groups = shuffledGroups(model, encodable, new Random(recipe.seed, "narrow"));
  const sample = groups.slice(0, Math.ceil(SAMPLE_WORDS / recipe.batchWords));
  const layers = Array.from({ length: shape.layers }, (_, depth) => `encoder.${depth}`);
  const grams: Matrix[] = [];
  for (const layer of layers) grams.push(await gramOf(engine, model, `${layer}.${OUTPUT}.weight`, sample));
  for (const [depth, layer] of layers.entries()) narrowBlock(model, layer, grams[depth], units);
  const vocabulary = { ...model.vocabulary, encoder: { ...shape, intermediate: units } };
  return { ...model, vocabulary, encoder: wordEncoder(recipe, vocabulary, model.encoder) };
}
