import type { AnalyseOptions, Analyser, Analysis, HeadFrame, Task } from "../document/analysis.js";
import type { Word } from "../document/document.js";
import { RolecastError, throwIfAborted } from "../document/error.js";
import type { ModelFiles } from "../model/files.js";
import type { Batch } from "../tensor/program.js";
import type { Engine } from "../tensor/runtime.js";
import { groupByLength, joinBatches, siteBatch, sitesOf, wordBatch } from "./batches.js";
import { calibrated } from "./confidence.js";
import { coreGroups } from "./core-roles.js";
import { decodeFrame } from "./decode-frames.js";
import { SyntaxDecoder } from "./decode-syntax.js";
import { LabellingGraphs } from "./graphs.js";
import { decodeModel, hasRefiner, type NeuralModel } from "./model.js";

/** Positions in a batch: enough to fill the kernels, and few enough to stay in the cache. */
const BATCH_POSITIONS = { transformer: 512, bilstm: 800 };
/** Past so many padded positions, another batch is cheaper. It matters for a server's few sentences of mixed lengths. */
const MOST_PADDING = { transformer: 24, bilstm: 200 };
const LONGEST_SENTENCE = { transformer: 160, bilstm: 250 };

/** A sentence's length as the network sees it. */
export function networkLength({ pieces }: NeuralModel, words: readonly Word[]): number {
  return pieces?.count(words) ?? words.length;
}

/** Whether the encoder has positions for the whole sentence. */
export function isEncodable(model: NeuralModel, words: readonly Word[]): boolean {
  return (
    words.length > 0 && networkLength(model, words) <= (model.vocabulary.encoder?.positions ?? Number.POSITIVE_INFINITY)
  );
}

/** The analyser of Lyu et al. (2019). */
export class NeuralAnalyser implements Analyser {
  readonly needsSyntax: boolean;
  readonly findsPredicates: boolean;
  private readonly syntax?: SyntaxDecoder;

  private constructor(
    private readonly model: NeuralModel,
    private readonly graphs: LabellingGraphs,
  ) {
    this.syntax = model.pieces && new SyntaxDecoder(model, graphs);
    this.findsPredicates = this.syntax !== undefined;
    this.needsSyntax = !this.syntax && model.vocabulary.relations.size > 1;
  }

  static async create(model: NeuralModel, engine: Engine): Promise<NeuralAnalyser> {
    return new NeuralAnalyser(model, await LabellingGraphs.compile(engine, model));
  }

  fits(words: readonly Word[]): boolean {
    return (
      words.length <= LONGEST_SENTENCE[this.model.recipe.architecture] &&
      (words.length === 0 || isEncodable(this.model, words))
    );
  }

  async analyse(tasks: readonly Task[], options: AnalyseOptions = {}): Promise<Analysis[]> {
    const results: Analysis[] = tasks.map(({ words }) => ({ words, frames: [] }));
    const pending = [...tasks.keys()].filter(
      (index) => isEncodable(this.model, tasks[index].words) && (this.syntax || tasks[index].predicates?.length),
    );
    const lengthOf = (index: number): number => networkLength(this.model, tasks[index].words);
    const { architecture } = this.model.recipe;
    for (const group of groupByLength(pending, lengthOf, BATCH_POSITIONS[architecture], MOST_PADDING[architecture])) {
      // The runtime never returns to the event loop by itself, where a cancellation would arrive.
      if (options.signal) await new Promise((resolve) => setTimeout(resolve));
      throwIfAborted(options.signal);
      const analyses = await this.analyseBatch(
        group.map((index) => tasks[index]),
        options,
      );
      for (const [place, index] of group.entries()) results[index] = analyses[place];
    }
    return results;
  }

  dispose(): Promise<void> {
    return this.graphs.dispose();
  }

  private async analyseBatch(tasks: readonly Task[], options: AnalyseOptions): Promise<Analysis[]> {
    const { model } = this;
    let sentences = tasks.map(({ words }) => words);
    let batch = wordBatch(model, sentences);
    if (this.syntax) {
      batch = await this.graphs.run("words", batch);
      sentences = await this.syntax.complete(sentences, batch);
    }
    const { predicateLogits } = batch.values;
    const odds = (sentence: number, word: number): number => {
      const place = 2 * (sentence * batch.sizes.T + word);
      return predicateLogits[place + 1] - predicateLogits[place];
    };
    const predicates = tasks.map((task, b) => task.predicates ?? [...task.words.keys()].filter((t) => odds(b, t) > 0));
    const sites = sitesOf(model, sentences, predicates);
    const steps =
      sites.length === 0 || options.syntaxOnly
        ? []
        : await this.runSteps(siteBatch(model, batch, sites), options.steps);
    const groups = options.uniqueCoreRoles ? coreGroups(model.vocabulary.roles) : undefined;

    const analyses = sentences.map((words) => ({ words, frames: [] as HeadFrame[] }));
    for (const [p, site] of sites.entries()) {
      const { sentence, predicate } = site;
      const presence = tasks[sentence].predicates
        ? 1
        : calibrated(1 / (1 + Math.exp(-odds(sentence, predicate))), model.calibration?.predicate);
      const frames = (options.trace ? steps : steps.slice(-1)).map((step): HeadFrame => {
        const frame = decodeFrame(model, step, p, site, sentences[sentence], groups);
        return { ...frame, confidence: presence * (frame.confidence as number) };
      });
      const last = frames.at(-1) ?? { predicate, roleset: "", confidence: presence, arguments: [] };
      analyses[sentence].frames.push(options.trace ? { ...last, steps: frames } : last);
    }
    return analyses;
  }

  /** The batch with its scores after step 0, 1, ... T. */
  private async runSteps(sites: Batch, wanted?: number): Promise<Batch[]> {
    const refines = hasRefiner(this.model);
    const count = wanted ?? (refines ? this.model.recipe.refiner.steps : 0);
    if (count > 0 && !refines) {
      throw new RolecastError("invalid-argument", `steps is ${count}, but this model has no refiner; leave steps out`);
    }
    const base = await this.graphs.run("base", sites);
    if (count === 0) return [base];
    const values = { baseRoles: base.values.roleScores, baseSenses: base.values.senseScores };
    const steps = [joinBatches(await this.graphs.run("context", base), { values })];
    for (let t = 0; t < count; t++) steps.push(await this.graphs.run("step", steps[t]));
    return steps;
  }
}

export async function loadNeural(model: ModelFiles, engine: Engine): Promise<Analyser> {
  return NeuralAnalyser.create(decodeModel(model), engine);
}
