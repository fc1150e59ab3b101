import type { Document } from "../document/document.js";
import type { Origin } from "./types.js";

/** An object under construction, whose optional fields are set one by one. */
export type Draft<Shape> = { -readonly [Key in keyof Shape]: Shape[Key] };

/** The first fields of an event or a triple, in a new object that is to receive the others. */
export function draftAt<Shape extends Origin>(source: Document, number: number, sentence: number): Draft<Shape> {
  const { id, file } = source;
  const document = id ?? number;
  return (file === undefined ? { document, sentence } : { document, file, sentence }) as Draft<Shape>;
}
