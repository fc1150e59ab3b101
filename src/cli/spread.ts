// Chooses between this process and children by how much input is waiting.
import { setTimeout as sleep } from "node:timers/promises";
import type { Entry } from "../formats/entry.js";
import type { Failure, LabelOptions } from "../pipeline/api.js";
import { batches } from "../pipeline/batches.js";
import type { NodeOptions } from "../pipeline/load-node.js";
import type { PackedDocument, Pipeline } from "../pipeline/pipeline.js";
import { sizeOf } from "../pipeline/request.js";

/** With less than this, some ten thousand words, children would spend more on starting than they save. */
const LARGE_CHARACTERS = 60_000;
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

/** Labels in this process until much input is waiting, and from then on in children. `mayWait` is false for files. */
export async function* labelAsNeeded(
  open: (jobs?: NodeOptions["jobs"]) => Promise<Pipeline>,
  entries: AsyncIterable<Entry>,
  options: LabelOptions,
  mayWait: boolean,
): Results {
  const source = batches(entries, sizeOf, { full: LARGE_CHARACTERS, mayWait });
  const first = source.next();
  const arrived = first.catch(() => {}).then(() => false);
  const silent = mayWait && (await Promise.race([arrived, sleep(SILENT_MILLISECONDS, true, { ref: false })]));
  let local = silent ? await open() : undefined;
  let step = await first;
  // A wrong model is an error even with nothing to label.
  if (step.done) local ??= await open();
  for (; !step.done && step.value.size < LARGE_CHARACTERS; step = await source.next()) {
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
