import type { Syntax } from "../../grammar/syntax.js";
import type { Place } from "./expression.js";

/** `earlier` is the past perfect. `unknown` is for a phrase without a verb, and for a sentence without English tags. */
export type Tense = "earlier" | "past" | "present" | "future" | "unknown";

const AHEAD = /^(?:will|'ll|’ll|wo|shall|would|'d|’d|must|should|can|ca|may|might|let|please)$/;
/** What puts off or appoints: in "was postponed until Friday", Friday is still to come. */
const APPOINTS =
  /^(?:postpon|delay|adjourn|defer|extend|(?:re)?schedul|plann?|slated|due|set|expect|book|mov|push|remand|suspend)/;
/** Past verbs whose infinitive is of the same time, though it did not happen. */
const AT_ONCE =
  /^(?:tried|attempted|failed|refused|declined|forgot|unable|struggled|had|forced|happened|seemed|appeared)$/;
/** How far up the tree a verb is looked for. */
const MOST_STEPS = 12;

/** The tense that a word's own form and auxiliaries give it, if they give any. */
function ownTense(syntax: Syntax, word: number): Tense | undefined {
  const helpers = syntax.children(word).filter((child) => /^(?:aux|cop)/.test(syntax.relation(child)));
  const verbs = syntax.isVerb(word) ? [...helpers, word] : helpers;
  if (verbs.length === 0 || syntax.tokens[word].xpos === undefined) return undefined;
  const [finite, tag] = [syntax.lower(verbs[0]), syntax.tag(verbs[0])];
  const isPerfect = helpers.some((helper) => /^(?:ha(?:ve|s|d|ving)|['’]ve)$/.test(syntax.lower(helper)));
  if (isPerfect) return finite === "had" ? "earlier" : /^(?:will|shall)$/.test(finite) ? "future" : "past";
  if (tag === "VBD" || finite === "could") return "past";
  if (AHEAD.test(finite)) return "future";
  if (tag === "VBZ" || tag === "VBP") {
    if (syntax.tag(word) === "VBN" && /^['’]s$/.test(finite)) return "past";
    return syntax.tag(word) === "VBG" || APPOINTS.test(syntax.lower(word)) ? "future" : "present";
  }
  if (tag === "VBN" && !/^(?:conj|xcomp)/.test(syntax.relation(word))) return APPOINTS.test(finite) ? "future" : "past";
  // An imperative.
  return tag === "VB" && /^(?:root|parataxis)/.test(syntax.relation(word)) ? "future" : undefined;
}

const isInfinitive = (syntax: Syntax, word: number): boolean =>
  syntax.children(word).some((child) => syntax.relation(child) === "mark" && syntax.lower(child) === "to");

/** The tense of the verb that a date belongs to. */
export function tenseAt({ syntax, last, before, happened }: Place): Tense {
  const isAimedAt = /\b(?:for|until|till|to)\s+$/.test(before);
  let infinitive = -1;
  for (let word = last, steps = 0; word >= 0 && steps < MOST_STEPS; word = syntax.head(word), steps++) {
    if (/\bdue\s+(?:on\s+|in\s+)?$/.test(before) || (isAimedAt && APPOINTS.test(syntax.lower(word)))) return "future";
    const tense = ownTense(syntax, word);
    if (tense === undefined) {
      if (infinitive < 0 && isInfinitive(syntax, word)) infinitive = word;
      continue;
    }
    if (infinitive < 0) return tense;
    // "Managed to leave on Friday" looks back, and "agreed to leave on Friday" ahead.
    const isDone = (happened(infinitive) ?? 0) >= 0.5 || AT_ONCE.test(syntax.lower(word));
    return isDone && tense !== "present" ? tense : "future";
  }
  return infinitive < 0 ? "unknown" : "future";
}
