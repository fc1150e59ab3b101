import type { Document } from "../src/document/document.js";
import type { Manifest } from "../src/model/manifest.js";
import type { Connect } from "./backend.js";
import type { Report } from "./worker.js";

export const connect: Connect = async (onProgress) => {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const waiting: { resolve(value: unknown): void; reject(error: Error): void }[] = [];
  const next = (): Promise<unknown> => new Promise((resolve, reject) => waiting.push({ resolve, reject }));
  worker.addEventListener("message", ({ data }: MessageEvent<Report>) => {
    if (data.type === "progress") onProgress(data.share);
    else if (data.type === "done") waiting.shift()?.resolve(data.value);
    else waiting.shift()?.reject(new Error(data.message));
  });
  worker.addEventListener("error", () => {
    for (const { reject } of waiting.splice(0)) reject(new Error("The model's worker has stopped. Reload the page."));
  });
  return {
    manifest: (await next()) as Manifest,
    place: "in this tab",
    trace(input) {
      worker.postMessage(input);
      return next() as Promise<Document[]>;
    },
  };
};
