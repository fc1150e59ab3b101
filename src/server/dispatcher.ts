import { type ChildProcess, fork } from "node:child_process";
import { RolecastError } from "../document/error.js";
import type { Manifest } from "../model/manifest.js";
import { type Answer, type Job, refusal, type WorkerMessage } from "./protocol.js";

export interface DispatcherOptions {
  /** A script that calls `runWorker`, and its arguments. */
  readonly worker: { readonly script: URL; readonly args: readonly string[] };
  /** How many requests may wait for the model, beside those that it is labelling. */
  readonly maxQueue: number;
  log(line: string): void;
}

interface Ticket {
  readonly job: Job;
  answer(answer: Answer): void;
}

/** A batch closes at this many characters, so that short requests do not wait for a long one behind them. */
const BATCH_CHARACTERS = 32_000;
const RETRY_MS = 1000;

/** Queues requests, hands them in batches to the model's process, and replaces that process when it dies. */
export class Dispatcher {
  private readonly waiting = new Set<Ticket>();
  private running: Ticket[] = [];
  private child?: ChildProcess;
  private retry?: NodeJS.Timeout;
  private state: "loading" | "ready" | "closed" = "loading";
  /** The card of the model that was loaded last. */
  manifest?: Manifest;

  constructor(private readonly options: DispatcherOptions) {}

  get ready(): boolean {
    return this.state === "ready";
  }

  get queued(): number {
    return this.waiting.size;
  }

  /** Starts a worker, and waits until it has loaded the model. */
  start(): Promise<void> {
    const { worker, log } = this.options;
    const child = fork(worker.script, worker.args, { stdio: ["ignore", "inherit", "inherit", "ipc"] });
    this.child = child;
    return new Promise((resolve, reject) => {
      const end = (error: unknown): void => {
        child.kill("SIGKILL");
        reject(error);
      };
      child.on("error", end);
      child.on("message", (message: WorkerMessage) => {
        if (this.state === "closed") return;
        if (message.type === "failed") return end(new RolecastError(message.code, message.message));
        if (message.type === "answers") {
          for (const [at, ticket] of this.running.splice(0).entries()) ticket.answer(message.answers[at]);
        } else {
          [this.state, this.manifest] = ["ready", message.manifest];
          log(`worker ${child.pid} has loaded ${message.manifest.name}@${message.manifest.version}`);
          resolve();
        }
        this.sendBatch();
      });
      child.on("close", (code, signal) => {
        const ending = `worker ${child.pid} ended with ${signal ?? `exit code ${code}`}`;
        if (this.ready) this.replace(ending);
        else reject(new RolecastError("model-damaged", `${ending} before it had loaded the model`));
      });
    });
  }

  /** `signal` withdraws a job that is still waiting, as when its client has gone. */
  submit(job: Job, signal: AbortSignal): Promise<Answer> {
    const { maxQueue } = this.options;
    return new Promise((answer) => {
      if (this.waiting.size >= maxQueue) {
        return answer(
          refusal("queue-full", `the queue is at its limit of ${maxQueue} requests (--max-queue); try again`),
        );
      }
      const ticket: Ticket = { job, answer };
      this.waiting.add(ticket);
      signal.addEventListener("abort", () => {
        if (this.waiting.delete(ticket)) answer(refusal("aborted", "the client has gone"));
      });
      this.sendBatch();
    });
  }

  close(): void {
    this.state = "closed";
    clearTimeout(this.retry);
    this.child?.kill("SIGKILL");
    this.refuse([...this.running.splice(0), ...this.waiting], "the server is stopping");
  }

  /** No timer: a lone request goes at once, and those that come while the model is busy form the next batch. */
  private sendBatch(): void {
    if (!this.ready || this.running.length) return;
    let characters = 0;
    for (const ticket of this.waiting) {
      characters += ticket.job.body.length;
      if (this.running.length && characters > BATCH_CHARACTERS) break;
      this.waiting.delete(ticket);
      this.running.push(ticket);
    }
    if (this.running.length) this.child?.send(this.running.map(({ job }) => job));
  }

  /** The lost batch is not sent again, since it may be what ended the worker. */
  private replace(reason: string): void {
    this.state = "loading";
    this.options.log(`${reason}; starting another`);
    this.refuse(this.running.splice(0), "the model's process ended while it had this request; try again");
    this.start().catch((error: Error) => {
      if (this.state === "closed") return;
      this.refuse([...this.waiting], "the model cannot be loaded again; the server's log says why");
      this.retry = setTimeout(() => this.replace(error.message), RETRY_MS);
    });
  }

  private refuse(tickets: readonly Ticket[], message: string): void {
    for (const ticket of tickets) {
      this.waiting.delete(ticket);
      ticket.answer(refusal("worker-lost", message));
    }
  }
}
