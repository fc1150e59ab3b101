import { RolecastError } from "../document/error.js";
import { Pool } from "../io/pool.js";
import type { Manifest } from "../model/manifest.js";
import { BATCH_CHARACTERS } from "../pipeline/run/batches.js";
import { type Answer, type Job, refusal } from "./protocol.js";

export interface DispatcherOptions {
  /** A script that calls `servePool`, and its settings. */
  readonly worker: { readonly script: URL; readonly settings: unknown };
  /** The children that always run, and how many there may be under load. */
  readonly jobs: { readonly least: number; readonly most: number };
  /** How many requests may wait for the model, beside those that it is labelling. */
  readonly maxQueue: number;
  log(line: string): void;
}

/** With more requests than this for each child, another is started. */
const REQUESTS_A_CHILD = 8;
const RETRY_MS = 1000;

/** Hands requests to the pool, keeps its children running, and turns its failures into answers. */
export class Dispatcher {
  private readonly pool: Pool<Job, Answer, Manifest>;
  private retry?: NodeJS.Timeout;
  private closed = false;
  /** The card of the model that was loaded last. */
  manifest?: Manifest;

  constructor(private readonly options: DispatcherOptions) {
    const { worker, jobs, log } = options;
    this.pool = new Pool({
      ...worker,
      size: jobs.most,
      batchWeight: BATCH_CHARACTERS,
      weigh: ({ body }) => body.length,
      wantsChild: ({ tasks, weight, children }) =>
        tasks > REQUESTS_A_CHILD * children || (tasks > children && weight > BATCH_CHARACTERS * children),
      onReady: (pid, manifest) => {
        this.manifest = manifest;
        log(`worker ${pid} has loaded ${manifest.name}@${manifest.version}`);
      },
      onLost: (reason) => this.replace(reason),
    });
  }

  get ready(): boolean {
    return this.pool.ready > 0;
  }

  get queued(): number {
    return this.pool.queued;
  }

  /** Waits until the first children have loaded the model. */
  start(): Promise<void> {
    return this.pool.fill(this.options.jobs.least);
  }

  /** `signal` withdraws a job that is still waiting, as when its client has gone. */
  async submit(job: Job, signal: AbortSignal): Promise<Answer> {
    const { maxQueue, log } = this.options;
    if (this.pool.queued >= maxQueue) {
      return refusal("queue-full", `the queue is at its limit of ${maxQueue} requests (--max-queue); try again`);
    }
    try {
      return (await this.pool.run([job], signal))[0];
    } catch (error) {
      const code = error instanceof RolecastError ? error.code : undefined;
      if (code === "aborted") return refusal("aborted", "the client has gone");
      if (code === "disposed") return refusal("worker-lost", "the server is stopping");
      if (code === "worker-lost")
        return refusal("worker-lost", "the model's process ended while it had this request; try again");
      log((error as Error).message);
      return refusal("worker-lost", "the model cannot be loaded again; the server's log says why");
    }
  }

  close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.retry);
    return this.pool.close();
  }

  private replace(reason: string): void {
    clearTimeout(this.retry);
    this.options.log(`${reason}; starting another`);
    this.start().catch((error: Error) => {
      clearTimeout(this.retry);
      if (!this.closed) this.retry = setTimeout(() => this.replace(error.message), RETRY_MS);
    });
  }
}
