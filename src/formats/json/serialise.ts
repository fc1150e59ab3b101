import type { Document, Json } from "../../document/document.js";
import type { Entry } from "../entry.js";
import { idJson } from "./ids.js";

/** A JSON line of some fields, after an entry's id if there is one. */
export function withId(id: Json | undefined, fields: object, entry: Pick<Entry, "format" | "source">): string {
  const first = id === undefined ? "" : `"id":${idJson(id, entry)},`;
  return `{${first}${JSON.stringify(fields).slice(1)}\n`;
}

/** The JSON line of an entry, of the document that it was labelled as, or of its error. */
export function jsonLine(entry: Entry, labelled?: Document): string {
  const { error } = entry;
  if (error) return withId(entry.document.id ?? null, { error: { code: error.code, message: error.message } }, entry);
  if (!labelled && entry.format === "jsonl" && entry.source) return entry.source.text;
  const { id = entry.document.id, ...fields } = labelled ?? entry.document;
  if (!labelled && entry.given !== "tokens") return withId(id, { file: fields.file, text: fields.text }, entry);
  const unannotated = !entry.annotated && (entry.predicatesGiven || !labelled);
  return withId(id, unannotated ? { ...fields, annotated: false } : fields, entry);
}
