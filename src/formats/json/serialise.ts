// The one way from documents, events and errors to JSON.
import type { Document, Json } from "../../document/document.js";
import type { Entry } from "../entry.js";
import { type IdOrigin, idJson } from "./ids.js";

/** Stands for an id while the rest is serialised. No text can be expected to hold it. */
const STAND_IN = `id ${Math.random()}${Math.random()}`;

/** Writes values as lines of JSON, in which an `id` or a `document` that is this id keeps all its digits. */
export function serialiser(id: Json | undefined, origin?: IdOrigin): (value: object) => string {
  const exact = id === undefined ? undefined : idJson(id, origin);
  if (exact === undefined || exact === JSON.stringify(id)) return (value) => `${JSON.stringify(value)}\n`;
  const replacer = (key: string, value: unknown): unknown =>
    value === id && (key === "id" || key === "document") ? STAND_IN : value;
  return (value) => `${JSON.stringify(value, replacer).replaceAll(`"${STAND_IN}"`, () => exact)}\n`;
}

/** A JSON line of some fields, after an entry's id if there is one. */
export function withId(id: Json | undefined, fields: object, origin?: IdOrigin): string {
  return serialiser(id, origin)({ id, ...fields });
}

/** The JSON line of an entry, of the document that it was labelled as, or of its error. */
export function jsonLine(entry: Entry, labelled?: Document): string {
  const { error } = entry;
  if (error) return withId(entry.document.id ?? null, { error: { code: error.code, message: error.message } }, entry);
  if (!labelled && entry.format === "jsonl" && entry.source) return entry.source.text;
  const { id = entry.document.id, ...fields } = labelled ?? entry.document;
  if (!labelled && entry.given !== "tokens") return withId(id, { ...fields, sentences: undefined }, entry);
  const unannotated = !entry.annotated && (entry.predicatesGiven || !labelled);
  return withId(id, unannotated ? { ...fields, annotated: false } : fields, entry);
}
