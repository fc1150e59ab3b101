import type { PlacedFrame } from "../../document/analysis.js";
import type { LabelledSentence, Warning } from "../../document/document.js";
import { RolecastError, throwIfAborted } from "../../document/error.js";
import type { RolesetEntry } from "../../document/rolesets.js";
import type { Manifest } from "../../model/manifest.js";
import { detectLanguage, primarySubtag } from "../../text/detect-language.js";
import { languageCheck } from "../../text/language.js";
import type { Splitter } from "../../text/splitter/splitter.js";
import { type Host, type LoadedModel, loadModel } from "../load/model.js";
import type { Backend, Labelled, Refusal, RunOptions } from "./backend.js";
import { FrameBuilder } from "./frames.js";
import type { GivenSentence, Request } from "./request.js";
import { type AnalysedSentence, Stages } from "./stages.js";

/** The most words that a call gives the model before other calls have a turn. */
const TURN_WORDS = 8000;

/** A request that is split into sentences, and that the model can label. */
export interface Prepared {
  readonly text: string;
  readonly sentences: readonly GivenSentence[];
  readonly warnings: readonly Warning[];
}

/** A request on its way through the model. */
interface Work extends Prepared {
  /** Each sentence after each step that was asked for. */
  readonly done: LabelledSentence[][];
  readonly warnings: Warning[];
}

function afterStep(frame: PlacedFrame, step: number): PlacedFrame {
  const then = frame.steps?.[step];
  return then && step < (frame.steps?.length ?? 0) - 1
    ? { ...then, boundaries: then.boundaries ?? frame.boundaries }
    : frame;
}

function finished({ done, warnings }: Work): Labelled {
  const length = done.reduce((most, steps) => Math.max(most, steps.length), 1);
  return {
    steps: Array.from({ length }, (_, step) => done.map((steps) => steps[Math.min(step, steps.length - 1)])),
    warnings,
  };
}

/** Only a splitter of many languages needs to know. */
async function languageToSplit({ text, language }: Request, splitter?: Splitter): Promise<string | undefined> {
  if (!splitter?.languages.length) return undefined;
  return language ? primarySubtag(language) : detectLanguage(text, splitter.languages);
}

/** Runs a model on the calling thread. */
export class LocalBackend implements Backend {
  readonly manifest: Manifest;
  readonly readAhead: number = 0;
  private readonly stages: Stages;
  private readonly frames: FrameBuilder;
  private readonly checkLanguage: ReturnType<typeof languageCheck>;
  /** Settles when the model is free. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(model: LoadedModel, open: (name: string) => Promise<LoadedModel>, rolesets?: readonly RolesetEntry[]) {
    this.manifest = model.manifest;
    this.stages = new Stages(model, open);
    this.frames = new FrameBuilder(model.manifest.auxiliaries, rolesets);
    this.checkLanguage = languageCheck(model.manifest.language);
  }

  async label(requests: readonly Request[], options: RunOptions): Promise<(Labelled | Refusal)[]> {
    const prepared: (Prepared | Refusal)[] = [];
    for (const request of requests) prepared.push(await this.prepare(request));
    return this.labelPrepared(prepared, options);
  }

  async prepare(request: Request): Promise<Prepared | Refusal> {
    const splitter = await this.stages.splitterFor(request);
    try {
      const language = request.sentences ? undefined : await languageToSplit(request, splitter);
      const { sentences, warnings } = this.stages.sentencesOf({ ...request, language }, splitter);
      const foreign = await this.checkLanguage(request.text, splitter, request.language);
      return { text: request.text, sentences, warnings: foreign ? [foreign, ...warnings] : warnings };
    } catch (error) {
      if (error instanceof RolecastError) return { code: error.code, message: error.message };
      throw error;
    }
  }

  async labelPrepared(all: readonly (Prepared | Refusal)[], options: RunOptions): Promise<(Labelled | Refusal)[]> {
    const works = all.map((one): Work | Refusal =>
      "code" in one ? one : { ...one, done: [], warnings: [...one.warnings] },
    );
    let turn: [Work, number][] = [];
    let words = 0;
    for (const work of works) {
      if ("code" in work) continue;
      for (const [index, { tokens }] of work.sentences.entries()) {
        if (tokens.length === 0) work.done[index] = [this.frames.sentence(work.text, tokens, [], true)];
        else turn.push([work, index]);
        words += tokens.length;
        if (words < TURN_WORDS) continue;
        await this.takeTurn(turn, options);
        [turn, words] = [[], 0];
      }
    }
    if (turn.length > 0) await this.takeTurn(turn, options);
    return works.map((work) => ("code" in work ? work : finished(work)));
  }

  dispose(): Promise<void> {
    return this.stages.dispose();
  }

  /** Runs some sentences through the model once it is free, and files the results with their requests. */
  private async takeTurn(turn: readonly [Work, number][], options: RunOptions): Promise<void> {
    const { steps, uniqueCoreRoles, signal, trace, describe, auxiliaries = true } = options;
    // A model may compute without ever yielding, and whatever is to fire the signal needs the event loop.
    if (signal) await new Promise((resolve) => setTimeout(resolve));
    const sentences = turn.map(([work, index]) => work.sentences[index]);
    const analysing = this.queue.then((): Promise<AnalysedSentence[]> => {
      throwIfAborted(signal);
      return this.stages.analyse(sentences, { steps, uniqueCoreRoles, trace, signal });
    });
    this.queue = analysing.then(
      () => {},
      () => {},
    );
    const analysed = await analysing;
    const meanings = describe ? await import("../../lexicon/meanings.js") : undefined;
    analysed.forEach(({ tokens, frames, windowed }, at) => {
      const [work, index] = turn[at];
      const stepwise = trace
        ? frames[0]?.steps?.map((_, step) => frames.map((frame) => afterStep(frame, step)))
        : undefined;
      const built = (stepwise ?? [frames]).map((own) => this.frames.sentence(work.text, tokens, own, auxiliaries));
      work.done[index] = meanings?.withMeanings({ text: work.text, sentences: built }).sentences ?? built;
      if (!windowed) return;
      const message = `a sentence of ${tokens.length} words was labelled in overlapping windows, so arguments far from their predicate may be missing`;
      work.warnings.push({ code: "long-sentence", message, start: tokens[0].start });
    });
  }
}

export interface OpenOptions {
  readonly signal?: AbortSignal;
  /** The frame files' rolesets, for descriptions. */
  readonly rolesets?: readonly RolesetEntry[];
}

/** A parser that is named by a relative path stands beside the model's folder, on disk or on a server. */
function parserOf(model: string, parser: string): string {
  return /^\.\.?\//.test(parser) ? `${model.replace(/[\\/](manifest\.json)?$/, "")}/${parser}` : parser;
}

/** Loads a model in any environment. */
export async function openLocalBackend(name: string, host: Host, options: OpenOptions = {}): Promise<LocalBackend> {
  const { signal, rolesets } = options;
  throwIfAborted(signal);
  const model = await loadModel(name, host);
  if (signal?.aborted) await model.analyser.dispose();
  throwIfAborted(signal);
  return new LocalBackend(model, (parser) => loadModel(parserOf(name, parser), host), rolesets);
}
