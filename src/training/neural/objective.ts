/** The losses of the two stages (Lyu et al., 2019, section 5), and the batches that feed them. */
import type { Random } from "../../document/random.js";
import { crossEntropy } from "../../layers/loss.js";
import type { Scope } from "../../layers/scope.js";
import type { Predicate } from "../../neural/batches.js";
import type { HeadName } from "../../neural/heads/head.js";
import type { NeuralModel } from "../../neural/model.js";
import { frameNetwork, HEADS, NetworkInputs, type WordStates, wordNetwork } from "../../neural/network.js";
import { type Example, spreadTargets } from "../../neural/targets.js";
import { addAll, multiply } from "../../tensor/arithmetic.js";
import { type Batch, joinBatches, sizeOf } from "../../tensor/program.js";
import { input, type Shape, type Tensor } from "../../tensor/tensor.js";

export type Scores = Readonly<Partial<Record<HeadName, Tensor>>>;

export const targetsOf = (head: HeadName): string => `${head}Targets`;

/** The logits of all the model's heads, and the states that they stand on. */
export function wholeNetwork(
  scope: Scope,
  model: NeuralModel,
): { states: WordStates; scores: Scores & ReturnType<typeof frameNetwork> } {
  const { states, scores } = wordNetwork(scope, model);
  return { states, scores: { ...scores, ...frameNetwork(scope, model, states) } };
}

/** Eq. 31 for the factorized model's scores, with the losses of the heads beside it; eq. 32 for the refiner's steps. */
export class Objective {
  readonly loss: Tensor;
  private readonly shapes = new Map<HeadName, Shape>();
  private readonly inputs: NetworkInputs;

  /** Without the margin, a model's own distributions are its optimum, so being held to them moves nothing. */
  constructor(
    private readonly model: NeuralModel,
    steps: readonly Scores[],
    withMargin = true,
  ) {
    this.inputs = new NetworkInputs(model);
    const terms = steps.flatMap((scores) =>
      HEADS.flatMap(({ name, margin, weight }) => {
        const logits = scores[name];
        if (!logits) return [];
        this.shapes.set(name, logits.shape);
        return multiply(
          crossEntropy(logits, input(targetsOf(name), logits.shape), withMargin && margin),
          weight(model.recipe),
        );
      }),
    );
    this.loss = addAll(terms);
  }

  /** The inputs and the targets of some examples. */
  batch(examples: readonly Example[], noise?: Random): Batch {
    const { model } = this;
    const predicates = examples.flatMap(({ words, frames }, sentence): Predicate[] =>
      frames.map(({ predicate }) => ({
        sentence,
        word: predicate,
        candidates: model.inventory.candidates(words, predicate),
      })),
    );
    // The runtime wants no empty axis; no loss counts this stand-in.
    if (predicates.length === 0) predicates.push({ sentence: 0, word: 0, candidates: [] });
    const batch = this.inputs.frames(
      this.inputs.words(
        examples.map(({ words }) => words),
        noise,
      ),
      predicates,
    );
    const { T } = batch.sizes;
    const values: Record<string, Float32Array> = {};
    for (const head of HEADS) {
      const sizes = this.shapes.get(head.name)?.map((dim) => sizeOf(dim, batch));
      if (!sizes) continue;
      const [dense, classes] = [new Float32Array(sizes.reduce((a, b) => a * b)), sizes[sizes.length - 1]];
      let p = 0;
      for (const [b, example] of examples.entries()) {
        const { words, frames, taught, heads } = example;
        if (heads?.includes(head.name) !== false) {
          if (head.rows === "words")
            spreadTargets(taught?.[head.name] ?? head.targets(model, example), dense, b * T, classes);
          else {
            for (const [index, frame] of frames.entries()) {
              const targets = frame.taught?.[head.name] ?? head.targets(model, words, frame);
              spreadTargets(targets, dense, (p + index) * (head.rows === "pairs" ? T : 1), classes);
            }
          }
        }
        p += frames.length;
      }
      values[targetsOf(head.name)] = dense;
    }
    return joinBatches(batch, { values });
  }
}
