import { type Document, type Labeler, type LabelOptions, load, type Manifest } from "rolecast";
import type { Request } from "./backend.js";
import { KeptDownloads } from "./kept-model.js";

/** The worker reports its progress and its manifest, and from then on answers each request in turn. */
export type Report =
  | { readonly type: "progress"; readonly loaded: number }
  | { readonly type: "labelled"; readonly part: number }
  | { readonly type: "done"; readonly value: Manifest | Document[] }
  | { readonly type: "failed"; readonly message: string; readonly code?: string };

const report = (message: Report): void => postMessage(message);

function reportEnd(work: Promise<Manifest | Document[]>): Promise<void> {
  return work.then(
    (value) => report({ type: "done", value }),
    ({ message, code }: Error & { code?: string }) => report({ type: "failed", message, code }),
  );
}

async function loadKept(): Promise<Labeler> {
  const downloads = new KeptDownloads((loaded) => report({ type: "progress", loaded }));
  // The runtime fetches its own WebAssembly, so this is the one place that sees every download.
  globalThis.fetch = (url) => downloads.fetch(url);
  try {
    const loaded = await load("en");
    await downloads.complete().catch(() => {});
    return loaded;
  } catch (cause) {
    if (downloads.fault) {
      throw new Error(`The model’s download failed: ${downloads.fault}. Check the connection, then try again.`);
    }
    await downloads.discard();
    throw new Error(`The model cannot start: ${(cause as Error).message}. Try again to download it anew.`);
  }
}

const labeler = loadKept();
let turn = reportEnd(labeler.then(({ manifest }) => manifest));
addEventListener("message", ({ data }: MessageEvent<Request>) => {
  const options: LabelOptions = {
    ...data.options,
    onProgress: ({ done, total }) => report({ type: "labelled", part: done / total }),
  };
  turn = turn.then(async () => reportEnd((await labeler).trace(data.input, options)));
});
