import type { AnalyseOptions, Analyser, Analysis, HeadFrame, Task } from "../document/analysis.js";
import type { Word } from "../document/document.js";
import { RolecastError, throwIfAborted } from "../document/error.js";
import { Evidence } from "../lexicon/inventory.js";
import type { ModelFiles } from "../model/files.js";
import { row } from "../structures/best-class.js";
import type { Batch } from "../tensor/program.js";
import type { Engine } from "../tensor/runtime.js";
import { groupByLength, type Predicate } from "./batches.js";
import { calibrated } from "./confidence.js";
import { Decoder, type PredicateScores, predicateScores } from "./decoder.js";
import { isForeignAuxiliary } from "./foreign-auxiliaries.js";
import { RoleField } from "./heads/field.js";
import { decodeNearest } from "./heads/nearest.js";
import { decodePredicate } from "./heads/predicates.js";
import { abilitiesOf, decodeModel, isEncodable, type NeuralModel } from "./model.js";
import { NetworkInputs } from "./network.js";
import { LabellingPrograms, type WordValues } from "./programs.js";

/** Positions in a batch: enough to fill the kernels, and few enough to stay in the cache. */
const BATCH_POSITIONS = { transformer: 512, bilstm: 800 };
/** Past so many padded positions, another batch is cheaper. It matters for a server's few sentences of mixed lengths. */
const MOST_PADDING = { transformer: 24, bilstm: 200 };
const LONGEST_SENTENCE = { transformer: 160, bilstm: 250 };
/** Pairs of a predicate and a word in one call, which bounds its memory. */
const MOST_PAIRS = 8000;
/** A predicate that the tree surely makes an auxiliary takes no arguments, so it skips the role network. */
const AUXILIARY_RELATIONS = ["aux", "aux:pass"];
const SURE = 0.999;

/** Lets a teacher add a predicate to those that it finds, and keep the scores behind each result. */
export interface Observer {
  alsoPredicate?(task: Task): number | undefined;
  /** `scores` hold the whole batch, of which the task's is number `sentence`. */
  words(task: Task, scores: WordValues, sentence: number, sizes: Batch["sizes"]): void;
  frame(frame: HeadFrame, scores: PredicateScores): void;
}

interface FoundPredicate extends Predicate {
  readonly presence: number;
}

/** The labeller of Lyu et al. (2019). */
export class NeuralAnalyser implements Analyser {
  readonly needsSyntax: boolean;
  readonly findsPredicates: boolean;
  private readonly inputs: NetworkInputs;
  private readonly decoder: Decoder;
  private readonly field?: RoleField;

  private constructor(
    readonly model: NeuralModel,
    private readonly programs: LabellingPrograms,
  ) {
    this.findsPredicates = abilitiesOf(model).parses;
    this.needsSyntax = !this.findsPredicates && model.vocabulary.relations.size > 1;
    this.inputs = new NetworkInputs(model);
    this.decoder = new Decoder(model);
    this.field = abilitiesOf(model).joins ? RoleField.of(model) : undefined;
  }

  static async create(model: NeuralModel, engine: Engine): Promise<NeuralAnalyser> {
    const programs = new LabellingPrograms(engine, model);
    await programs.ready();
    return new NeuralAnalyser(model, programs);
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
    const lengthOf = (index: number): number => model.encoder.length(tasks[index].words);
    const { architecture } = model.recipe;
    for (const group of groupByLength(pending, lengthOf, BATCH_POSITIONS[architecture], MOST_PADDING[architecture])) {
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

  dispose(): Promise<void> {
    return this.programs.dispose();
  }

  private async analyseBatch(
    tasks: readonly Task[],
    options: AnalyseOptions,
    observer?: Observer,
  ): Promise<Analysis[]> {
    const { inventory, vocabulary, calibration } = this.model;
    const given = tasks.map(({ words }) => words);
    const { batch, scores } = await this.programs.runWords(this.inputs.words(given));
    const { T } = batch.sizes;
    const sentences = scores ? this.decoder.words(given, T, scores) : given;
    const predicates = tasks.flatMap((task, sentence): FoundPredicate[] => {
      const words = sentences[sentence];
      if (scores) observer?.words(task, scores, sentence, batch.sizes);
      const chance = (word: number): number => (scores ? decodePredicate(scores.predicates, sentence * T + word) : 1);
      const added = observer?.alsoPredicate?.(task);
      const isLikely = (word: number): boolean =>
        chance(word) > 0.5 && !isForeignAuxiliary(this.model.recipe, words[word]);
      const found = task.predicates ?? [...words.keys()].filter((word) => isLikely(word) || word === added);
      return found.map((word) => {
        const presence = task.predicates ? 1 : calibrated(chance(word), calibration?.predicate);
        const candidates = inventory.candidates(words, word);
        const logits = candidates.length === 0 && scores?.nearest;
        const guess = logits && decodeNearest(this.model, row(logits, sentence * T + word, vocabulary.senses.size));
        if (guess) candidates.push({ roleset: guess.roleset, evidence: Evidence.alias });
        return { sentence, word, candidates, presence: guess ? presence * guess.chance : presence };
      });
    });
    const scored: PredicateScores[][] = [];
    const most = Math.ceil(MOST_PAIRS / T);
    for (let first = 0; first < predicates.length && !options.syntaxOnly; first += most)
      scored.push(...(await this.scoresOf(batch, sentences, predicates.slice(first, first + most), options)));
    let next = 0;
    return sentences.map((words, sentence) => {
      const first = next;
      while (predicates[next]?.sentence === sentence) next++;
      const own = predicates.slice(first, next);
      const frames = options.syntaxOnly
        ? own.map(({ word, presence }) => ({ predicate: word, roleset: "", confidence: presence, arguments: [] }))
        : this.framesOf(words, own, scored.slice(first, next), options, observer);
      return { words, frames };
    });
  }

  /** One sentence's frames, from each predicate's scores by step. The field, where there is one, is a last step. */
  private framesOf(
    words: readonly Word[],
    predicates: readonly FoundPredicate[],
    scored: readonly (readonly PredicateScores[])[],
    options: AnalyseOptions,
    observer?: Observer,
  ): HeadFrame[] {
    const field = options.steps === 0 ? undefined : this.field;
    const joined = field?.joined(
      words,
      predicates.map(({ word }, q) => ({ ...(scored[q].at(-1) as PredicateScores), predicate: word })),
    );
    return predicates.map((predicate, q) => {
      const decode = (scores: PredicateScores): HeadFrame => {
        const frame = this.decoder.frame(words, predicate, predicate.presence, scores, options);
        observer?.frame(frame, scores);
        return frame;
      };
      const byStep = joined ? [...scored[q], joined[q]] : scored[q];
      if (!options.trace) return decode(byStep[byStep.length - 1]);
      const steps = byStep.map(decode);
      return { ...steps[steps.length - 1], steps };
    });
  }

  /** Each predicate's scores after the last step or, with `trace`, after every step. */
  private async scoresOf(
    words: Batch,
    sentences: readonly (readonly Word[])[],
    predicates: readonly FoundPredicate[],
    options: AnalyseOptions,
  ): Promise<PredicateScores[][]> {
    const { refines, joins } = abilitiesOf(this.model);
    const { steps: wanted = this.programs.usualSteps, trace = false } = options;
    if (wanted > 0 && !refines && !joins) {
      throw new RolecastError("invalid-argument", `steps is ${wanted}, but this model has no refiner; leave steps out`);
    }
    const steps = refines ? wanted : 0;
    const { relations } = this.model.vocabulary;
    const isAuxiliary = ({ sentence, word }: Predicate): boolean => {
      const first = (sentence * words.sizes.T + word) * relations.size;
      const chances = AUXILIARY_RELATIONS.map((name) => words.values.softRelations?.[first + relations.id(name)] ?? 0);
      return Math.max(...chances) > SURE;
    };
    const withRoles = [...predicates.keys()].filter((q) => !isAuxiliary(predicates[q]));
    // The runtime wants no empty axis.
    const batch = this.inputs.frames(words, predicates, withRoles.length > 0 ? withRoles : [0]);
    const values = await this.programs.runFrames(batch, steps, trace);
    const kept = trace ? Array.from({ length: steps + 1 }, (_, step) => step) : [steps];
    return predicates.map(({ sentence }, q) =>
      kept.map((step) =>
        predicateScores(values, batch.sizes, [q, withRoles.indexOf(q)], sentences[sentence].length, step),
      ),
    );
  }
}

export async function loadNeural(model: ModelFiles, engine: Engine): Promise<Analyser> {
  return NeuralAnalyser.create(decodeModel(model), engine);
}
