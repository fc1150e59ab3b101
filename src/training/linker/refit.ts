/** When an encoder has learnt on, its mention head is taught to say of the new states what it said of the old. */
import { decodeEntityModel, type EntityModel, encodeEntityModel } from "../../discourse/entities/file.js";
import type { Document, Word } from "../../document/document.js";
import { Random } from "../../document/random.js";
import { joinWords } from "../../document/spacing.js";
import { Scope } from "../../layers/scope.js";
import type { ModelFiles } from "../../model/files.js";
import { candidatesOf, mentionInputs, mentionRows, mentionVectors } from "../../neural/heads/mentions.js";
import { Adam } from "../../optimize/adam.js";
import { Descent } from "../../optimize/descent.js";
import { multiply, subtract, total } from "../../tensor/arithmetic.js";
import { type Batch, joinBatches, Program } from "../../tensor/program.js";
import type { Engine } from "../../tensor/runtime.js";
import { input } from "../../tensor/tensor.js";
import { TrainableWeights, Weights } from "../../tensor/weights.js";
import { rateShare } from "../neural/fit.js";
import { ADAM, learns, packed } from "./fit.js";
import { StateStore } from "./states.js";

const [MOST_SENTENCES, STEP_SENTENCES] = [4000, 32];
const [EPOCHS, RATE] = [8, 5e-4];

/** The head's input under the `after` model, with its output under the `before` one. */
async function pairedBatches(
  [before, after]: readonly StateStore[],
  { settings, tensors }: EntityModel,
  documents: readonly Document[],
  engine: Engine,
): Promise<Batch[]> {
  const weights = new Weights(tensors);
  const head = await Program.compile(
    engine,
    [mentionVectors(new Scope(weights), settings, mentionRows(before.sizes))],
    weights,
  );
  const batches: Batch[] = [];
  for (const store of [before, after]) await store.prepare(documents);
  for (const document of documents) {
    const [old, now] = [before, after].map((store) => store.read(document).sentences);
    const candidates = old.map(({ words }) => candidatesOf(words));
    const batch = mentionInputs(now, candidates, after.sizes);
    if (batch.sizes.N === 0) continue;
    const [former] = await head.run(mentionInputs(old, candidates, before.sizes));
    batches.push(joinBatches(batch, { values: { former } }));
  }
  await head.dispose();
  return batches;
}

/** The entities' file for `after`, which was trained on from `before`. The linker stays as it is. */
export async function refitEntities(
  before: ModelFiles,
  after: ModelFiles,
  sentences: readonly (readonly Word[])[],
  engine: Engine,
  seed: number,
): Promise<Uint8Array | undefined> {
  const model = decodeEntityModel(before);
  if (!model) return undefined;
  const random = new Random(seed, "refit");
  const sample = random.shuffled(sentences).slice(0, MOST_SENTENCES);
  const documents = Array.from({ length: Math.ceil(sample.length / STEP_SENTENCES) }, (_, step) => ({
    text: "",
    sentences: sample
      .slice(step * STEP_SENTENCES, (step + 1) * STEP_SENTENCES)
      .map((words) => ({ tokens: joinWords(words.map(({ text }) => text)).tokens, frames: [] })),
  }));
  const stores = await Promise.all(
    [before, after].map((files) => StateStore.open(files, model.settings.layers, { engine })),
  );
  const batches = await pairedBatches(stores, model, documents, engine).finally(() =>
    Promise.all(stores.map((store) => store.dispose())),
  );

  const weights = TrainableWeights.unpacked(new Weights(model.tensors), seed);
  const vectors = mentionVectors(new Scope(weights), model.settings, mentionRows(stores[1].sizes));
  const error = subtract(vectors, input("former", vectors.shape));
  const descent = await Descent.compile(engine, total(multiply(error, error)), weights, (name) =>
    learns(name) ? RATE : 0,
  );
  const adam = new Adam(ADAM);
  const steps = Array.from({ length: EPOCHS }, () => random.shuffled(batches)).flat();
  for (const [step, batch] of steps.entries())
    await descent.step(batch, random, adam, rateShare(ADAM, (step + 0.5) / steps.length));
  await descent.dispose();
  return encodeEntityModel({ settings: model.settings, tensors: packed(weights) });
}
