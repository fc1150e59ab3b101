// What the benchmarks of fine-tuning share.
import { load } from "rolecast";

/** A model's documents for the inputs, as entries to score. */
export async function labelled(model, inputs, threads) {
  const labeler = await load(model, { threads });
  const entries = [];
  for await (const document of labeler.stream(inputs))
    entries.push({ document, annotated: true, predicatesGiven: true, format: "jsonl", line: 1 });
  await labeler.dispose();
  return entries;
}
