import type { Document, Json } from "../document/document.js";
import { RolecastError } from "../document/error.js";
import type { Entry } from "../formats/entry.js";
import { withId } from "../formats/jsonl.js";
import { isRecord } from "../pipeline/arguments.js";
import type { Input, Labeler, LabelOptions } from "../pipeline/index.js";
import { type Answer, type Job, type Refusal, statusOf, type WorkerMessage } from "./protocol.js";

/** The labeler checks the input and the options. */
interface Request {
  readonly at: number;
  readonly body: string;
  readonly id?: Json;
  readonly input: Input;
  readonly options: LabelOptions;
}

function parseJson(body: string): unknown {
  try {
    const value = JSON.parse(body);
    // What is nested too deep to be written again fails here, and not with its neighbours in a batch.
    JSON.stringify(value);
    return value;
  } catch (cause) {
    throw new RolecastError("invalid-input", `cannot read the body as JSON: ${(cause as Error).message}`);
  }
}

function parseRequest({ body }: Job, at: number): Request {
  const value = parseJson(body);
  if (!isRecord(value)) {
    throw new RolecastError("invalid-input", 'the body must be a JSON object, such as {"text": "Ada sold the loom."}');
  }
  const { steps, auxiliaries, predicates, ...input }: LabelOptions & { id?: Json } = value;
  return { at, body, id: input.id, input: input as Input, options: { steps, auxiliaries, predicates } };
}

/** A document or an error, written as the command line writes it, so that a 64-bit id keeps its digits. */
function answerWith(result: Document | Refusal, request?: Request): Answer {
  const origin = { format: "jsonl", source: { text: request?.body ?? "" } } as Entry;
  const body = withId(request?.id, { ...result, id: undefined }, origin);
  return { status: "error" in result ? statusOf(result.error.code) : 200, body };
}

function failure(error: unknown): Refusal {
  if (error instanceof RolecastError) return { error: { code: error.code, message: error.message } };
  console.error(error);
  return { error: { code: "internal", message: "labelling failed; the server's log says why" } };
}

/** Each job's answer in its place. Jobs with the same options go through the model together. */
export async function answerJobs(labeler: Labeler, jobs: readonly Job[]): Promise<Answer[]> {
  const answers: Answer[] = [];
  const batches = new Map<string, Request[]>();
  for (const [at, job] of jobs.entries()) {
    let request: Request | undefined;
    try {
      request = parseRequest(job, at);
      if (job.kind === "trace") {
        const steps = await labeler.trace(request.input, request.options);
        answers[at] = { status: 200, body: `{"steps":[${steps.map((step) => answerWith(step, request).body)}]}` };
      } else {
        const key = JSON.stringify(request.options);
        batches.set(key, [...(batches.get(key) ?? []), request]);
      }
    } catch (error) {
      answers[at] = answerWith(failure(error), request);
    }
  }
  for (const batch of batches.values()) {
    const inputs = batch.map(({ input }) => input);
    const results = await labeler.labelSettled(inputs, batch[0].options).catch(failure);
    for (const [index, request] of batch.entries()) {
      answers[request.at] = answerWith(Array.isArray(results) ? results[index] : results, request);
    }
  }
  return answers;
}

/** The life of a worker process: it loads the model, then answers the server until the server goes. */
export async function runWorker(load: () => Promise<Labeler>): Promise<void> {
  const send = (message: WorkerMessage): unknown => process.send?.(message);
  // Terminals and service managers signal the whole group, and the server still needs this process to drain.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});
  process.on("disconnect", () => process.exit());
  try {
    const labeler = await load();
    process.on("message", async (jobs: Job[]) => send({ type: "answers", answers: await answerJobs(labeler, jobs) }));
    send({ type: "ready", manifest: labeler.manifest });
  } catch (error) {
    if (!(error instanceof RolecastError)) throw error;
    send({ type: "failed", code: error.code, message: error.message });
  }
}
