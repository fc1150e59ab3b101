// Chooses between this process and children by how the input begins.
import { setTimeout as sleep } from "node:timers/promises";
import type { Entry } from "../formats/entry.js";
import { bytesOf, readManifest } from "../model/files.js";
import type { Jobs } from "../pipeline/children/children-node.js";
import { isWebAddress, modelSource } from "../pipeline/load/find-model-node.js";
import { sizeOf } from "../pipeline/run/request.js";

/** With fewer characters than this, children would spend more on starting than they save. */
const LARGE_INPUT = { smallModel: 120_000, largeModel: 40_000 };
const LARGE_MODEL_BYTES = 60e6;
/** A source that has not ended by then is likely to send a line at a time, and should find the model loaded. */
const SLOW_MILLISECONDS = 200;

export interface Spread {
  /** Absent for a small input, which this process labels. */
  readonly jobs?: Jobs;
  /** All of the input, with what was read ahead. */
  readonly entries: AsyncIterable<Entry>;
}

async function largeInputFor(model: string): Promise<number> {
  if (isWebAddress(model)) return LARGE_INPUT.smallModel;
  const manifest = await readManifest(modelSource(model));
  return manifest.base || bytesOf(manifest) > LARGE_MODEL_BYTES ? LARGE_INPUT.largeModel : LARGE_INPUT.smallModel;
}

/** Reads ahead until the input has proved small, large or slow. `mayWait` is false for files, which are never slow. */
export async function spread(model: string, source: AsyncGenerator<Entry>, mayWait: boolean): Promise<Spread> {
  const large = await largeInputFor(model);
  const read: Entry[] = [];
  let next = source.next();
  async function* all(): AsyncGenerator<Entry> {
    yield* read.splice(0);
    const { done, value } = await next;
    if (!done) yield value;
    yield* source;
  }
  const deadline = mayWait ? [sleep(SLOW_MILLISECONDS, "slow" as const, { ref: false })] : [];
  for (let size = 0; ; next = source.next()) {
    // A failure to read is the input's end here, and is thrown in its turn.
    const step = await Promise.race([next.catch(() => undefined), ...deadline]);
    if (step === "slow") return { jobs: { least: 1 }, entries: all() };
    if (!step || step.done) return { entries: all() };
    size += sizeOf(step.value) + 1;
    if (size >= large) return { jobs: { least: 2 }, entries: all() };
    read.push(step.value);
  }
}
