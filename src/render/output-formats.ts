// Apart from output.ts, which loads the meanings of roles, so that a command can list the formats without them.
import { FORMATS } from "../formats/entry.js";

export const OUTPUT_FORMATS = [
  ...FORMATS,
  "pretty",
  "tsv",
  "allennlp",
  "svg",
  "html",
  "events",
  "triples",
  "triples-tsv",
] as const;
export type OutputFormat = (typeof OUTPUT_FORMATS)[number];

const BY_EXTENSION: ReadonlyMap<string, OutputFormat> = new Map([
  ...(["jsonl", "conllu", "conll09", "conll08", "conll12", "tsv", "svg", "html"] as const).map(
    (own) => [own, own] as const,
  ),
  ["json", "jsonl"],
  ["htm", "html"],
]);

/** The format that a file's name stands for, if it stands for one. */
export function formatOfName(path: string): OutputFormat | undefined {
  return BY_EXTENSION.get(/\.(\w+)$/.exec(path)?.[1].toLowerCase() ?? "");
}
