// Chooses between this process and children by how much input is waiting.
import { setTimeout as sleep } from "node:timers/promises";
import type { Entry } from "../formats/entry.js";
import { bytesOf, readManifest } from "../model/files.js";
import type { Failure, LabelOptions } from "../pipeline/api.js";
import { isWebAddress, modelSource } from "../pipeline/load/find-model-node.js";
import type { NodeOptions } from "../pipeline/load/load-node.js";
import { batches } from "../pipeline/run/batches.js";
import type { PackedDocument, Pipeline } from "../pipeline/run/pipeline.js";
import { sizeOf } from "../pipeline/run/request.js";

/** With fewer characters than this, children would spend more on starting than they save. */
const LARGE_INPUT = { smallModel: 120_000, largeModel: 40_000 };
const LARGE_MODEL_BYTES = 60e6;
/** A source that has sent nothing by then is likely to send a line at a time, and should find the model loaded. */
const SILENT_MILLISECONDS = 200;

export type Results = AsyncGenerator<PackedDocument | Failure>;

export async function* labelWith(pipeline: Pipeline, entries: AsyncIterable<Entry>, options: LabelOptions): Results {
  try {
    yield* pipeline.streamPacked(entries, options);
  } finally {
    await pipeline.dispose();
  }
}

async function largeInputFor(model: string): Promise<number> {
  if (isWebAddress(model)) return LARGE_INPUT.smallModel;
  const manifest = await readManifest(modelSource(model));
  return manifest.base || bytesOf(manifest) > LARGE_MODEL_BYTES ? LARGE_INPUT.largeModel : LARGE_INPUT.smallModel;
}

/** Labels in this process until much input is waiting, and from then on in children. `mayWait` is false for files. */
export async function* labelAsNeeded(
  model: string,
  open: (jobs?: NodeOptions["jobs"]) => Promise<Pipeline>,
  entries: AsyncIterable<Entry>,
  options: LabelOptions,
  mayWait: boolean,
): Results {
  const large = await largeInputFor(model);
  const source = batches(entries, sizeOf, { full: large, mayWait });
  const first = source.next();
  const arrived = first.catch(() => {}).then(() => false);
  const silent = mayWait && (await Promise.race([arrived, sleep(SILENT_MILLISECONDS, true, { ref: false })]));
  let local = silent ? await open() : undefined;
  let step = await first;
  // A wrong model is an error even with nothing to label.
  if (step.done) local ??= await open();
  for (; !step.done && step.value.size < large; step = await source.next()) {
    local ??= await open();
    yield* local.streamPacked(step.value.items, options);
  }
  if (step.done) return;
  await local?.dispose();
  local = undefined;

  const { items } = step.value;
  async function* rest(): AsyncGenerator<Entry> {
    yield* items;
    for await (const batch of source) yield* batch.items;
  }
  yield* labelWith(await open("as-needed"), rest(), options);
}
