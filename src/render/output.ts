import type { Document } from "../document/document.js";
import { RolecastError } from "../document/error.js";
import { type Dialect, type Entry, FORMATS, type Format } from "../formats/entry.js";
import { jsonLine, withId } from "../formats/jsonl.js";
import { createWriter, type Writer } from "../formats/write.js";
import { toAllenNlp } from "./allennlp.js";
import { HTML_END, HTML_START, htmlDocument } from "./html.js";
import type { PictureOptions } from "./phrases.js";
import { type PrettyOptions, renderPretty } from "./pretty.js";
import { renderSvg } from "./svg.js";
import { TSV_HEADER, tsvRows } from "./tsv.js";

export const OUTPUT_FORMATS = [...FORMATS, "pretty", "tsv", "allennlp", "svg", "html"] as const;
export type OutputFormat = (typeof OUTPUT_FORMATS)[number];

export interface OutputOptions extends PrettyOptions, PictureOptions {
  /** When absent: as for `createWriter`. */
  readonly format?: OutputFormat;
  readonly dialect?: Dialect;
}

/** A writer of the documents alone. Entries with an error give nothing, but keep their number. */
function documentWriter(
  render: (document: Document, number: number) => string,
  start = "",
  end = (): string => "",
): Writer {
  let count = 0;
  return {
    write(entry, labelled) {
      const number = count++;
      return (number === 0 ? start : "") + (entry.error ? "" : render(labelled ?? entry.document, number));
    },
    end: () => (count === 0 ? start : "") + end(),
  };
}

/** A line for each sentence. A document without any keeps its place with an empty prediction. */
function allenNlpLines(entry: Entry, labelled?: Document): string {
  if (entry.error) return jsonLine(entry);
  const { id = entry.document.id, sentences } = labelled ?? entry.document;
  const predictions = sentences.length > 0 ? sentences.map(toAllenNlp) : [{ verbs: [], words: [] }];
  return predictions.map((prediction) => withId(id, prediction, entry)).join("");
}

/** A writer for any output: the formats that can be read back, and those that are only shown. */
export function createOutput(options: OutputOptions = {}): Writer {
  const { format, dialect } = options;
  if (format === undefined || FORMATS.includes(format as Format))
    return createWriter({ format: format as Format, dialect });
  if (dialect) throw new RolecastError("invalid-argument", `${format} has no dialects; leave out ${dialect}`);
  switch (format) {
    case "pretty":
      return documentWriter((document) => renderPretty(document, options));
    case "tsv":
      return documentWriter(tsvRows, TSV_HEADER);
    case "allennlp":
      return { write: allenNlpLines, end: () => "" };
    case "html":
      return documentWriter(
        (document) => htmlDocument(document, options),
        HTML_START,
        () => HTML_END,
      );
    case "svg": {
      // A picture states its size first, so it waits for the last document.
      const documents: Document[] = [];
      const keep = (document: Document): string => {
        documents.push(document);
        return "";
      };
      return documentWriter(keep, "", () => renderSvg(documents, options));
    }
    default:
      throw new RolecastError(
        "invalid-argument",
        `unknown format "${format}"; use one of ${OUTPUT_FORMATS.join(", ")}`,
      );
  }
}
