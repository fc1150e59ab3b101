import type { Analysis } from "../../document/analysis.js";
import { lemmaKey } from "../../lexicon/inventory.js";
import { wordClass } from "../../lexicon/word-class.js";
import type { TrainedModel, TrainingJob } from "../../model/training-job.js";
import type { Calibration } from "../../neural/confidence.js";
import { PIECES_FILE } from "../../neural/encoders/pieces.js";
import { ROLE_JOINER } from "../../neural/heads/roles.js";
import { adapterWeights, mergedWeights } from "../../neural/merge.js";
import { abilitiesOf, encodeModel, type NeuralModel, usualSteps } from "../../neural/model.js";
import { packWeights } from "../../neural/pack.js";
import type { NeuralRecipe } from "../../neural/recipe.js";
import type { Example } from "../../neural/targets.js";
import type { Engine } from "../../tensor/runtime.js";
import { countPredicates } from "../data/corpora.js";
import { analyseWith, devScores, fitCalibration, relabel, reparse, roleScores } from "./evaluate.js";
import { sampleGroups } from "./fit.js";
import { inputRanges, merged } from "./quantize.js";
import type { Materials } from "./starting-model.js";

/** With fewer in dev, a starting model's calibration is a better guess than a new one. */
const LEAST_PREDICATES = 500;

/** A lemma that training saw once stands for one that it never saw: how often is the roleset named after it right? */
function unknownConfidence(
  { inventory }: NeuralModel,
  corpus: readonly Analysis[],
): Pick<Calibration, "unknown" | "unknownVerb"> {
  const uses = corpus.flatMap(({ words, frames }) =>
    frames.map(({ predicate, roleset }) => ({ word: words[predicate], roleset })),
  );
  const counts = new Map<string, number>();
  for (const { word } of uses) counts.set(lemmaKey(word), (counts.get(lemmaKey(word)) ?? 0) + 1);
  const [unknownVerb, unknown] = [true, false].map((isVerb) => {
    const rare = uses.filter(({ word }) => counts.get(lemmaKey(word)) === 1 && (wordClass(word) === "v") === isVerb);
    return (rare.filter(({ word, roleset }) => inventory.fallback(word) === roleset).length + 1) / (rare.length + 2);
  });
  return { unknownVerb, unknown };
}

/** Packs the weights for input like `typical`, calibrates the confidences and scores what will be stored. */
export async function finish(
  job: TrainingJob<NeuralRecipe>,
  engine: Engine,
  trained: NeuralModel,
  typical: readonly Example[],
  { encoder, model: former, isForeign }: Materials,
): Promise<TrainedModel> {
  const { dev, recipe } = job;
  const whole = merged(trained);
  const ranges = await inputRanges(engine, whole, sampleGroups(whole, typical));
  // Only an encoder that can be had again is left out.
  const base = recipe.encoder.adapter > 0 ? encoder?.base : undefined;
  const stored = base ? adapterWeights(trained.weights, ranges) : packWeights(whole.weights, ranges);
  const model = { ...whole, weights: base ? mergedWeights(stored, encoder?.tensors ?? []) : stored };
  const [given, detected] = await analyseWith(
    engine,
    model,
    async (analyser) =>
      [
        await relabel(analyser, dev, { trace: true }),
        analyser.findsPredicates ? await reparse(analyser, dev) : undefined,
      ] as const,
  );
  const unrefined = given.map(({ words, frames }) => ({
    words,
    frames: frames.map((frame) => frame.steps?.[0] ?? frame),
  }));
  const calibration = {
    ...unknownConfidence(model, job.train),
    ...(!isForeign && former?.calibration),
    ...((!former || isForeign || countPredicates(dev) >= LEAST_PREDICATES) && fitCalibration(dev, given, detected)),
  };
  const hasSecondStage = usualSteps(model) > 0 || abilitiesOf(model).joins;
  const files = encodeModel({ ...model, weights: stored, calibration });
  if (base) files.delete(PIECES_FILE);
  return {
    files,
    base,
    roles: [...new Set(model.vocabulary.roles.known.flatMap((label) => label.split(ROLE_JOINER)))].sort(),
    scores: {
      ...devScores(model, dev, given),
      ...(hasSecondStage && dev.length > 0 && { unrefinedArgumentF1: roleScores(dev, unrefined).argumentF1 }),
    },
  };
}
