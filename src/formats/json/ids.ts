import type { Json } from "../../document/document.js";
import type { Entry } from "../entry.js";
import { fieldJson } from "./json-text.js";

type Origin = Pick<Entry, "format" | "source">;

function mayBeRounded(value: Json): boolean {
  if (typeof value === "number") return !Number.isSafeInteger(value);
  return typeof value === "object" && value !== null && Object.values(value).some(mayBeRounded);
}

/** An id as JSON. Numbers that a double cannot hold, at any depth, keep the digits that they have in the entry's input. */
export function idJson(id: Json, origin?: Origin): string {
  const json = JSON.stringify(id);
  if (origin?.format !== "jsonl" || !origin.source || !mayBeRounded(id)) return json;
  const written = fieldJson(origin.source.text, "id");
  return written !== undefined && JSON.stringify(JSON.parse(written)) === json ? written : json;
}

/** An id for a cell, a comment or a title: a string as it is, and anything else as exact JSON. */
export function idText(id: Json, origin?: Origin): string {
  return typeof id === "string" ? id : idJson(id, origin);
}
