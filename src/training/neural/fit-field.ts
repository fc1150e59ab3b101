/** Trains the field's tables by likelihood, on the scores of the frozen network. */

import type { Word } from "../../document/document.js";
import { RolecastError, throwIfAborted } from "../../document/error.js";
import { Random } from "../../document/random.js";
import { Scope } from "../../layers/scope.js";
import type { TrainingJob } from "../../model/training-job.js";
import { EDGE_KINDS, type FieldNode, fieldEdges, likelyArguments, RoleField } from "../../neural/heads/field.js";
import { roles } from "../../neural/heads/roles.js";
import { abilitiesOf, FIELD_PREFIX, isEncodable, type NeuralModel, usualSteps } from "../../neural/model.js";
import { refinedSteps } from "../../neural/network.js";
import type { NeuralRecipe } from "../../neural/recipe.js";
import { type Example, UNKNOWN } from "../../neural/targets.js";
import { Adam } from "../../optimize/adam.js";
import { row } from "../../structures/best-class.js";
import { frequentKeys } from "../../structures/table-tree.js";
import { logSoftmax } from "../../tensor/activations.js";
import { add, multiply } from "../../tensor/arithmetic.js";
import { Program } from "../../tensor/program.js";
import type { Engine } from "../../tensor/runtime.js";
import { asFloat16, type NamedTensors } from "../../tensor/storage.js";
import { noise } from "../../tensor/tensor.js";
import { Weights } from "../../tensor/weights.js";
import { countWords, drawMix, isUnseen, type Source } from "../data/source.js";
import { analyseWith, devScores, labelWith, reparse } from "./evaluate.js";
import { sampleGroups, shuffledGroups } from "./fit.js";
import { calibrateNoise } from "./noise.js";
import { Objective, wholeNetwork } from "./objective.js";

type Job = TrainingJob<NeuralRecipe>;
type Settings = NonNullable<NeuralRecipe["field"]>;

interface ScoredSentence {
  readonly words: readonly Word[];
  readonly nodes: readonly FieldNode[];
  readonly gold: readonly number[];
}

const SENTENCES_A_STEP = 128;
/** Of the Gaussian prior on the weights. */
const VARIANCE = 1;

function scoredSentence(model: NeuralModel, example: Example, scores: readonly Float32Array[]): ScoredSentence {
  const { words, frames } = example;
  const targets = frames.map((frame) => roles.targets(model, words, frame) as number[]);
  const scored = frames.map(({ predicate }, frame) => ({ predicate, roles: scores[frame] }));
  const nodes = likelyArguments(scored, model.vocabulary.roles.size)
    .filter(({ frame, word }) => targets[frame][word] !== UNKNOWN)
    .map((node) => ({ ...node, scores: node.scores.slice() }));
  return { words, nodes, gold: nodes.map(({ frame, word }) => targets[frame][word]) };
}

/** A model that parses will label under its own trees, so its field learns under those too. */
export async function underOwnTrees(
  engine: Engine,
  model: NeuralModel,
  examples: readonly Example[],
  signal?: AbortSignal,
): Promise<readonly Example[]> {
  if (!abilitiesOf(model).parses) return examples;
  const parsed = await analyseWith(engine, model, (analyser) => reparse(analyser, examples, signal));
  return examples.map((example, index) => ({ ...example, words: parsed[index].words }));
}

/** The network is too sure of what it has learnt from, so there it runs with dropout, and its scores get Gumbel noise. */
async function scoreSources(
  job: Job,
  engine: Engine,
  model: NeuralModel,
  sources: readonly Source[],
  settings: Settings,
): Promise<ScoredSentence[]> {
  const exact = isUnseen(sources);
  const calibrated = async (): Promise<number> => {
    const dev = { gold: job.dev, system: await labelWith(engine, model, job.dev) };
    return (await calibrateNoise(engine, model, sampleGroups(model, job.train), dev)).roles;
  };
  const scale =
    settings.noise !== "calibrated" ? settings.noise : exact || job.dev.length === 0 ? 0 : await calibrated();
  job.report({ type: "note", message: `Gumbel noise for the field: ${scale.toFixed(2)}` });

  const scope = new Scope(model.weights, { training: true, frozen: true, exact });
  const { states, scores } = wholeNetwork(scope, model);
  const steps = usualSteps(model);
  const logits = (refinedSteps(scope, model, states, scores, steps).at(-1) ?? scores).roles;
  const noisy = logSoftmax(add(logits, multiply(noise(logits.shape, "gumbel"), scale)));
  const program = await Program.compile(engine, [noisy], model.weights);
  const objective = new Objective(model, [{ senses: scores.senses }]);
  const random = new Random(model.recipe.seed, "field scores");
  const mix = await drawMix(sources, { stage: "refine", epoch: 1, words: countWords(job.train), learner: model });
  const usable = mix.filter(
    ({ words, frames, heads }) => frames.length > 0 && isEncodable(model, words) && heads?.includes("roles") !== false,
  );
  const parsed = await underOwnTrees(engine, model, usable, job.signal);
  const sentences: ScoredSentence[] = [];
  try {
    for (const group of shuffledGroups(model, parsed, random)) {
      const batch = objective.batch(group);
      const [all] = await program.run(batch, random);
      const { size } = model.vocabulary.roles;
      let next = 0;
      for (const example of group) {
        const own = example.frames.map(() =>
          row(all, next++, batch.sizes.T * size).subarray(0, example.words.length * size),
        );
        sentences.push(scoredSentence(model, example, own));
      }
      await new Promise(setImmediate);
      throwIfAborted(job.signal);
    }
  } finally {
    await program.dispose();
  }
  return sentences;
}

/** Returns the tables of the last epoch, as they are stored. */
export async function fitField(
  job: Job,
  engine: Engine,
  model: NeuralModel,
  sources: readonly Source[],
  settings: Settings,
): Promise<NamedTensors> {
  const sentences = await scoreSources(job, engine, model, sources, settings);
  const contexts = sentences.flatMap(({ words, nodes }) =>
    fieldEdges(words, nodes, settings.tree).map(({ context }) => context),
  );
  const keys = [...EDGE_KINDS, ...frequentKeys(contexts, settings.edgeCount).keys()];
  const { size } = model.vocabulary.roles;
  const field = new RoleField(keys, size, settings.tree);
  const [values, gradient] = [0, 1].map(() => new Float32Array(field.tables.weightCount));
  const tables = (): NamedTensors =>
    keys.map((key, index) => [FIELD_PREFIX + key, asFloat16(row(values, index, size * size), [size, size])]);
  const adam = new Adam({ betas: [0.9, 0.999], clip: Number.POSITIVE_INFINITY });
  for (let epoch = 1; epoch <= settings.epochs; epoch++) {
    const began = performance.now();
    const order = new Random(model.recipe.seed, "field", epoch).shuffled(sentences);
    let total = 0;
    for (let first = 0; first < order.length; first += SENTENCES_A_STEP) {
      const some = order.slice(first, first + SENTENCES_A_STEP);
      field.tables.setWeights(values);
      for (const { words, nodes, gold } of some) total += field.loss(words, nodes, gold);
      if (!Number.isFinite(total))
        throw new RolecastError(
          "training-diverged",
          `the loss is not finite in field epoch ${epoch}. Lower field.rate`,
        );
      field.tables.takeCounts(gradient);
      const pull = some.length / order.length / VARIANCE;
      for (let i = 0; i < values.length; i++) gradient[i] += pull * values[i];
      const rate = settings.rate * (1 - (epoch - 1 + first / order.length) / settings.epochs);
      adam.step([{ name: "field", values, gradient, rate }], 1);
      job.report({
        type: "progress",
        label: `field ${epoch}/${settings.epochs}`,
        done: first + some.length,
        total: order.length,
      });
      await new Promise(setImmediate);
      throwIfAborted(job.signal);
    }
    const stages = { refines: abilitiesOf(model).refines, joins: true };
    const joined = { ...model, stages, weights: new Weights([...model.weights.tensors, ...tables()]) };
    const dev = devScores(joined, job.dev, await labelWith(engine, joined, job.dev));
    const seconds = (performance.now() - began) / 1000;
    job.report({ type: "epoch", stage: "field", epoch, loss: total / order.length, seconds, dev });
  }
  return tables();
}
