import * as v from "valibot";
import type { Document, Sentence } from "../document/document.js";

const index = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const text = v.optional(v.string());
const confidence = v.optional(v.number());
const mark = v.optional(v.literal(true));

const token = v.object({
  text: v.pipe(v.string(), v.nonEmpty("expected a word, found an empty string")),
  start: index,
  end: index,
  partOf: text,
  lemma: text,
  pos: text,
  xpos: text,
  head: v.optional(v.nullable(index)),
  relation: text,
});

const argument = v.object({
  role: v.pipe(v.string(), v.nonEmpty("expected a role, found an empty string")),
  head: index,
  otherHeads: v.optional(v.array(index)),
  text,
  start: v.optional(index),
  end: v.optional(index),
  confidence,
  corrected: mark,
  description: text,
});

const frame = v.object({
  predicate: index,
  roleset: v.optional(v.string(), ""),
  kind: v.optional(v.picklist(["verb", "auxiliary", "noun", "adjective"])),
  confidence,
  unknown: mark,
  happened: v.optional(v.number()),
  corrected: mark,
  description: text,
  arguments: v.optional(v.array(argument), () => []),
});

const sentence = v.object({
  start: v.optional(index),
  end: v.optional(index),
  text,
  tokens: v.array(token),
  frames: v.optional(v.array(frame), () => []),
  corrected: mark,
});

/** A document but for its `id`. Fields that a later release adds are ignored. */
export const documentSchema: v.GenericSchema<unknown, Document> = v.object({
  file: text,
  model: text,
  text: v.string(),
  sentences: v.array(sentence),
  warnings: v.optional(v.array(v.object({ code: v.string(), message: v.string(), start: v.optional(index) }))),
});

/** The first way in which a sentence's indices and offsets do not fit it, as `path: reason`. */
export function inconsistency({ tokens, frames }: Sentence, documentText: string): string | undefined {
  const outside = (position: number): boolean => position >= tokens.length;
  const range = `expected an index below ${tokens.length}`;
  for (const [i, { text, start, end, head, partOf }] of tokens.entries()) {
    const written = documentText.slice(start, end);
    const isPart = typeof partOf === "string" && written !== "" && partOf.includes(written);
    if (written !== text && !isPart) return `tokens.${i}: text.slice(start, end) is not this word`;
    // The words of a token with too few letters share one.
    const earliest = i === 0 ? 0 : isPart ? tokens[i - 1].start : tokens[i - 1].end;
    if (start < earliest) return `tokens.${i}: it starts before the last token ends`;
    if (outside(head ?? 0)) return `tokens.${i}.head: ${range}`;
  }
  for (const [i, frame] of frames.entries()) {
    if (outside(frame.predicate)) return `frames.${i}.predicate: ${range}`;
    if (i > 0 && frame.predicate <= frames[i - 1].predicate) {
      return `frames.${i}: expected one frame for each predicate, in the order of the words`;
    }
    const stray = frame.arguments.findIndex(({ head, otherHeads }) => outside(head) || otherHeads?.some(outside));
    if (stray >= 0) return `frames.${i}.arguments.${stray}.head: ${range}`;
  }
  return undefined;
}
