/** The network as labelling runs it: one call for a batch's words, then one for its predicates. */
import { Scope } from "../layers/scope.js";
import { logSoftmax } from "../tensor/activations.js";
import { type Batch, joinBatches, NamedProgram, type ValuesOf } from "../tensor/program.js";
import type { Engine } from "../tensor/runtime.js";
import { input, type Tensor, width } from "../tensor/tensor.js";
import { mentionStates, type StateSizes } from "./heads/mentions.js";
import { type NeuralModel, usualSteps } from "./model.js";
import { frameNetwork, refinedSteps, type WordScores, type WordStates, wordNetwork } from "./network.js";

/** Log-probabilities, with `roles` and `senses` numbered by their refinement step. Step 0 has senses for all of Q. */
type FrameOutputs = Partial<Record<"boundaries" | "happened", Tensor>> &
  Record<`${"roles" | "senses"}${number}`, Tensor>;
export type FrameValues = Partial<ValuesOf<FrameOutputs>>;
/** `read` [B, T, D] is what the mention head reads of each word. */
type WordOutputs = WordScores & { readonly read?: Tensor };
export type WordValues = ValuesOf<WordOutputs>;

export class LabellingPrograms {
  /** Those of `read`, where there is one. */
  readonly stateSizes?: StateSizes;
  private readonly scope: Scope;
  private readonly states: WordStates;
  private readonly words?: Promise<NamedProgram<WordStates & WordOutputs>>;
  private readonly frames = new Map<string, Promise<NamedProgram<FrameOutputs>>>();

  /** `readLayers` are the encoder's layers that a mention head reads. */
  constructor(
    private readonly engine: Engine,
    private readonly model: NeuralModel,
    readLayers?: readonly number[],
  ) {
    this.scope = new Scope(model.weights, { int8Recurrence: model.recipe.quantize === "all" });
    const { states, layers, scores } = wordNetwork(this.scope, model);
    const read = readLayers && mentionStates(readLayers, layers, states.h);
    this.stateSizes = read && { all: width(read), layer: width(layers[0]) };
    // A model that parses needs its lemmas before it can list senses, so its network is cut in two.
    const carried = Object.entries(states).map(([name, { shape }]) => [name, input(name, shape)]);
    this.states = scores ? (Object.fromEntries(carried) as unknown as WordStates) : states;
    this.words = scores && NamedProgram.compile(engine, { ...states, ...scores, read }, model.weights);
  }

  async ready(): Promise<void> {
    await this.words;
    await this.frameProgram(usualSteps(this.model), false);
  }

  /** The word heads' logits, where the model has any, and the batch with the states that `runFrames` needs. */
  async runWords(batch: Batch): Promise<{ batch: Batch; scores?: WordValues }> {
    const values = await (await this.words)?.run(batch);
    return { batch: joinBatches(batch, { values }), scores: values };
  }

  /** Without `trace`, only the last step's roles come back. */
  async runFrames(batch: Batch, steps: number, trace: boolean): Promise<FrameValues> {
    return (await this.frameProgram(steps, trace)).run(batch);
  }

  async dispose(): Promise<void> {
    for (const program of [this.words, ...this.frames.values()]) await (await program)?.dispose();
  }

  private frameProgram(count: number, trace: boolean): Promise<NamedProgram<FrameOutputs>> {
    const key = `${count} ${trace}`;
    const known = this.frames.get(key);
    if (known) return known;
    const { scope, model, states } = this;
    const scores = frameNetwork(scope, model, states);
    const outputs: FrameOutputs = {
      boundaries: scores.boundaries && logSoftmax(scores.boundaries),
      happened: scores.happened && logSoftmax(scores.happened),
      senses0: logSoftmax(scores.senses),
    };
    for (const [step, { roles, senses }] of [scores, ...refinedSteps(scope, model, states, scores, count)].entries()) {
      if (!trace && step < count) continue;
      outputs[`roles${step}`] = logSoftmax(roles);
      outputs[`senses${step}`] ??= logSoftmax(senses);
    }
    const program = NamedProgram.compile(this.engine, outputs, model.weights);
    this.frames.set(key, program);
    return program;
  }
}
