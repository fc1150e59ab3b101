// What a clause's own words make of it: its modal or the mood of an order, "almost", its negation, and "or".
import {
  conjunctionOf,
  isAlternative,
  isImperative,
  laterConjuncts,
  subjectOf,
  tensedVerb,
} from "../../grammar/clauses.js";
import { FUTURE_WORDS, NEAR_MISSES } from "../../grammar/english.js";
import type { Span, Syntax } from "../../grammar/syntax.js";
import type { Filler } from "../fillers.js";
import { isClause, markerOf } from "./forms.js";
import { modalOf, underModal } from "./modals.js";
import { type Scene, verbOf } from "./scene.js";
import { cued, inMood, negate, OUTSIDE, type Stance } from "./stance.js";

function isOrder(scene: Scene, clause: number): boolean {
  const { syntax } = scene;
  const isQuoted = syntax.relation(clause) === "ccomp" && syntax.tag(syntax.leftEdge(clause)) === "``";
  const orders = isQuoted ? syntax.tag(clause) === "VB" && subjectOf(syntax, clause) < 0 : isImperative(syntax, clause);
  return orders && !scene.isItem(clause);
}

/** The "better" of "had better", or -1. The parser may make "had" the verb. */
function betterWord(syntax: Syntax, clause: number): number {
  for (let word = clause - 2; word <= clause + 1; word++) {
    if (syntax.lower(word) !== "better" || syntax.tag(word + 1) === "NNS") continue;
    if (/^(?:had|['’]d)$/.test(syntax.lower(word - 1))) return word;
  }
  return -1;
}

/** "next week", but not "the next week" or "as soon as". */
function liesAhead(syntax: Syntax, { name, first, last }: Filler): boolean {
  if (name.modifier !== "TMP" || syntax.isVerb(last)) return false;
  const says = (word: number): boolean =>
    FUTURE_WORDS.has(syntax.lower(word)) && !/^(?:the|as)$/.test(syntax.lower(word - 1));
  return says(first) || says(last) || (last > first && says(last - 1));
}

/** The word that puts a clause without a modal in the future, or -1: "leaves tomorrow", "Ann to visit Leeds". */
function futureWord(scene: Scene, clause: number): number {
  const { syntax } = scene;
  const tense = syntax.tag(tensedVerb(syntax, clause));
  if ((tense === "VBZ" || tense === "VBP") && syntax.tag(clause) !== "VBN") {
    const when = scene.frameAt(clause)?.fillers.find((filler) => liesAhead(syntax, filler));
    if (when) return when.first;
  }
  const isToCome = syntax.head(clause) < 0 && markerOf(syntax, clause).endsWith("to") && subjectOf(syntax, clause) >= 0;
  return isToCome ? syntax.child(clause, "mark") : -1;
}

function withoutModal(scene: Scene, stance: Stance, clause: number): Stance {
  const better = betterWord(scene.syntax, clause);
  if (better >= 0) return inMood(stance, "required", better);
  if (stance.mood !== "asked" && isOrder(scene, clause)) return inMood(stance, "required", OUTSIDE);
  const future = stance.mood === "fact" || stance.mood === "reported" ? futureWord(scene, clause) : -1;
  return future < 0 ? stance : inMood(stance, "planned", future);
}

/** The "or" that makes a word one of several alternatives, or -1. */
function alternativeWord(syntax: Syntax, word: number): number {
  const later = isAlternative(syntax, word)
    ? word
    : laterConjuncts(syntax, word).find((next) => isAlternative(syntax, next));
  if (later === undefined) return -1;
  // "is a doctor or a nurse" is one statement.
  const isOne =
    later !== word && isClause(syntax, word) && !isClause(syntax, later) && syntax.classOf(word) !== "adjective";
  return isOne ? -1 : conjunctionOf(syntax, later);
}

/** A transcript's broken-off word, such as "th" or "pre", which the model has made a verb of. */
function isBrokenOff(scene: Scene, word: number): boolean {
  const { syntax } = scene;
  const [text, frame] = [syntax.lower(word), scene.frameAt(word)?.frame];
  if (!frame || text.length > 3 || !/^VBP?$/.test(syntax.tag(word)) || syntax.tag(word + 1) === "TO") return false;
  return (
    frame.unknown === true ||
    (verbOf(frame).length > text.length && /^[a-z]+$/.test(verbOf(frame)) && verbOf(frame).startsWith(text))
  );
}

/** A clause's negation, unless it has counted above already, as in "Nobody managed to pay". */
function ownNegation(scene: Scene, word: number): Span | undefined {
  const negation = scene.negation(word);
  if (!negation) return undefined;
  const { cues, negated } = scene.scope(word);
  if (cues.includes(negation.first) && (negated || isClause(scene.syntax, word))) return undefined;
  const head = scene.syntax.relation(word) === "xcomp" ? scene.syntax.head(word) : -1;
  return head >= 0 && scene.negation(head)?.first === negation.first ? undefined : negation;
}

/** A clause's scope with its own modal and negation. */
export function withOwnWords(scene: Scene, word: number): Stance {
  const { syntax } = scene;
  const negation = ownNegation(scene, word);
  const modal = modalOf(syntax, word);
  let stance = scene.scope(word);
  if (isBrokenOff(scene, word)) return inMood(stance, "unclear", OUTSIDE);
  if (modal >= 0) stance = underModal(scene, stance, modal, word, negation !== undefined);
  else if (isClause(syntax, word)) stance = withoutModal(scene, stance, word);
  for (const child of syntax.children(word)) {
    const lower = syntax.lower(child);
    if (lower === "please" || lower === "kindly") stance = inMood(stance, "required", OUTSIDE);
    else if (child < word && NEAR_MISSES.has(lower) && syntax.isVerb(word)) stance = negate(stance, child);
  }
  // Two denials by two people make no claim: "Ann denies that Bo did not pay".
  if (negation)
    return negate(stance.negated && stance.report ? inMood(stance, "unclear", OUTSIDE) : stance, negation.first);
  const or = stance.negated ? -1 : alternativeWord(syntax, word);
  if (or < 0) return stance;
  return /^(?:fact|reported|planned)$/.test(stance.mood) ? inMood(stance, "possible", or) : cued(stance, or);
}
