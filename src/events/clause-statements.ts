import type { FilledFrame } from "./fillers.js";
import { kindOf } from "./folding.js";
import type { Syntax } from "./syntax.js";
import type { Origin, Triple } from "./types.js";

export type Statement = Omit<Triple, keyof Origin>;

/** A statement for each verb that has a subject. */
export function clauseStatements(syntax: Syntax, frames: readonly FilledFrame[]): Statement[] {
  return frames.flatMap(({ frame, fillers }) => {
    const { predicate, happened, confidence = 1 } = frame;
    const subject = fillers.find(({ name, last }) => name.number && last < predicate);
    if (!subject || kindOf(syntax, frame) !== "verb") return [];
    let first = predicate;
    while (first - 1 > subject.last && /^(?:aux|advmod)/.test(syntax.relation(first - 1))) first--;
    const others = fillers.filter((filler) => filler !== subject && (filler.last < first || filler.first > predicate));
    const [object = "", ...extras] = others.map((filler) => syntax.excerpt(filler).text);
    const relation = syntax.words(first, predicate);
    return { subject: syntax.excerpt(subject).text, relation, object, extras, happened, confidence };
  });
}
