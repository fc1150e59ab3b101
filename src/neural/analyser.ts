import type { AnalyseOptions, Analyser, Analysis, Task } from "../document/analysis.js";
import type { Word } from "../document/document.js";
import { throwIfAborted } from "../document/error.js";
import type { ModelFiles } from "../model/files.js";
import type { Batch } from "../tensor/program.js";
import type { Engine } from "../tensor/runtime.js";
import { groupByLength } from "./batches.js";
import { Decoder } from "./decoder.js";
import { predicatesOf } from "./find-predicates.js";
import { FrameLabeller, type FrameObserver } from "./frame-labeller.js";
import { withStates } from "./heads/mentions.js";
import { MentionFinder } from "./mention-finder.js";
import { abilitiesOf, decodeModel, isEncodable, type NeuralModel } from "./model.js";
import { NetworkInputs } from "./network.js";
import { LabellingPrograms, type WordValues } from "./programs.js";

/** Positions in a batch: enough to fill the kernels, and few enough to stay in the cache. */
const BATCH_POSITIONS = { transformer: 512, bilstm: 800 };
/** Past so many padded positions, another batch is cheaper. It matters for a server's few sentences of mixed lengths. */
const MOST_PADDING = { transformer: 24, bilstm: 200 };
const LONGEST_SENTENCE = { transformer: 160, bilstm: 250 };

/** Items in the batches in which the model reads their words fastest. */
export function labellingGroups<Item>(
  { encoder, recipe: { architecture } }: NeuralModel,
  items: readonly Item[],
  wordsOf: (item: Item) => readonly Word[],
): Item[][] {
  const lengthOf = (item: Item): number => encoder.length(wordsOf(item));
  return groupByLength(items, lengthOf, BATCH_POSITIONS[architecture], MOST_PADDING[architecture]);
}

/** Lets a teacher add a predicate to those that it finds, and keep the scores behind each result. */
export interface Observer extends FrameObserver {
  alsoPredicate?(task: Task): number | undefined;
  /** `scores` hold the whole batch, of which the task's is number `sentence`. */
  words(task: Task, scores: WordValues, sentence: number, sizes: Batch["sizes"]): void;
}

/** The labeller of Lyu et al. (2019). */
export class NeuralAnalyser implements Analyser {
  readonly needsSyntax: boolean;
  readonly findsPredicates: boolean;
  private readonly inputs: NetworkInputs;
  private readonly decoder: Decoder;
  private readonly frames: FrameLabeller;

  private constructor(
    readonly model: NeuralModel,
    private readonly programs: LabellingPrograms,
    private readonly mentions?: MentionFinder,
  ) {
    this.findsPredicates = abilitiesOf(model).parses;
    this.needsSyntax = !this.findsPredicates && model.vocabulary.relations.size > 1;
    this.inputs = new NetworkInputs(model);
    this.decoder = new Decoder(model);
    this.frames = new FrameLabeller(model, programs, this.inputs, this.decoder);
  }

  static async create(model: NeuralModel, engine: Engine): Promise<NeuralAnalyser> {
    const { entities } = model;
    const programs = new LabellingPrograms(engine, model, entities?.settings.layers);
    await programs.ready();
    const { stateSizes } = programs;
    return new NeuralAnalyser(
      model,
      programs,
      entities && stateSizes && (await MentionFinder.create(engine, entities, stateSizes)),
    );
  }

  fits(words: readonly Word[]): boolean {
    return (
      words.length <= LONGEST_SENTENCE[this.model.recipe.architecture] &&
      (words.length === 0 || isEncodable(this.model, words))
    );
  }

  async analyse(tasks: readonly Task[], options: AnalyseOptions = {}, observer?: Observer): Promise<Analysis[]> {
    const { model } = this;
    const results: Analysis[] = tasks.map(({ words }) => ({ words, frames: [] }));
    const pending = [...tasks.keys()].filter(
      (index) => isEncodable(model, tasks[index].words) && (this.findsPredicates || tasks[index].predicates?.length),
    );
    for (const group of labellingGroups(model, pending, (index) => tasks[index].words)) {
      // The runtime never returns to the event loop by itself, where a cancellation would arrive.
      if (options.signal) await new Promise((resolve) => setTimeout(resolve));
      throwIfAborted(options.signal);
      const analyses = await this.analyseBatch(
        group.map((index) => tasks[index]),
        options,
        observer,
      );
      for (const [place, index] of group.entries()) results[index] = analyses[place];
    }
    return results;
  }

  async dispose(): Promise<void> {
    await this.programs.dispose();
    await this.mentions?.dispose();
  }

  private async analyseBatch(
    tasks: readonly Task[],
    options: AnalyseOptions,
    observer?: Observer,
  ): Promise<Analysis[]> {
    const given = tasks.map(({ words }) => words);
    const { batch, scores } = await this.programs.runWords(this.inputs.words(given));
    const { T } = batch.sizes;
    const sentences = scores ? this.decoder.words(given, T, scores) : given;
    const predicates = tasks.flatMap((task, sentence) => {
      if (scores) observer?.words(task, scores, sentence, batch.sizes);
      const scored = { words: sentences[sentence], sentence, T, scores };
      return predicatesOf(this.model, scored, task.predicates, observer?.alsoPredicate?.(task));
    });
    const frames = await this.frames.label(batch, sentences, predicates, options, observer);
    const mentions =
      options.mentions && scores?.read && (await this.mentions?.find(withStates(sentences, scores.read)));
    return sentences.map((words, at) => ({ words, frames: frames[at], ...(mentions && { mentions: mentions[at] }) }));
  }
}

export async function loadNeural(model: ModelFiles, engine: Engine): Promise<Analyser> {
  return NeuralAnalyser.create(decodeModel(model), engine);
}
