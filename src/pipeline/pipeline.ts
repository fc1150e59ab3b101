import type { PlacedFrame } from "../document/analysis.js";
import type { Document, Sentence, Warning } from "../document/document.js";
import { RolecastError, throwIfAborted } from "../document/error.js";
import type { RolesetEntry } from "../document/rolesets.js";
import type { Manifest } from "../model/manifest.js";
import { languageCheck } from "../text/language.js";
import type { Failure, Input, Inputs, Labeler, LabelOptions } from "./api.js";
import { checkInputs, checkLabelOptions, wrongArgument } from "./arguments.js";
import { batches } from "./batches.js";
import { FrameBuilder } from "./frames.js";
import { type Host, type LoadedModel, loadModel } from "./model.js";
import { type GivenSentence, idOf, placeOf, readingError, sizeOf, toRequest } from "./request.js";
import { type AnalysedSentence, Stages } from "./stages.js";

/** The most words that a call gives the model before other calls have a turn. */
const TURN_WORDS = 8000;

/** An input on its way through the model. */
interface Work {
  readonly input: unknown;
  readonly text: string;
  readonly given: readonly GivenSentence[];
  /** Each sentence after each step that was asked for: all of them in a trace, else the last. */
  readonly done: Sentence[][];
  readonly warnings: Warning[];
}

/** An input's documents, one a step, or why it has none. */
type Outcome = Document[] | RolecastError;

function afterStep(frame: PlacedFrame, step: number): PlacedFrame {
  const then = frame.steps?.[step];
  return then && step < (frame.steps?.length ?? 0) - 1
    ? { ...then, boundaries: then.boundaries ?? frame.boundaries }
    : frame;
}

function settled(outcome: Outcome, input: unknown): Document | Failure {
  return Array.isArray(outcome)
    ? outcome[0]
    : { ...idOf(input), error: { code: outcome.code, message: outcome.message } };
}

function orThrow(outcome: Outcome): Document[] {
  if (Array.isArray(outcome)) return outcome;
  throw outcome;
}

export class Pipeline implements Labeler {
  readonly manifest: Manifest;
  readonly #stages: Stages;
  readonly #frames: FrameBuilder;
  readonly #checkLanguage: (text: string) => Warning | undefined;
  readonly #calls: Set<Promise<unknown>> = new Set();
  /** Settles when the model is free. */
  #queue: Promise<unknown> = Promise.resolve();
  #disposal?: Promise<void>;

  constructor(model: LoadedModel, open: (name: string) => Promise<LoadedModel>, rolesets?: readonly RolesetEntry[]) {
    this.manifest = model.manifest;
    this.#stages = new Stages(model, open);
    this.#frames = new FrameBuilder(model.manifest.auxiliaries, rolesets);
    this.#checkLanguage = languageCheck(model.manifest.language);
  }

  async label(input: Input, options: LabelOptions = {}): Promise<Document> {
    return orThrow((await this.#call([input], options))[0])[0];
  }

  async trace(input: Input, options: LabelOptions = {}): Promise<Document[]> {
    return orThrow((await this.#call([input], options, true))[0]);
  }

  async labelSettled(inputs: readonly Input[], options: LabelOptions = {}): Promise<(Document | Failure)[]> {
    if (!Array.isArray(inputs)) throw wrongArgument("inputs", "a list", inputs, "one text goes to label()");
    const own = [...inputs];
    return (await this.#call(own, options)).map((outcome, index) => settled(outcome, own[index]));
  }

  stream(inputs: Inputs, options: LabelOptions = {}): AsyncGenerator<Document> {
    return this.#stream(inputs, options, (outcome) => orThrow(outcome)[0]);
  }

  streamSettled(inputs: Inputs, options: LabelOptions = {}): AsyncGenerator<Document | Failure> {
    return this.#stream(inputs, options, settled);
  }

  dispose(): Promise<void> {
    this.#disposal ??= Promise.allSettled(this.#calls).then(() => this.#stages.dispose());
    return this.#disposal;
  }

  async *#stream<Result>(
    inputs: Inputs,
    options: LabelOptions,
    result: (outcome: Outcome, input: Input) => Result,
  ): AsyncGenerator<Result> {
    checkInputs(inputs);
    this.#checkCall(options);
    for await (const batch of batches(inputs, sizeOf, options.signal)) {
      for (const [index, outcome] of (await this.#call(batch, options)).entries()) {
        throwIfAborted(options.signal);
        yield result(outcome, batch[index]);
      }
    }
  }

  #checkCall(options: LabelOptions): void {
    checkLabelOptions(options);
    if (this.#disposal) throw new RolecastError("disposed", "the labeler has been disposed of; load another");
    throwIfAborted(options.signal);
  }

  async #call(inputs: readonly unknown[], options: LabelOptions, trace: boolean = false): Promise<Outcome[]> {
    this.#checkCall(options);
    const call = this.#run(inputs, options, trace);
    this.#calls.add(call);
    try {
      return await call;
    } finally {
      this.#calls.delete(call);
    }
  }

  async #run(inputs: readonly unknown[], options: LabelOptions, trace: boolean): Promise<Outcome[]> {
    const works: (Work | RolecastError)[] = [];
    for (const input of inputs) works.push(readingError(input) ?? (await this.#prepare(input, options)));

    let turn: [Work, number][] = [];
    let words = 0;
    for (const work of works) {
      if (work instanceof RolecastError) continue;
      for (const [index, { tokens }] of work.given.entries()) {
        if (tokens.length === 0) continue;
        turn.push([work, index]);
        words += tokens.length;
        if (words < TURN_WORDS) continue;
        await this.#takeTurn(turn, options, trace);
        [turn, words] = [[], 0];
      }
    }
    if (turn.length > 0) await this.#takeTurn(turn, options, trace);
    throwIfAborted(options.signal);
    return works.map((work) => (work instanceof RolecastError ? work : this.#documents(work)));
  }

  async #prepare(input: unknown, options: LabelOptions): Promise<Work | RolecastError> {
    const attempt = <Value>(step: () => Value): Value | RolecastError => {
      try {
        return step();
      } catch (error) {
        if (error instanceof RolecastError) return new RolecastError(error.code, error.message, placeOf(input));
        throw error;
      }
    };
    const request = attempt(() => toRequest(input, options));
    if (request instanceof RolecastError) return request;
    const splitter = await this.#stages.splitterFor(request);
    return attempt(() => {
      const given = this.#stages.sentencesOf(request, splitter);
      const warning = this.#checkLanguage(request.text);
      const done = given.map(({ tokens }) => [{ tokens, frames: [] }]);
      return { input, text: request.text, given, done, warnings: warning ? [warning] : [] };
    });
  }

  /** Runs some sentences through the model once it is free, and files the results with their inputs. */
  async #takeTurn(turn: readonly [Work, number][], options: LabelOptions, trace: boolean): Promise<void> {
    const { steps, uniqueCoreRoles, signal, auxiliaries = true } = options;
    // A model may compute without ever yielding, and whatever is to fire the signal needs the event loop.
    if (signal) await new Promise((resolve) => setTimeout(resolve));
    const sentences = turn.map(([work, index]) => work.given[index]);
    const analysing = this.#queue.then((): Promise<AnalysedSentence[]> => {
      throwIfAborted(signal);
      return this.#stages.analyse(sentences, { steps, uniqueCoreRoles, trace, signal });
    });
    this.#queue = analysing.then(
      () => {},
      () => {},
    );
    (await analysing).forEach(({ tokens, frames, windowed }, at) => {
      const [work, index] = turn[at];
      const stepwise = trace
        ? frames[0]?.steps?.map((_, step) => frames.map((frame) => afterStep(frame, step)))
        : undefined;
      work.done[index] = (stepwise ?? [frames]).map((own) =>
        this.#frames.sentence(work.text, tokens, own, auxiliaries),
      );
      if (!windowed) return;
      const message = `a sentence of ${tokens.length} words was labelled in overlapping windows, so arguments far from their predicate may be missing`;
      work.warnings.push({ code: "long-sentence", message });
    });
  }

  #documents({ input, text, done, warnings }: Work): Document[] {
    const model = `${this.manifest.name}@${this.manifest.version}`;
    const longest = done.reduce<readonly unknown[]>(
      (most, steps) => (steps.length > most.length ? steps : most),
      [undefined],
    );
    return longest.map((_, step) => {
      const sentences = done.map((steps) => steps[Math.min(step, steps.length - 1)]);
      return Object.assign(idOf(input), { model, text, sentences }, warnings.length > 0 ? { warnings } : undefined);
    });
  }
}

export interface OpenOptions {
  readonly signal?: AbortSignal;
  /** The frame files' rolesets, for descriptions. */
  readonly rolesets?: readonly RolesetEntry[];
}

/** Loads a model in any environment. */
export async function openLabeler(name: string, host: Host, { signal, rolesets }: OpenOptions = {}): Promise<Labeler> {
  throwIfAborted(signal);
  const model = await loadModel(name, host);
  if (signal?.aborted) await model.analyser.dispose();
  throwIfAborted(signal);
  return new Pipeline(model, (parser) => loadModel(parser, host), rolesets);
}
