// The child's side of the pool.
import { type ErrorCode, RolecastError } from "../document/error.js";

/** An error on its way between processes. Without a code it is a fault, and the message is its trace. */
export interface PlainError {
  readonly code?: ErrorCode;
  readonly message: string;
  readonly file?: string;
  readonly line?: number;
}

export type ChildMessage<Reply, Greeting> =
  { readonly greeting: Greeting } | { readonly replies: readonly Reply[] } | { readonly error: PlainError };

export interface Worker<Task, Reply, Greeting> {
  /** What the parent learns when the child is ready. */
  readonly greeting: Greeting;
  /** A reply for each task, in its place. */
  answer(tasks: readonly Task[]): Promise<readonly Reply[]>;
}

export function plainError(error: unknown): PlainError {
  if (!(error instanceof RolecastError)) return { message: (error as Error | undefined)?.stack ?? String(error) };
  return { code: error.code, message: error.message, file: error.file, line: error.line };
}

export function restoredError({ code, message, file, line }: PlainError): Error {
  return code ? Object.assign(new RolecastError(code, message), { file, line }) : new Error(message);
}

/** The life of a child: it starts with the pool's settings, then answers one batch at a time until its parent goes. */
export function servePool<Settings, Task, Reply, Greeting>(
  start: (settings: Settings) => Promise<Worker<Task, Reply, Greeting>>,
): void {
  // Terminals and service managers signal the whole group, and the parent may still need this process to finish.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});
  process.on("disconnect", () => process.exit());
  let worker: Worker<Task, Reply, Greeting>;
  const respond = async (
    message: { settings: Settings } | { tasks: Task[] },
  ): Promise<ChildMessage<Reply, Greeting>> => {
    if ("tasks" in message) return { replies: await worker.answer(message.tasks) };
    worker = await start(message.settings);
    return { greeting: worker.greeting };
  };
  process.on("message", async (message: Parameters<typeof respond>[0]) => {
    const response = await respond(message).catch((error) => ({ error: plainError(error) }));
    // A response that cannot be sent means that the parent has gone.
    process.send?.(response, (error: Error | null) => error && process.exit());
  });
}
