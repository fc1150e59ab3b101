import type { Document } from "../document/document.js";
import { RolecastError } from "../document/error.js";
import { serialiser, withId } from "../formats/json/serialise.js";
import type { Labeler } from "../pipeline/api.js";
import { type Answer, type Job, type Refusal, statusOf } from "./protocol.js";
import { parseRequest, type Request } from "./request.js";
import { routeOf } from "./routes.js";

/** A request's documents, one a step, or why it has none. */
type Result = readonly Document[] | Refusal;

function failure(error: unknown): Refusal {
  if (error instanceof RolecastError) return { error: { code: error.code, message: error.message } };
  console.error(error);
  return { error: { code: "internal", message: "labelling failed; the server's log says why" } };
}

/** A misspelt field is often the cause of an error, so its warning comes with that too. */
export function refused({ error }: Refusal, request?: Request): Answer {
  const fields = { error, warnings: request?.warning && [request.warning] };
  return { status: statusOf(error.code), body: withId(request?.id, fields, request?.origin) };
}

async function answer({ kind, query = {} }: Job, request: Request, result: Result): Promise<Answer> {
  if ("error" in result) return refused(result, request);
  const { id, origin, warning } = request;
  const steps = result.map((step) => (warning ? { ...step, warnings: [warning, ...(step.warnings ?? [])] } : step));
  try {
    return { status: 200, body: serialiser(id, origin)(await routeOf(kind).answer(steps[0], query, steps)) };
  } catch (error) {
    return refused(failure(error), request);
  }
}

/** The results of requests that have the same options. */
async function labelTogether(labeler: Labeler, requests: readonly Request[]): Promise<Result[]> {
  const inputs = requests.map(({ input }) => input);
  const results = await labeler.labelSettled(inputs, requests[0].options).catch((error) => {
    const refusal = failure(error);
    return inputs.map(() => refusal);
  });
  return results.map((result) => ("error" in result ? result : [result]));
}

/** Each job's answer in its place. Jobs with the same options go through the model together. */
export async function answerJobs(labeler: Labeler, jobs: readonly Job[]): Promise<Answer[]> {
  const answers: Answer[] = [];
  const batches = new Map<string, Map<number, Request>>();
  for (const [at, job] of jobs.entries()) {
    try {
      const request = parseRequest(job.body);
      // A piece stands alone, since the next request in a batch may be anyone's.
      const key = JSON.stringify([request.options, "piece" in (request.input as object) && at]);
      if (!routeOf(job.kind).traces) batches.set(key, (batches.get(key) ?? new Map()).set(at, request));
      else answers[at] = await answer(job, request, await labeler.trace(request.input, request.options).catch(failure));
    } catch (error) {
      answers[at] = refused(failure(error));
    }
  }
  for (const batch of batches.values()) {
    const results = await labelTogether(labeler, [...batch.values()]);
    for (const [index, [at, request]] of [...batch].entries())
      answers[at] = await answer(jobs[at], request, results[index]);
  }
  return answers;
}
