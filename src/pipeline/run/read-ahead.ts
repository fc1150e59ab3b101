import type { Batch } from "./batches.js";

/** Marks a promise as handled, since it may fail long before its turn to be awaited. */
function inReserve<Value>(promise: Promise<Value>): Promise<Value> {
  promise.catch(() => {});
  return promise;
}

/**
 * Starts on batches until `room` characters are under way, and yields their results in order. It never sits on a result
 * to wait for input, and a failure of the source comes after the results before it.
 */
export async function* readAhead<Item, Result>(
  source: AsyncGenerator<Batch<Item>>,
  room: number,
  start: (items: Item[]) => Promise<Result>,
): AsyncGenerator<Result> {
  const running: { size: number; result: Promise<Result> }[] = [];
  let underWay = 0;
  let next: Promise<IteratorResult<Batch<Item>>> | undefined;
  try {
    for (;;) {
      let batch: Batch<Item> | undefined;
      if (running.length === 0) {
        batch = (await (next ?? source.next())).value;
        if (!batch) return;
      } else if (underWay < room) {
        next ??= inReserve(source.next());
        const answered = running[0].result.then(() => undefined);
        batch = await Promise.race([next.then(({ value }) => value), answered]).catch(() => undefined);
      }
      if (batch) {
        next = undefined;
        running.push({ size: batch.size, result: inReserve(start(batch.items)) });
        underWay += batch.size;
      } else {
        const [{ size, result }] = running.splice(0, 1);
        yield await result;
        underWay -= size;
      }
    }
  } finally {
    // A source that is still being read closes only after its next batch, which may never come.
    const closed = inReserve(source.return(undefined));
    if (!next) await closed;
  }
}
