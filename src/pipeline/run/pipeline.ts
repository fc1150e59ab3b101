import type { LabelledDocument } from "../../document/document.js";
import { RolecastError, throwIfAborted } from "../../document/error.js";
import type { Manifest } from "../../model/manifest.js";
import type { Failure, Input, Inputs, Labeler, LabelOptions } from "../api.js";
import { checkInputs, checkLabelOptions, wrongArgument } from "./arguments.js";
import { type Backend, type Labelled, type Refusal, type Sentences, unpacked } from "./backend.js";
import { batches } from "./batches.js";
import { readAhead } from "./read-ahead.js";
import { originOf, placeOf, type Request, readingError, sizeOf, toRequest } from "./request.js";

/** A document whose sentences may still be as a child sent them. */
export interface PackedDocument extends Omit<LabelledDocument, "sentences"> {
  readonly sentences: Sentences;
}

export function unpackedDocument(document: PackedDocument): LabelledDocument {
  return { ...document, sentences: unpacked(document.sentences) };
}

/** An input's documents, one a step, or why it has none. */
type Outcome = PackedDocument[] | RolecastError;

function failure({ code, message }: RolecastError, input: unknown): Failure {
  const { id } = originOf(input);
  return { ...(id !== undefined && { id }), error: { code, message } };
}

function settled(outcome: Outcome, input: unknown): LabelledDocument | Failure {
  return Array.isArray(outcome) ? unpackedDocument(outcome[0]) : failure(outcome, input);
}

function orThrow(outcome: Outcome): LabelledDocument[] {
  if (Array.isArray(outcome)) return outcome.map(unpackedDocument);
  throw outcome;
}

const placed = ({ code, message }: Refusal, input: unknown): RolecastError =>
  new RolecastError(code, message, placeOf(input));

/** Checks inputs, hands them in batches to wherever the model runs, and makes documents of the answers. */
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
    return orThrow((await this.#call([input], options))[0])[0];
  }

  async trace(input: Input, options: LabelOptions = {}): Promise<LabelledDocument[]> {
    return orThrow((await this.#call([input], options, true))[0]);
  }

  async labelSettled(inputs: readonly Input[], options: LabelOptions = {}): Promise<(LabelledDocument | Failure)[]> {
    if (!Array.isArray(inputs)) throw wrongArgument("inputs", "a list", inputs, "one text goes to label()");
    const own = [...inputs];
    return (await this.#call(own, options)).map((outcome, index) => settled(outcome, own[index]));
  }

  stream(inputs: Inputs, options: LabelOptions = {}): AsyncGenerator<LabelledDocument> {
    return this.#stream(inputs, options, (outcome) => orThrow(outcome)[0]);
  }

  streamSettled(inputs: Inputs, options: LabelOptions = {}): AsyncGenerator<LabelledDocument | Failure> {
    return this.#stream(inputs, options, settled);
  }

  /** For the command line, which need not parse what it only writes out again. */
  streamPacked(inputs: Inputs, options: LabelOptions): AsyncGenerator<PackedDocument | Failure> {
    return this.#stream(inputs, options, (outcome, input) =>
      Array.isArray(outcome) ? outcome[0] : failure(outcome, input),
    );
  }

  dispose(): Promise<void> {
    this.#disposal ??= Promise.allSettled(this.#calls).then(() => this.#backend.dispose());
    return this.#disposal;
  }

  async *#stream<Result>(
    inputs: Inputs,
    options: LabelOptions,
    result: (outcome: Outcome, input: Input) => Result,
  ): AsyncGenerator<Result> {
    checkInputs(inputs);
    this.#checkCall(options);
    const { signal } = options;
    const label = async (batch: Input[]): Promise<[Input[], Outcome[]]> => [batch, await this.#call(batch, options)];
    for await (const [batch, outcomes] of readAhead(
      batches(inputs, sizeOf, { signal }),
      this.#backend.readAhead,
      label,
    )) {
      for (const [index, outcome] of outcomes.entries()) {
        throwIfAborted(signal);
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
      if (request instanceof RolecastError) return request;
      const answer = answers[next++];
      return "code" in answer ? placed(answer, inputs[index]) : this.#documents(inputs[index], request, answer);
    });
  }

  #documents(input: unknown, { text, warning }: Request, labelled: Labelled): PackedDocument[] {
    const warnings = warning ? [warning, ...labelled.warnings] : labelled.warnings;
    const model = `${this.manifest.name}@${this.manifest.version}`;
    return labelled.steps.map((sentences) =>
      Object.assign(originOf(input), { model, text, sentences }, warnings.length > 0 ? { warnings } : undefined),
    );
  }
}
