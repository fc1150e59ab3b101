import type { Document } from "../document/document.js";
import { RolecastError } from "../document/error.js";
import { eventRows } from "../events/graph/table.js";
import { type DocumentEvent, events, type Triple, triples } from "../events/index.js";
import { recordLines } from "../events/lines.js";
import { type Entry, FORMATS, type Format } from "../formats/entry.js";
import { idText } from "../formats/json/ids.js";
import { jsonLine, withId } from "../formats/json/serialise.js";
import { createWriter, type WriteOptions, type Writer } from "../formats/write.js";
import { toAllenNlp } from "./allennlp.js";
import { type GraphFileOptions, graphMlParts, nodeLinkParts } from "./graph-files.js";
import { HTML_END, htmlDocument, htmlStart } from "./html.js";
import { OUTPUT_FORMATS, type OutputFormat } from "./output-formats.js";
import type { PictureOptions } from "./phrases.js";
import { type PrettyOptions, renderPretty } from "./pretty.js";
import { renderSvg } from "./svg.js";
import { CSV_HEADER, csvRows, TRIPLES_HEADER, TSV_HEADER, tripleRows, tsvRows } from "./tsv.js";

export { OUTPUT_FORMATS, type OutputFormat } from "./output-formats.js";
export { THEMES } from "./palette.js";

export interface OutputOptions extends PrettyOptions, PictureOptions, GraphFileOptions, Omit<WriteOptions, "format"> {
  /** When absent: as for `createWriter`. */
  readonly format?: OutputFormat;
  /** For triples: also those that are not true as worded. */
  readonly all?: boolean;
}

/** A writer of the documents alone. Entries with an error give nothing, but keep their number. */
function documentWriter(
  render: (document: Document, number: number, entry: Entry) => string,
  start = "",
  end = (): string => "",
): Writer {
  let count = 0;
  return {
    write(entry, labelled) {
      const number = count++;
      return (number === 0 ? start : "") + (entry.error ? "" : render(labelled ?? entry.document, number, entry));
    },
    end: () => (count === 0 ? start : "") + end(),
  };
}

/** Like `documentWriter`, for people: an id that JSON would round becomes its exact text. */
function shownWriter(...[render, start, end]: Parameters<typeof documentWriter>): Writer {
  const exact = (document: Document, entry: Entry): Document => {
    const { id = entry.document.id } = document;
    return id === undefined || Number.isSafeInteger(id) ? { ...document, id } : { ...document, id: idText(id, entry) };
  };
  return documentWriter((document, number, entry) => render(exact(document, entry), number, entry), start, end);
}

/** A line for each sentence. A document without any keeps its place with an empty prediction. */
function allenNlpLines(entry: Entry, labelled?: Document): string {
  if (entry.error) return jsonLine(entry);
  const { id = entry.document.id, sentences } = labelled ?? entry.document;
  const predictions = sentences.length > 0 ? sentences.map(toAllenNlp) : [{ verbs: [], words: [] }];
  return predictions.map((prediction) => withId(id, prediction, entry)).join("");
}

/**
 * A writer for any output: the formats that can be read back, and those that are only shown.
 * @param options - The format, and the options of its renderer.
 * @example
 * const writer = createOutput({ format: "tsv" });
 * console.log(writer.write(entry, await labeler.label(entry)) + writer.end());
 */
export function createOutput(options: OutputOptions = {}): Writer {
  const { format, dialect, all, only } = options;
  if (format === undefined || FORMATS.includes(format as Format))
    return createWriter({ ...options, format: format as Format });
  if (dialect) throw new RolecastError("invalid-argument", `${format} has no dialects; leave out ${dialect}`);
  const eventsOf = (document: Document, number: number): DocumentEvent[] =>
    events(document, number).filter((event) => only?.(document, event.sentence, event) ?? true);
  const triplesOf = (document: Document, number: number): Triple[] =>
    triples(document, { all, number }).filter(({ sentence, offsets: { relation, subject, object } }) => {
      const words = relation ?? subject ?? object;
      return !only || (words !== undefined && only(document, sentence, words));
    });
  switch (format) {
    case "pretty":
      return shownWriter((document) => renderPretty(document, options));
    case "tsv":
      return shownWriter(tsvRows, TSV_HEADER);
    case "events":
      return documentWriter((document, number, entry) => recordLines(eventsOf(document, number), entry));
    case "triples":
      return documentWriter((document, number, entry) => recordLines(triplesOf(document, number), entry));
    case "triples-tsv":
      return shownWriter((document, number) => tripleRows(triplesOf(document, number)), TRIPLES_HEADER);
    case "events-csv":
      return shownWriter((document, number) => csvRows(eventRows(document, number, only)), CSV_HEADER);
    case "graph":
      return shownWriter(...nodeLinkParts(options));
    case "graphml":
      return shownWriter(...graphMlParts(options));
    case "allennlp":
      return { write: allenNlpLines, end: () => "" };
    case "html":
      return shownWriter(
        (document) => htmlDocument(document, options),
        htmlStart(options),
        () => HTML_END,
      );
    case "svg": {
      // A picture states its size first, so it waits for the last document.
      const documents: Document[] = [];
      const keep = (document: Document): string => {
        documents.push(document);
        return "";
      };
      return shownWriter(keep, "", () => renderSvg(documents, options));
    }
    default:
      throw new RolecastError(
        "invalid-argument",
        `unknown format "${format}"; use one of ${OUTPUT_FORMATS.join(", ")}`,
      );
  }
}
