// The one pool of child processes. Processes, because the native runtime cannot be loaded in several threads.
import { type ChildProcess, fork } from "node:child_process";
import { RolecastError, throwIfAborted } from "../document/error.js";
import { type ChildMessage, restoredError } from "./pool-child.js";

/** The tasks that wait or are under way, and the children that run or are starting. */
export interface Demand {
  readonly tasks: number;
  readonly weight: number;
  readonly children: number;
}

export interface PoolOptions<Task, Greeting> {
  /** A script that calls `servePool`, and what its `start` is given. */
  readonly script: string | URL;
  readonly settings: unknown;
  /** Node's flags for each child. Those with which this process limits its memory overrule them. */
  readonly flags?: readonly string[];
  /** The most children. */
  readonly size: number;
  /** The most that a batch weighs, unless it is one task. */
  readonly batchWeight: number;
  weigh(task: Task): number;
  /** Whether a task whose child died is sent once more. It then goes alone, as it may be what ended the child. */
  readonly triesAgain?: boolean;
  /** Whether another child is worth its start. */
  wantsChild(demand: Demand): boolean;
  onReady?(pid: number, greeting: Greeting): void;
  /** A child that was ready has ended. */
  onLost?(reason: string): void;
}

interface Ticket<Task, Reply> {
  readonly task: Task;
  readonly weight: number;
  wasLost?: boolean;
  resolve(reply: Reply): void;
  reject(error: unknown): void;
}

interface Child<Task, Reply> {
  readonly process: ChildProcess;
  /** Settles when it is ready, or has failed to be. */
  started?: Promise<void>;
  ready: boolean;
  batch: Ticket<Task, Reply>[];
  /** The tasks of the child that it replaces, which it takes first, one at a time. */
  readonly inherited: Ticket<Task, Reply>[];
}

/** An idle child does not keep this process alive. */
function holdOpen(child: ChildProcess, holds: boolean): void {
  for (const handle of [child, child.channel]) handle?.[holds ? "ref" : "unref"]();
}

/** Queues tasks, and hands them in order of arrival to whichever child is free, a batch at a time. */
export class Pool<Task, Reply, Greeting = unknown> {
  private readonly children = new Set<Child<Task, Reply>>();
  private readonly waiting = new Set<Ticket<Task, Reply>>();
  private waitingWeight = 0;
  private size: number;
  private closed = false;
  private planned = false;

  constructor(private readonly options: PoolOptions<Task, Greeting>) {
    this.size = options.size;
  }

  /** The children that have started and can take tasks. */
  get ready(): number {
    return [...this.children].filter(({ ready }) => ready).length;
  }

  get queued(): number {
    return this.waiting.size;
  }

  /** Starts children until there are `count`, and waits until all are ready. */
  async fill(count: number): Promise<void> {
    while (!this.closed && this.children.size < count) this.start();
    await Promise.all([...this.children].map(({ started }) => started));
  }

  /** The reply to each task. `signal` withdraws those that still wait. */
  async run(tasks: readonly Task[], signal?: AbortSignal): Promise<Reply[]> {
    throwIfAborted(signal);
    if (this.closed) throw new RolecastError("disposed", "the processes have been stopped");
    const tickets: Ticket<Task, Reply>[] = [];
    const replies = tasks.map(
      (task) =>
        new Promise<Reply>((resolve, reject) =>
          tickets.push({ task, weight: this.options.weigh(task), resolve, reject }),
        ),
    );
    for (const ticket of tickets) {
      this.waiting.add(ticket);
      this.waitingWeight += ticket.weight;
    }
    const withdraw = (): void =>
      this.fail(tickets, new RolecastError("aborted", "the call was cancelled", { cause: signal?.reason }));
    signal?.addEventListener("abort", withdraw);
    this.dispatchSoon();
    try {
      return await Promise.all(replies);
    } finally {
      signal?.removeEventListener("abort", withdraw);
      for (const ticket of tickets) this.dequeue(ticket);
    }
  }

  /** Fails what is left to do, and waits until the children have ended. */
  async close(): Promise<void> {
    this.closed = true;
    const children = [...this.children];
    const left = [...this.waiting, ...children.flatMap(({ batch, inherited }) => [...batch, ...inherited])];
    this.fail(left, new RolecastError("disposed", "the processes have been stopped"));
    const endings = children.map(({ process: child }) => {
      holdOpen(child, true);
      return new Promise((resolve) => child.once("close", resolve).kill("SIGKILL"));
    });
    await Promise.all(endings);
  }

  private readonly killAll = (): void => {
    for (const child of this.children) child.process.kill("SIGKILL");
  };

  private start(inherited: Ticket<Task, Reply>[] = []): void {
    const { script, settings, flags = [], onReady, onLost } = this.options;
    const forked = fork(script, {
      stdio: ["ignore", "ignore", "inherit", "ipc"],
      serialization: "advanced",
      // Other flags, such as --inspect or --input-type, are about this process's own script.
      execArgv: [...flags, ...process.execArgv.filter((flag) => /^--max[-_].*=/.test(flag))],
    });
    const child: Child<Task, Reply> = { process: forked, ready: false, batch: [], inherited };
    if (this.children.size === 0) process.once("exit", this.killAll);
    this.children.add(child);

    child.started = new Promise((resolve, reject) => {
      let failure: Error | undefined;
      const giveUp = (error: Error): void => {
        failure ??= error;
        forked.kill("SIGKILL");
      };
      forked.on("error", (cause) => {
        giveUp(new RolecastError("worker-lost", `cannot run a child process: ${cause.message}`, { cause }));
      });
      forked.on("message", (message: ChildMessage<Reply, Greeting>) => {
        if (this.closed) return;
        if ("error" in message && !child.ready) return giveUp(restoredError(message.error));
        const batch = child.batch.splice(0);
        if ("error" in message) this.fail(batch, restoredError(message.error));
        else if ("replies" in message) for (const [at, ticket] of batch.entries()) ticket.resolve(message.replies[at]);
        else {
          child.ready = true;
          onReady?.(forked.pid as number, message.greeting);
          resolve();
        }
        this.dispatch();
      });
      forked.on("close", (status, signal) => {
        this.children.delete(child);
        if (this.children.size === 0) process.off("exit", this.killAll);
        const ending = `worker ${forked.pid} ended with ${signal ?? `exit code ${status}`}`;
        const error = failure ?? new RolecastError("worker-lost", `${ending}; if memory is short, use fewer jobs`);
        reject(error);
        if (this.closed) return;
        this.lose(child, error);
        if (child.ready) onLost?.(ending);
        else if (this.children.size === 0) this.fail([...this.waiting], error);
        else this.size = this.children.size;
        this.dispatch();
      });
      this.send(forked, { settings });
    });
    // The tasks that wait for it learn of a failure, whether or not anyone awaits this.
    child.started.catch(() => {});
  }

  /** A message that cannot be sent means that the child has ended, which is handled when it closes. */
  private send(child: ChildProcess, message: object): void {
    if (child.connected) child.send(message, () => {});
  }

  /** Tasks that arrive in one turn of the event loop share a batch. */
  private dispatchSoon(): void {
    if (this.planned) return;
    this.planned = true;
    setImmediate(() => {
      this.planned = false;
      this.dispatch();
    });
  }

  private dispatch(): void {
    if (this.closed) return;
    while (this.waiting.size > 0 && this.children.size < this.size && this.wantsChild()) this.start();
    for (const child of this.children) {
      if (!child.ready || child.batch.length > 0) continue;
      child.batch = child.inherited.length > 0 ? child.inherited.splice(0, 1) : this.nextBatch();
      holdOpen(child.process, child.batch.length > 0);
      if (child.batch.length > 0) this.send(child.process, { tasks: child.batch.map(({ task }) => task) });
    }
  }

  private wantsChild(): boolean {
    const running = [...this.children].flatMap(({ batch }) => batch);
    const weight = running.reduce((sum, ticket) => sum + ticket.weight, this.waitingWeight);
    const children = this.children.size;
    return children === 0 || this.options.wantsChild({ tasks: this.waiting.size + running.length, weight, children });
  }

  /** A child takes no more than its share of the queue, so batches shrink towards the end and all finish together. */
  private nextBatch(): Ticket<Task, Reply>[] {
    let room = Math.min(this.options.batchWeight, this.waitingWeight / this.children.size);
    const batch: Ticket<Task, Reply>[] = [];
    for (const ticket of this.waiting) {
      room -= ticket.weight;
      if (room < 0 && batch.length > 0) break;
      this.dequeue(ticket);
      batch.push(ticket);
    }
    return batch;
  }

  /** Hands a dead child's tasks to a new one, since the others may be dying of the same cause, or fails them. */
  private lose({ ready, batch, inherited }: Child<Task, Reply>, error: Error): void {
    const triesAgain = ready && this.options.triesAgain;
    const held = [...batch, ...inherited];
    const again = triesAgain ? [...batch.filter(({ wasLost }) => !wasLost), ...inherited] : [];
    this.fail(
      held.filter((ticket) => !again.includes(ticket)),
      error,
    );
    for (const ticket of again) ticket.wasLost = true;
    if (again.length > 0) this.start(again);
  }

  private dequeue(ticket: Ticket<Task, Reply>): void {
    if (this.waiting.delete(ticket)) this.waitingWeight -= ticket.weight;
  }

  private fail(tickets: readonly Ticket<Task, Reply>[], error: Error): void {
    for (const ticket of tickets) {
      this.dequeue(ticket);
      ticket.reject(error);
    }
  }
}
