import { NOT } from "../../grammar/english.js";
import type { Syntax } from "../../grammar/syntax.js";
import type { Place } from "./expression.js";

/**
 * `earlier` is the past perfect, and `later` a future as seen from the past: "agreed to meet". `unknown` is for a phrase
 * without a verb, and for a sentence without English tags.
 */
export type Tense = "earlier" | "past" | "later" | "present" | "future" | "unknown";

const AHEAD = /^(?:will|['’]ll|wo|shall|must|let)$/;
/** What puts off or appoints: in "was postponed until Friday", Friday is still to come. */
const APPOINTS =
  /^(?:postpon|delay|adjourn|defer|extend|(?:re)?schedul|plann|slated|due$|set$|expect|book|mov|push|remand|suspend)/;
/** Past verbs whose infinitive is of the same time, though it did not happen. */
const AT_ONCE = /^(?:tried|attempted|failed|refused|declined|forgot|unable|struggled|had|forced|seemed|appeared)$/;
const HABIT =
  /\b(?:usually|normally|typically|generally|regularly|often|always|annual(?:ly)?|(?:every|each|per|a) (?:year|week))\b/;
/** How far up the tree a verb is looked for. */
const MOST_STEPS = 12;

export const isPast = (tense: Tense): boolean => tense === "past" || tense === "earlier";

/** A word and those above it. */
export function ancestorsOf(syntax: Syntax, word: number): number[] {
  const words: number[] = [];
  for (let at = word; at >= 0 && words.length < MOST_STEPS; at = syntax.head(at)) words.push(at);
  return words;
}

/** The tense that a word's own form and auxiliaries give it, if they give any. */
function ownTense(syntax: Syntax, word: number): Tense | undefined {
  const helpers = syntax.children(word).filter((child) => /^(?:aux|cop)/.test(syntax.relation(child)));
  const [verb] = syntax.isVerb(word) ? [...helpers, word] : helpers;
  if (verb === undefined || syntax.tokens[word].xpos === undefined) return undefined;
  const [finite, tag] = [syntax.lower(verb), syntax.tag(verb)];
  if (AHEAD.test(finite)) return "future";
  if (helpers.some((helper) => /^(?:ha(?:ve|s|d|ving)|['’]ve)$/.test(syntax.lower(helper))))
    return finite === "had" ? "earlier" : "past";
  if (tag === "VBD") return "past";
  if (
    finite === "could" &&
    NOT.has(syntax.lower(verb + 1)) &&
    !syntax.text.startsWith("?", syntax.tokens[syntax.tokens.length - 1].start)
  )
    return "past";
  if (tag === "MD") return /^(?:would|['’]d)$/.test(finite) ? "later" : "present";
  if (tag === "VBZ" || tag === "VBP") {
    if (syntax.tag(word) === "VBN" && /^['’]s$/.test(finite)) return "past";
    return syntax.tag(word) === "VBG" || APPOINTS.test(syntax.lower(word)) ? "future" : "present";
  }
  if (tag === "VBN" && !/^(?:conj|xcomp)/.test(syntax.relation(word))) return APPOINTS.test(finite) ? "later" : "past";
  const isImperative = tag === "VB" && /^(?:root|parataxis)/.test(syntax.relation(word));
  return isImperative ? "future" : undefined;
}

const isInfinitive = (syntax: Syntax, word: number): boolean =>
  syntax.children(word).some((child) => syntax.relation(child) === "mark" && syntax.lower(child) === "to");

/** The tense of the verb that a date belongs to. */
export function tenseAt({ syntax, frames, last, before }: Place): Tense {
  const path = ancestorsOf(syntax, last);
  const step = path.findIndex((word) => ownTense(syntax, word) !== undefined);
  const [verb, below] = step < 0 ? [-1, path] : [path[step], path.slice(0, step + 1)];
  const tense = step < 0 ? "unknown" : (ownTense(syntax, verb) as Tense);
  const ahead = isPast(tense) || tense === "later" ? "later" : "future";
  const isAimedAt =
    /\b(?:for|until|till|to|from)\s+$/.test(before) && below.some((word) => APPOINTS.test(syntax.lower(word)));
  if (isAimedAt || /\bdue\s+(?:[io]n\s+)?$/.test(before)) return ahead;
  const infinitive = below.find((word) => word !== verb && isInfinitive(syntax, word));
  const isDone = (word: number): boolean => (frames.find(({ predicate }) => predicate === word)?.happened ?? 0) >= 0.5;
  // "Managed to leave on Friday" looks back, and "agreed to leave on Friday" ahead.
  if (infinitive !== undefined)
    return isPast(tense) && (isDone(infinitive) || AT_ONCE.test(syntax.lower(verb))) ? tense : ahead;
  // So do "thanks for coming on Friday" and "plans on coming on Friday".
  const gerund = below.find((word) => word !== verb && syntax.tag(word) === "VBG" && syntax.child(word, "mark") >= 0);
  if (gerund === undefined || isPast(tense)) return tense;
  return isDone(gerund) || /^(?:of|for|after)$/.test(syntax.lower(syntax.child(gerund, "mark"))) ? "past" : "future";
}

/** Whether a date is a noun's, as in "Monday's attack will be looked into", so that the verb's tense says little. */
export function isOfNoun({ syntax, first, last }: Place): boolean {
  const top = syntax.head(last) >= first && syntax.head(last) < last ? syntax.head(last) : last;
  return /^(?:nmod|compound)/.test(syntax.relation(top)) && !/^(?:for|until|till|to)$/.test(syntax.lower(first - 1));
}

/** Whether a date's sentence speaks of what happens again and again, so that "in May" is any year's. */
export function isHabitual(place: Place): boolean {
  return (HABIT.test(place.before) || HABIT.test(place.after)) && ["present", "unknown"].includes(tenseAt(place));
}
