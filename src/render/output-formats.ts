// Apart from output.ts, which loads the meanings of roles, so that a command can list the formats without them.
import { RolecastError } from "../document/error.js";
import { FORMATS } from "../formats/entry.js";

export const OUTPUT_FORMATS = [
  ...FORMATS,
  "pretty",
  "tsv",
  "allennlp",
  "svg",
  "html",
  "events",
  "events-csv",
  "triples",
  "triples-tsv",
  "graph",
  "graphml",
] as const;
export type OutputFormat = (typeof OUTPUT_FORMATS)[number];

/** The formats that have a JSON value on each line. */
export const JSON_LINES: readonly OutputFormat[] = ["jsonl", "events", "triples", "allennlp"];

/** What a file of each ending may hold. The first is what it holds unless told. */
const BY_ENDING: ReadonlyMap<string, readonly OutputFormat[]> = new Map([
  ...(["conllu", "conll09", "conll08", "conll12", "svg", "html", "graphml"] as const).map(
    (own) => [own, [own]] as const,
  ),
  ...Object.entries<readonly OutputFormat[]>({
    jsonl: JSON_LINES,
    ndjson: JSON_LINES,
    json: [...JSON_LINES, "graph"],
    csv: ["events-csv"],
    tsv: ["tsv", "triples-tsv", "conllu", "conll09", "conll08"],
    htm: ["html"],
    xml: ["graphml", "svg"],
  }),
]);

/** Endings that promise what is never written, and what to do about it. */
const UNWRITTEN: readonly (readonly [endings: RegExp, remedy: string])[] = [
  [/^(?:xls[xm]?|ods|numbers)$/, "a spreadsheet opens a .csv or .tsv file"],
  [/^(?:pdf|docx?|odt|rtf|pptx?|md|markdown|tex|eml)$/, "name an .html file to get a page"],
  [/^(?:png|jpe?g|gif|webp|tiff?|bmp|eps)$/, "name an .svg file to get a picture"],
  [/^(?:gexf|gml|dot|gv|ttl|rdf|nt)$/, "name a .graphml file to get a graph"],
  [/^(?:zip|tar|tgz|bz2|xz|zst|br|7z)$/, "a name that ends in .gz is zipped"],
  [/^(?:parquet|arrow|feather|avro|db|sqlite3?|sql|ya?ml|toml|pkl|pickle|srt|vtt)$/, "name a .jsonl or .csv file"],
];

/** In lower case, and without any `.gz` after it. */
export const endingOf = (path: string): string => /\.(\w+)(?:\.gz)?$/i.exec(path)?.[1].toLowerCase() ?? "";

/**
 * The format of a file: the one that was asked for, or else that which its name stands for, if it stands for one.
 * It refuses a name that says anything else.
 */
export function formatOfFile(file: string, asked?: OutputFormat): OutputFormat | undefined {
  const ending = endingOf(file);
  const remedy = UNWRITTEN.find(([endings]) => endings.test(ending))?.[1];
  if (remedy) throw new RolecastError("invalid-argument", `rolecast writes no .${ending} files; ${remedy}`, { file });
  const fitting = BY_ENDING.get(ending);
  if (!asked || !fitting || fitting.includes(asked)) return asked ?? fitting?.[0];
  const [own = "txt"] = [...BY_ENDING].find(([, formats]) => formats.includes(asked)) ?? [];
  throw new RolecastError("invalid-argument", `a .${ending} file cannot hold ${asked}; name a .${own} file`, { file });
}
