import { type ChildProcess, fork } from "node:child_process";
import { availableParallelism } from "node:os";
import type { Document } from "../document/document.js";
import { RolecastError } from "../document/error.js";
import type { Entry } from "../formats/entry.js";
import type { Failure, LabelOptions } from "../pipeline/api.js";
import { batches } from "../pipeline/batches.js";
import { sizeOf } from "../pipeline/request.js";
import type { ModelFlags } from "./options.js";

type Results = (Document | Failure)[];

export interface JobSettings {
  readonly flags: ModelFlags;
  readonly options: LabelOptions;
}

/** A child's answer to a batch: its results, or why the child cannot label at all. */
export type JobAnswer = Results | Failure;

/** A child process that answers batches in order. Processes, because the runtime cannot be loaded in threads. */
class Job {
  private readonly child: ChildProcess;
  readonly waiting: { resolve(results: Results): void; reject(error: Error): void }[] = [];

  constructor(settings: JobSettings) {
    this.child = fork(new URL("./job-worker.js", import.meta.url), [JSON.stringify(settings)], {
      stdio: ["ignore", "ignore", "inherit", "ipc"],
    });
    this.child.on("message", (answer: JobAnswer) => {
      if (Array.isArray(answer)) this.waiting.shift()?.resolve(answer);
      else this.fail(new RolecastError(answer.error.code, answer.error.message));
    });
    const lost = (reason: string): void =>
      this.fail(
        new RolecastError("aborted", `a labelling process failed (${reason}); if memory is short, use fewer --jobs`),
      );
    this.child.on("error", ({ message }) => lost(message));
    this.child.on("exit", (status, signal) => lost(signal ?? `exit status ${status}`));
  }

  label(entries: readonly Entry[]): Promise<Results> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ resolve, reject });
      this.child.send(entries.map((entry) => ({ ...entry, source: undefined })));
    });
  }

  stop(): void {
    this.child.kill();
  }

  private fail(error: Error): void {
    for (const { reject } of this.waiting.splice(0)) reject(error);
  }
}

/** Marks a promise as handled, since it may fail long before its turn to be awaited. */
function inReserve<Value>(promise: Promise<Value>): Promise<Value> {
  promise.catch(() => {});
  return promise;
}

/** Labels entries in up to `count` processes that share the cores, and yields the results in order. */
export async function* labelInProcesses(
  entries: AsyncIterable<Entry>,
  count: number,
  { flags, options }: JobSettings,
): AsyncGenerator<Document | Failure> {
  const threads = flags.threads ?? Math.max(1, Math.floor(availableParallelism() / count));
  const jobs: Job[] = [];
  const freest = (): Job => {
    if (jobs.length < count && jobs.every(({ waiting }) => waiting.length > 0)) {
      jobs.push(new Job({ flags: { ...flags, threads }, options }));
    }
    return jobs.reduce((best, job) => (job.waiting.length < best.waiting.length ? job : best));
  };

  const source = batches(entries, sizeOf);
  const running: Promise<Results>[] = [];
  try {
    for (let next = inReserve(source.next()); ; ) {
      // Reads on while the children have room, but never sits on an answer to wait for input.
      const batch = next.then(
        ({ value }): Entry[] | undefined => value,
        () => undefined,
      );
      const ready =
        running.length < 2 * count &&
        (await Promise.race([batch, ...running.slice(0, 1).map((head) => head.then(() => false))]));
      if (Array.isArray(ready)) {
        running.push(inReserve(freest().label(ready)));
        next = inReserve(source.next());
      } else if (running.length > 0) yield* await (running.shift() as Promise<Results>);
      else if ((await next).done) return;
    }
  } finally {
    for (const job of jobs) job.stop();
  }
}
