import type { Document, Manifest } from "../../src/index.js";
import type { Backend } from "./backend.js";
import { DOWNLOAD_BYTES, isKept } from "./kept-model.js";
import type { Report } from "./worker.js";

/** One worker and its model. */
class Connection {
  readonly manifest: Promise<Manifest>;
  state: "loading" | "ready" | "closed" = "loading";
  onLabelled?: (part: number) => void;
  private readonly worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  private readonly waiting: { resolve(value: unknown): void; reject(error: Error): void }[] = [];

  constructor(onProgress: (loaded: number, total: number) => void) {
    this.worker.addEventListener("message", ({ data }: MessageEvent<Report>) => {
      if (data.type === "progress") onProgress(data.loaded, DOWNLOAD_BYTES);
      else if (data.type === "labelled") this.onLabelled?.(data.part);
      else if (data.type === "done") this.waiting.shift()?.resolve(data.value);
      else this.waiting.shift()?.reject(Object.assign(new Error(data.message), { code: data.code }));
    });
    this.worker.addEventListener("error", () => this.close());
    this.manifest = this.next();
    this.manifest.then(
      () => {
        this.state = "ready";
      },
      () => this.close(),
    );
  }

  ask<Result>(message: unknown): Promise<Result> {
    this.worker.postMessage(message);
    return this.next();
  }

  close(): void {
    this.state = "closed";
    this.worker.terminate();
    for (const { reject } of this.waiting.splice(0)) reject(stopped());
  }

  private next<Result>(): Promise<Result> {
    if (this.state === "closed") return Promise.reject(stopped());
    return new Promise((resolve, reject) =>
      this.waiting.push({ resolve: (value) => resolve(value as Result), reject }),
    );
  }
}

const stopped = (): Error => new Error("The model’s worker has stopped. Check the connection, then try again.");

let connection: Connection | undefined;

export const backend: Backend = {
  place: "in this tab, and the text never leaves it",
  downloadSize: async () => (connection?.state === "ready" || (await isKept()) ? 0 : DOWNLOAD_BYTES),
  open(signal, onProgress) {
    if (!connection || connection.state === "closed") connection = new Connection(onProgress);
    const own = connection;
    signal.addEventListener("abort", () => own.state === "loading" && own.close());
    return own.manifest;
  },
  async trace(request, signal, onProgress) {
    const own = connection as Connection;
    // A worker that computes hears no message, so a long request can only be ended with it.
    const stop = (): void => own.close();
    own.onLabelled = onProgress;
    signal.addEventListener("abort", stop);
    return own.ask<Document[]>(request).finally(() => signal.removeEventListener("abort", stop));
  },
};
