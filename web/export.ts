import type { Document } from "../src/document/document.js";
import type { Entry } from "../src/formats/index.js";
import { createOutput } from "../src/render/output.js";
import type { Display } from "./results.js";

/** An entry of the input, and its document after each step: none when the entry could not be read. */
export interface Result {
  readonly entry: Entry;
  readonly steps: readonly Document[];
}

/** Each format's name, by its file extension. */
export const EXPORTS = {
  jsonl: "JSON lines",
  tsv: "TSV",
  conllu: "CoNLL-U",
  conll09: "CoNLL-2009",
  conll08: "CoNLL-2008",
  conll12: "CoNLL-2012",
  svg: "SVG",
  html: "HTML",
} as const;

/** All the results, at the step and in the view that the page shows. */
export function exportResults(
  results: readonly Result[],
  format: keyof typeof EXPORTS,
  { step, view }: Display,
): string {
  const writer = createOutput({ format, view });
  return results.map(({ entry, steps }) => writer.write(entry, steps[step])).join("") + writer.end();
}

export function download(text: string, name: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
