import * as v from "valibot";
import type { Document } from "../document/document.js";
import { RolecastError } from "../document/error.js";
import { documentSchema } from "../document/schema.js";
import type { Entry, InputOptions } from "./entry.js";
import { quoted } from "./lines.js";
import { isIsoDate } from "./text/cell-dates.js";

/** Fields of a document under whose names a user's record may hold something of its own. */
const SHARED_NAMES = ["date", "speaker", "piece", "entities", "dates"] as const;

/** A record less those of its fields that have a name of ours and another shape. */
export function withoutForeignFields<Fields extends Readonly<Record<string, unknown>>>(record: Fields): Fields {
  const foreign: readonly string[] = SHARED_NAMES.filter((name) => !v.is(documentSchema.entries[name], record[name]));
  if (foreign.length === 0) return record;
  return Object.fromEntries(Object.entries(record).filter(([name]) => !foreign.includes(name))) as Fields;
}

/** When and by whom a record's text was written, and which piece it is, as far as the record says. */
export function originFields(record: Readonly<Record<string, unknown>>): Pick<Document, "date" | "speaker" | "piece"> {
  const { date, speaker, piece } = withoutForeignFields(record);
  return Object.fromEntries(Object.entries({ date, speaker, piece }).filter(([, value]) => value !== undefined));
}

export function checkOrigin({ date, speaker }: InputOptions): void {
  if (date !== undefined && !(typeof date === "string" && isIsoDate(date))) {
    const message = `the date ${quoted(String(date))} is no day in ISO 8601; write it as 2026-03-10`;
    throw new RolecastError("invalid-argument", message);
  }
  if (speaker !== undefined && typeof speaker !== "string") {
    throw new RolecastError("invalid-argument", "expected a name as the speaker");
  }
}

/** An entry with the options' date and speaker, where it has none of its own. */
export function withOrigin(entry: Entry, { date, speaker }: InputOptions): Entry {
  const { document, source, format, error } = entry;
  const added = { ...(date && !document.date && { date }), ...(speaker && !document.speaker && { speaker }) };
  if (error || Object.keys(added).length === 0) return entry;
  const filled = { ...entry, document: { ...document, ...added } };
  if (format !== "jsonl" || !source) return filled;
  // A converted line is written from its source.
  const text = source.text.replace(/\}(?=\s*$)/, () => `,${JSON.stringify(added).slice(1)}`);
  return { ...filled, source: { text } };
}
