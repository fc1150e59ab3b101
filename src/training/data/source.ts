import { Random } from "../../document/random.js";
import type { NeuralModel } from "../../neural/model.js";
import type { SourceSettings } from "../../neural/recipe.js";
import type { Example } from "../../neural/targets.js";
import type { Stage } from "../neural/checkpoint.js";
import type { OtherLanguages } from "../splitter/train.js";

/** One epoch's call on a source. What it gives depends on nothing else, so a run can resume. */
export interface Draw {
  readonly stage: Stage;
  /** From one. */
  readonly epoch: number;
  /** About how many words to give. */
  readonly words: number;
  /** The model in training, as it stands. */
  readonly learner: NeuralModel;
}

/** Sentences to learn from. */
export interface Source {
  readonly settings: SourceSettings;
  /** Its sentences, where people annotated them and they are not the training corpus's; their labels join the vocabulary. */
  readonly annotated?: readonly Example[];
  /** Its corpora in languages other than the training corpus's, by tag. They teach the splitter too. */
  readonly languages?: OtherLanguages["corpora"];
  /** Sentences like those that the model will be given, where the training corpus may be too small to show that. */
  readonly typical?: readonly Example[];
  /** The roleset of each sentence that is annotated for one. */
  readonly rolesets?: readonly string[];
  draw(draw: Draw): Promise<readonly Example[]>;
}

export const countWords = (sentences: readonly { readonly words: readonly unknown[] }[]): number =>
  sentences.reduce((sum, { words }) => sum + words.length, 0);

/**
 * An epoch's run of items, which goes on where the last one ended and starts again at the end. The refiner starts from
 * the other end, so that it meets what the base has not seen.
 */
export function runOf<Item>(
  items: readonly Item[],
  allWords: number,
  { stage, epoch, words }: Omit<Draw, "learner">,
): Item[] {
  const count = Math.max(1, Math.round((items.length * words) / allWords));
  if (count === items.length) return [...items];
  return Array.from({ length: count }, (_, index) => {
    const place = ((epoch - 1) * count + index) % items.length;
    return items[stage === "base" ? place : items.length - 1 - place];
  });
}

export function corpusSource(settings: SourceSettings, examples: readonly Example[]): Source {
  const ordered = settings.weight === 1 && !settings.path ? examples : new Random("corpus").shuffled(examples);
  const marked = settings.partial ? ordered.map((example) => ({ ...example, partial: true })) : ordered;
  return {
    settings,
    annotated: settings.path ? marked : undefined,
    draw: async (draw) => runOf(marked, countWords(marked), draw),
  };
}

/** The sources that a stage learns from. */
export function sourcesOf(sources: readonly Source[], stage: Stage): Source[] {
  return sources.filter(({ settings }) => settings.weight > 0 && (settings.stage ?? stage) === stage);
}

/** What the model will be given to label: the training corpus, those of its other languages, and its rehearsal. */
export function typicalInput(train: readonly Example[], sources: readonly Source[]): Example[] {
  return [
    ...train,
    ...sources.flatMap(({ languages, annotated, typical = [] }) => (languages && annotated) || typical),
  ];
}

/** Whether the second stage learns from text that the base has not seen. Its errors there are real, and need no noise. */
export const isUnseen = (sources: readonly Source[]): boolean =>
  sourcesOf(sources, "refine").every(({ settings }) => settings.kind === "text");

/** An epoch's examples, each marked with the heads that its source teaches. A weight of 1 is `draw.words`. */
export async function drawMix(sources: readonly Source[], draw: Draw): Promise<Example[]> {
  const mix: Example[] = [];
  for (const source of sourcesOf(sources, draw.stage)) {
    const { weight, heads } = source.settings;
    for (const example of await source.draw({ ...draw, words: weight * draw.words }))
      mix.push(heads ? { ...example, heads } : example);
  }
  return mix;
}
