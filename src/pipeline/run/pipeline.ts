import { DocumentStage } from "../../discourse/stage.js";
import type { LabelledDocument, Warning } from "../../document/document.js";
import { RolecastError, throwIfAborted } from "../../document/error.js";
import type { Manifest } from "../../model/manifest.js";
import type { Failure, Input, Inputs, Labeler, LabelOptions } from "../api.js";
import { checkInputs, wrongArgument } from "../arguments.js";
import { checkLabelOptions } from "../label-options.js";
import type { Backend, Labelled, Refusal } from "./backend.js";
import { batches } from "./batches.js";
import { type Draft, gather, type Outcome } from "./gather.js";
import { readAhead } from "./read-ahead.js";
import { inputWarnings, originOf, placeOf, type Request, readingError, sizeOf, toRequest } from "./request.js";

function settled({ input, result }: Outcome): LabelledDocument | Failure {
  if (!(result instanceof RolecastError)) return result[0];
  const { id } = originOf(input);
  return { ...(id !== undefined && { id }), error: { code: result.code, message: result.message } };
}

function orThrow({ result }: Outcome): LabelledDocument[] {
  if (result instanceof RolecastError) throw result;
  return [...result];
}

const placed = ({ code, message }: Refusal, input: unknown): RolecastError =>
  new RolecastError(code, message, placeOf(input));

/** Checks inputs, hands them in batches to wherever the model runs, and takes the answers through the document stage. */
export class Pipeline implements Labeler<LabelledDocument> {
  readonly manifest: Manifest;
  readonly #backend: Backend;
  readonly #defaults: Pick<LabelOptions, "describe">;
  readonly #calls: Set<Promise<unknown>> = new Set();
  #disposal?: Promise<void>;

  constructor(backend: Backend, defaults: Pick<LabelOptions, "describe"> = {}) {
    this.manifest = backend.manifest;
    this.#backend = backend;
    this.#defaults = defaults;
  }

  async label(input: Input, options: LabelOptions = {}): Promise<LabelledDocument> {
    return orThrow((await this.#list([input], options))[0])[0];
  }

  async trace(input: Input, options: LabelOptions = {}): Promise<LabelledDocument[]> {
    return orThrow((await this.#list([input], options, true))[0]);
  }

  async labelSettled(inputs: readonly Input[], options: LabelOptions = {}): Promise<(LabelledDocument | Failure)[]> {
    if (!Array.isArray(inputs)) throw wrongArgument("inputs", "a list", inputs, "one text goes to label()");
    return (await this.#list([...inputs], options)).map(settled);
  }

  stream(inputs: Inputs, options: LabelOptions = {}): AsyncGenerator<LabelledDocument> {
    return this.#stream(inputs, options, (outcome) => orThrow(outcome)[0]);
  }

  streamSettled(inputs: Inputs, options: LabelOptions = {}): AsyncGenerator<LabelledDocument | Failure> {
    return this.#stream(inputs, options, settled);
  }

  dispose(): Promise<void> {
    this.#disposal ??= Promise.allSettled(this.#calls).then(() => this.#backend.dispose());
    return this.#disposal;
  }

  async *#stream<Result>(
    inputs: Inputs,
    options: LabelOptions,
    result: (outcome: Outcome) => Result,
  ): AsyncGenerator<Result> {
    checkInputs(inputs);
    this.#checkCall(options);
    for await (const outcome of gather(this.#drafts(inputs, options), this.#stage())) {
      throwIfAborted(options.signal);
      yield result(outcome);
    }
  }

  async *#drafts(inputs: Inputs, options: LabelOptions): AsyncGenerator<Draft> {
    const source = batches(inputs, sizeOf, options.signal);
    for await (const drafts of readAhead(source, this.#backend.readAhead, (batch) => this.#call(batch, options))) {
      yield* drafts;
    }
  }

  async #list(inputs: readonly unknown[], options: LabelOptions, trace: boolean = false): Promise<Outcome[]> {
    const outcomes: Outcome[] = [];
    for await (const one of gather(await this.#call(inputs, options, trace), this.#stage())) outcomes.push(one);
    return outcomes;
  }

  /** Each call has its own, so that one's document never goes on in another's. */
  #stage(): DocumentStage {
    return new DocumentStage(this.#backend.linker);
  }

  #checkCall(options: LabelOptions): void {
    checkLabelOptions(options);
    if (this.#disposal) throw new RolecastError("disposed", "the labeler has been disposed of; load another");
    throwIfAborted(options.signal);
  }

  async #call(inputs: readonly unknown[], options: LabelOptions, trace: boolean = false): Promise<Draft[]> {
    this.#checkCall(options);
    const call = this.#run(inputs, options, trace);
    this.#calls.add(call);
    try {
      return await call;
    } finally {
      this.#calls.delete(call);
    }
  }

  async #run(inputs: readonly unknown[], options: LabelOptions, trace: boolean): Promise<Draft[]> {
    const requests: (Request | RolecastError)[] = [];
    for (const input of inputs) {
      try {
        requests.push(readingError(input) ?? (await toRequest(input, options)));
      } catch (error) {
        if (!(error instanceof RolecastError)) throw error;
        requests.push(placed(error, input));
      }
    }
    const sound = requests.filter((request): request is Request => !(request instanceof RolecastError));
    const describe = options.describe ?? this.#defaults.describe;
    const answers = await this.#backend.label(sound, { ...options, describe, trace });
    throwIfAborted(options.signal);
    let next = 0;
    return requests.map((request, index) => {
      const input = inputs[index];
      if (request instanceof RolecastError) return { input, result: request };
      const answer = answers[next++];
      if ("code" in answer) return { input, result: placed(answer, input) };
      const heads = options.entities === false ? undefined : answer.heads;
      return { input, result: this.#documents(input, request, answer), heads };
    });
  }

  /** A sentence without frames has one step only, and stays as it is through the others. */
  #documents(input: unknown, { text, stated }: Request, labelled: Labelled): LabelledDocument[] {
    const { warnings: unread = [], ...header } = stated ?? {};
    const origin = { ...header, ...originOf(input) };
    const warnings: Warning[] = [...inputWarnings(input), ...unread, ...labelled.warnings];
    const model = `${this.manifest.name}@${this.manifest.version}`;
    const length = labelled.sentences.reduce((most, steps) => Math.max(most, steps.length), 1);
    return Array.from({ length }, (_, step) => {
      const sentences = labelled.sentences.map((steps) => steps[Math.min(step, steps.length - 1)]);
      return { ...origin, model, text, sentences, ...(warnings.length > 0 && { warnings }) };
    });
  }
}
