import { learnEdgeFeatures } from "../../dcrf/edges.js";
import { Encoder } from "../../dcrf/encoder.js";
import type { Layout } from "../../dcrf/field.js";
import { type Example, LabelSet } from "../../dcrf/labels.js";
import { FeatureCounter, type FeatureNames, layOut } from "../../dcrf/parameters.js";
import type { TrainingSentence } from "../../dcrf/predicates.js";
import type { DcrfRecipe } from "../../dcrf/recipe.js";
import type { ParsedSentence } from "../../dcrf/selection.js";
import { hasHead, treeOf } from "../../dcrf/tree.js";
import type { Analysis } from "../../document/analysis.js";
import { RolecastError } from "../../document/error.js";
import type { TrainingJob } from "../../model/training-job.js";

/** A training corpus, turned into features and the weights to find for them. */
export interface Problem {
  readonly encoder: Encoder;
  readonly labels: LabelSet;
  readonly names: FeatureNames;
  readonly layout: Layout;
  readonly scales: Float32Array;
  readonly examples: readonly Example[];
  readonly train: readonly TrainingSentence[];
  readonly dev: readonly TrainingSentence[];
}

function parse(corpus: readonly Analysis[], name: string): ParsedSentence[] {
  return corpus.map(({ words, frames }, index) => {
    try {
      return { tree: treeOf(words), frames };
    } catch (cause) {
      const message = `in sentence ${index + 1} of ${name}, ${(cause as Error).message}`;
      throw new RolecastError("invalid-corpus", message, { cause });
    }
  });
}

export function poseProblem(job: Pick<TrainingJob<DcrfRecipe>, "recipe" | "train" | "dev" | "frameFiles">): Problem {
  const { recipe } = job;
  const labels = LabelSet.learn(job.train.flatMap(({ frames }) => frames));
  if (labels.roles.length === 0) throw new RolecastError("invalid-corpus", "the training corpus has no arguments");
  if (!job.train.some(({ words }) => words.some(hasHead))) {
    const remedy = "give it a corpus with heads and relations, such as CoNLL-U, or train a neural model";
    throw new RolecastError(
      "invalid-corpus",
      `the training corpus has no dependency trees, which dcrf needs; ${remedy}`,
    );
  }
  const parsed = parse(job.train, "train");
  const encoder = Encoder.learn(parsed, job.frameFiles, recipe);
  const [train, dev] = [parsed, parse(job.dev, "dev")].map((corpus) =>
    corpus.map(({ tree, frames }) => ({ tree, frames, words: encoder.describeWords(tree) })),
  );
  const counter = new FeatureCounter(encoder.settings.templates.length);
  const examples = train.map(({ tree, words, frames }) =>
    labels.example(encoder.observe(tree, words, frames, counter.lookup), frames),
  );
  const names = counter.keep(recipe.minCount, examples);
  const { structure, inference, trp } = recipe;
  const edges = learnEdgeFeatures(examples, recipe);
  const shape = { structure, inference, trp, labels: labels.labels.length, edgeFeatures: [...edges.keys()] };
  return { encoder, labels, names, examples, train, dev, ...layOut(examples, names, shape, recipe, edges) };
}
