import { throwIfAborted } from "../../document/error.js";

/** Several thousand words: enough for a model to group sentences by length, few enough for flat memory. */
export const BATCH_CHARACTERS = 32_000;
/** What an item weighs beyond its text, so that empty ones fill a batch too. */
const ITEM_CHARACTERS = 16;
/** A source that is silent for this long is taken to be waiting for the answers so far. */
const IDLE_MILLISECONDS = 5;

export interface Batch<Item> {
  readonly items: Item[];
  /** In characters. */
  readonly size: number;
}

type Step<Item> = IteratorResult<Item> | { readonly failure: unknown };

/** The next step, or `undefined` when the time is up or the signal has fired. */
function stepWithin<Item>(
  step: Promise<Step<Item>>,
  timed: boolean,
  signal?: AbortSignal,
): Promise<Step<Item> | undefined> {
  return new Promise((resolve) => {
    const finish = (result?: Step<Item>): void => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", giveUp);
      resolve(result);
    };
    const giveUp = (): void => finish();
    const timer = timed ? setTimeout(giveUp, IDLE_MILLISECONDS) : undefined;
    signal?.addEventListener("abort", giveUp);
    step.then(finish);
  });
}

/**
 * Groups items into batches that end when they are full or the source pauses. When the source fails, the items before
 * the failure come first.
 */
export async function* batches<Item>(
  items: Iterable<Item> | AsyncIterable<Item>,
  sizeOf: (item: Item) => number,
  signal?: AbortSignal,
): AsyncGenerator<Batch<Item>> {
  const source = (async function* (): AsyncGenerator<Item> {
    yield* items;
  })();
  let pending: Promise<Step<Item>> | undefined;
  let batch: Item[] = [];
  let size = 0;
  try {
    for (;;) {
      throwIfAborted(signal);
      pending ??= source.next().catch((failure) => ({ failure }));
      const step = await stepWithin(pending, batch.length > 0, signal);
      if (step) {
        pending = undefined;
        if ("failure" in step || step.done) {
          if (batch.length > 0) yield { items: batch, size };
          if ("failure" in step) throw step.failure;
          return;
        }
        batch.push(step.value);
        size += sizeOf(step.value) + ITEM_CHARACTERS;
      }
      if (batch.length > 0 && (!step || size >= BATCH_CHARACTERS)) {
        yield { items: batch, size };
        [batch, size] = [[], 0];
      }
    }
  } finally {
    // A source that is still being read closes only after its next item, which may never come.
    const closed = source.return(undefined);
    if (pending) closed.catch(() => {});
    else await closed;
  }
}
