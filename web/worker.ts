import { type Document, type Input, load, type Manifest } from "rolecast";

/** The worker reports its progress and its manifest, and from then on answers each input in turn. */
export type Report =
  | { readonly type: "progress"; readonly share: number }
  | { readonly type: "done"; readonly value: Manifest | Document[] }
  | { readonly type: "failed"; readonly message: string };

const report = (message: Report): void => postMessage(message);

function reportEnd(work: Promise<Manifest | Document[]>): Promise<void> {
  return work.then(
    (value) => report({ type: "done", value }),
    (error: Error) => report({ type: "failed", message: error.message }),
  );
}

const labeler = load("en", { onProgress: ({ loaded, total }) => report({ type: "progress", share: loaded / total }) });
let turn = reportEnd(labeler.then(({ manifest }) => manifest));
addEventListener("message", ({ data }: MessageEvent<Input>) => {
  turn = turn.then(async () => reportEnd((await labeler).trace(data)));
});
