import type { Json } from "../../document/document.js";
import type { Entry } from "../entry.js";
import { closes, lexer, opens } from "./lexemes.js";

export type IdOrigin = Pick<Entry, "format" | "source">;

function mayBeRounded(value: Json): boolean {
  if (typeof value === "number") return !Number.isSafeInteger(value);
  return typeof value === "object" && value !== null && Object.values(value).some(mayBeRounded);
}

/** The `id` of a valid JSON object, with its numbers as they are written. */
function writtenId(json: string): string | undefined {
  let found: string | undefined;
  let [reading, depth, previous] = [false, 0, ""];
  lexer((lexeme) => {
    if (closes(lexeme)) depth--;
    if (depth === 0 || (depth === 1 && lexeme === ",")) reading = false;
    if (reading) found += lexeme;
    else if (depth === 1 && lexeme === ":" && previous === '"id"') [found, reading] = ["", true];
    if (opens(lexeme)) depth++;
    previous = lexeme;
  }).write(json.trim());
  return found;
}

/** An id as JSON. Numbers that a double cannot hold, at any depth, keep the digits that they have in the entry's input. */
export function idJson(id: Json, origin?: IdOrigin): string {
  const json = JSON.stringify(id);
  if (origin?.format !== "jsonl" || !origin.source || !mayBeRounded(id)) return json;
  const written = writtenId(origin.source.text);
  return written !== undefined && JSON.stringify(JSON.parse(written)) === json ? written : json;
}

/** An id for a cell, a comment or a title: a string as it is, and anything else as exact JSON. */
export function idText(id: Json, origin?: IdOrigin): string {
  return typeof id === "string" ? id : idJson(id, origin);
}
