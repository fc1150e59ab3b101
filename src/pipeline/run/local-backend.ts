import type { Linker } from "../../discourse/entities/index.js";
import type { MentionHead } from "../../document/analysis.js";
import type { LabelledSentence, Warning } from "../../document/document.js";
import { throwIfAborted } from "../../document/error.js";
import type { RolesetEntry } from "../../document/rolesets.js";
import type { Manifest } from "../../model/manifest.js";
import type { LoadedModel } from "../load/model.js";
import type { Backend, Labelled, Refusal, RunOptions } from "./backend.js";
import { FrameBuilder } from "./frames.js";
import { type Prepared, Preparer, wordsIn } from "./prepare.js";
import type { Request } from "./request.js";
import { type AnalysedSentence, Stages } from "./stages.js";

/** The most words that a call gives the model before other calls have a turn, or before it tells its progress. */
const TURN_WORDS = { usual: 8000, watched: 500 };

/** A request on its way through the model. */
interface Work extends Labelled {
  readonly given: Prepared;
  readonly sentences: LabelledSentence[][];
  readonly heads: (readonly MentionHead[])[];
  readonly warnings: Warning[];
}

/** Sentences that go through the model together, each as its request and its number there. */
type Turn = readonly (readonly [Work, number])[];

function* turnsOf(works: readonly Work[], most: number): Generator<[Turn, words: number]> {
  let turn: [Work, number][] = [];
  let words = 0;
  for (const work of works) {
    for (const [index, { tokens }] of work.given.sentences.entries()) {
      turn.push([work, index]);
      words += tokens.length;
      if (words < most) continue;
      yield [turn, words];
      [turn, words] = [[], 0];
    }
  }
  if (turn.length > 0) yield [turn, words];
}

/** Runs a model on the calling thread. */
export class LocalBackend implements Backend {
  readonly manifest: Manifest;
  readonly linker?: Linker;
  readonly readAhead: number = 0;
  readonly preparer: Preparer;
  private readonly stages: Stages;
  private readonly frames: FrameBuilder;
  /** Settles when the model is free. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(model: LoadedModel, open: (name: string) => Promise<LoadedModel>, rolesets?: readonly RolesetEntry[]) {
    this.manifest = model.manifest;
    this.linker = model.linker;
    this.stages = new Stages(model, open);
    this.preparer = new Preparer(model, () => this.stages.loadParser());
    this.frames = new FrameBuilder(model.manifest.auxiliaries, rolesets);
  }

  async label(requests: readonly Request[], options: RunOptions): Promise<(Labelled | Refusal)[]> {
    const prepared: (Prepared | Refusal)[] = [];
    for (const request of requests) prepared.push(await this.preparer.prepare(request));
    return this.labelPrepared(prepared, options);
  }

  async labelPrepared(all: readonly (Prepared | Refusal)[], options: RunOptions): Promise<(Labelled | Refusal)[]> {
    const results = all.map((given): Work | Refusal =>
      "code" in given ? given : { given, sentences: [], heads: [], warnings: [...given.warnings] },
    );
    const works = results.filter((result) => "given" in result);
    const { onProgress } = options;
    const total = works.reduce((sum, { given }) => sum + wordsIn(given.sentences), 0);
    let done = 0;
    for (const [turn, words] of turnsOf(works, onProgress ? TURN_WORDS.watched : TURN_WORDS.usual)) {
      await this.takeTurn(turn, options);
      done += words;
      onProgress?.({ done, total });
    }
    return results;
  }

  dispose(): Promise<void> {
    return this.stages.dispose();
  }

  /** Runs some sentences through the model once it is free, and files the results with their requests. */
  private async takeTurn(turn: Turn, options: RunOptions): Promise<void> {
    const { steps, uniqueCoreRoles, signal, trace, entities = true } = options;
    // A model may compute without ever yielding, and whatever is to fire the signal needs the event loop.
    if (signal) await new Promise((resolve) => setTimeout(resolve));
    const sentences = turn.map(([work, index]) => work.given.sentences[index]);
    const mentions = entities && this.linker !== undefined;
    const analysing = this.queue.then((): Promise<AnalysedSentence[]> => {
      throwIfAborted(signal);
      return this.stages.analyse(sentences, { steps, uniqueCoreRoles, trace, mentions, signal });
    });
    this.queue = analysing.then(
      () => {},
      () => {},
    );
    const analysed = await analysing;
    const build = await this.frames.builder(options);
    for (const [at, sentence] of analysed.entries()) {
      const [work, index] = turn[at];
      work.sentences[index] = build(work.given.text, sentence);
      work.heads[index] = sentence.mentions ?? [];
      if (!sentence.windowed) continue;
      const { tokens } = sentence;
      const message = `a sentence of ${tokens.length} words was labelled in overlapping windows, so arguments far from their predicate may be missing`;
      work.warnings.push({ code: "long-sentence", message, start: tokens[0].start });
    }
  }
}
