// A clause's own modal, "or", "almost" and negation, and the mood of an order.
import {
  auxiliariesOf,
  conjunctionOf,
  isAlternative,
  isImperative,
  laterConjuncts,
  leansOnPartner,
  partnerOf,
  subjectOf,
  tensedVerb,
} from "../../grammar/clauses.js";
import { FIRST_PERSONS, FUTURE_WORDS, MODALS, NEAR_MISSES } from "../../grammar/english.js";
import type { Syntax } from "../../grammar/syntax.js";
import type { Filler } from "../fillers.js";
import { isClause, isPassive, markerOf } from "./forms.js";
import { lemmaOf, type Scene } from "./scene.js";
import { cued, inMood, isDuty, type Mood, negate, OUTSIDE, type Stance } from "./stance.js";

/** Nouns for those whom rules address: "visitors", "the tenant", "employees". */
const ADDRESSEE = /(?:[eo]r|ee|[ae]nt|party|member|staff|guest|child|person|pupil|compan(?:y|ie))s?$/;

/** Whether "may" or "can" gives leave to this subject, where it could also only make a guess. */
function givesLeave(scene: Scene, modal: number, clause: number, isNegated: boolean): boolean {
  const { syntax, setting } = scene;
  const own = subjectOf(syntax, syntax.head(modal) < 0 ? modal : syntax.head(modal));
  const subject = own < 0 && syntax.relation(modal - 1).startsWith("nsubj") ? modal - 1 : own;
  if (syntax.child(clause, "cop") >= 0 || subject < 0) return subject < 0 && setting.isLegal;
  const isMay = syntax.lower(modal) === "may";
  if (isPassive(syntax, clause)) return isMay && (isNegated || setting.isLegal);
  const role = scene.frameAt(clause)?.fillers.find(({ first, last }) => first <= subject && subject <= last);
  const isUnwilled =
    /^(?:need|want|have|know|find|think|feel|seem|experience|lose|notice|like|wish|cause|include|contain)$/;
  if ((role && role.name.number !== "0") || isUnwilled.test(lemmaOf(syntax, clause))) return false;
  const word = syntax.lower(subject);
  const isTerm = subject > 0 && /^\p{Lu}\p{Ll}/u.test(syntax.tokens[subject].text) && ADDRESSEE.test(word);
  if (!isMay) return isTerm || (setting.isLegal && word === "you");
  const isClass =
    ADDRESSEE.test(word) && (isNegated || syntax.tag(subject) === "NNS" || /^(?:party|tenant)$/.test(word));
  return isTerm || word === "you" || setting.isLegal || isClass;
}

function moodOfModal(scene: Scene, modal: number, clause: number, isNegated: boolean): Mood | undefined {
  const { syntax } = scene;
  const word = syntax.lower(modal);
  const mood = MODALS.get(word);
  const isPerfect = auxiliariesOf(syntax, clause).some(
    (own) => own > modal && /^(?:have|['’]ve)$/.test(syntax.lower(own)),
  );
  const isGuess = isPerfect || (syntax.child(clause, "cop") >= 0 && !scene.setting.isLegal);
  if (word === "must" && isGuess) return "possible";
  if (word === "should" && modal < subjectOf(syntax, clause) && syntax.relation(clause) === "advcl") return undefined;
  if (word === "shall" && FIRST_PERSONS.has(syntax.lower(modal - 1)) && !scene.setting.isLegal) return "planned";
  if (word === "need") return isNegated ? "allowed" : "required";
  if (/^(?:may|can?)$/.test(word) && !isPerfect && givesLeave(scene, modal, clause, isNegated))
    return isNegated ? "required" : "allowed";
  return mood;
}

/** The stance under a modal. A question stays one, and only a duty or a leave outweighs a condition. */
export function underModal(scene: Scene, stance: Stance, modal: number, clause: number, isNegated: boolean): Stance {
  const own = moodOfModal(scene, modal, clause, isNegated);
  // In "said that he would pay", "would" is only the past of "will".
  const mood = own === "conditional" && stance.mood === "reported" ? "planned" : own;
  const outweighs = stance.mood === "conditional" || stance.mood === "wanted" || isDuty(stance.mood);
  const stays = !mood || stance.mood === "asked" || (isDuty(mood) ? stance.negated : outweighs);
  return stays ? cued(stance, modal) : { ...inMood(stance, mood, modal), trust: undefined };
}

/** A clause's modal, or that of the conjunct that it leans on; -1 if there is none. */
function modalOf(syntax: Syntax, clause: number): number {
  if (syntax.tag(clause) === "MD") return clause;
  for (const child of syntax.children(clause)) {
    const isModal = syntax.tag(child) === "MD" || (syntax.relation(child) === "aux" && MODALS.has(syntax.lower(child)));
    if (isModal && child < clause) return child;
  }
  return leansOnPartner(syntax, clause) ? modalOf(syntax, partnerOf(syntax, clause)) : -1;
}

/** "Please", "had better" and "is to pay" have no modal, and act as one. */
function withoutModal(scene: Scene, stance: Stance, clause: number): Stance {
  const { syntax } = scene;
  const better = [clause - 1, clause - 2, clause + 1].find(
    (word) =>
      syntax.lower(word) === "better" &&
      /^(?:had|['’]d)$/.test(syntax.lower(word - 1)) &&
      syntax.tag(word + 1) !== "NNS",
  );
  if (better !== undefined) return inMood(stance, "required", better);
  const isQuotedOrder =
    syntax.relation(clause) === "ccomp" &&
    syntax.tag(clause) === "VB" &&
    syntax.tag(syntax.leftEdge(clause)) === "``" &&
    subjectOf(syntax, clause) < 0;
  const isOrder = (isQuotedOrder || isImperative(syntax, clause)) && !scene.isItem(clause);
  if (isOrder && stance.mood !== "asked") return inMood(stance, "required", OUTSIDE);
  if (stance.mood !== "fact" && stance.mood !== "reported") return stance;
  const isAhead = ({ name, first, last }: Filler): boolean =>
    name.modifier === "TMP" &&
    !syntax.isVerb(last) &&
    [first, last - 1, last].some(
      (word) =>
        word >= first &&
        FUTURE_WORDS.has(syntax.lower(word)) &&
        syntax.lower(word - 1) !== "the" &&
        syntax.lower(word - 1) !== "as",
    );
  const isPresent = /^VB[PZ]$/.test(syntax.tag(tensedVerb(syntax, clause))) && syntax.tag(clause) !== "VBN";
  const when = isPresent ? scene.frameAt(clause)?.fillers.find(isAhead) : undefined;
  if (when) return inMood(stance, "planned", when.first);
  const isToCome =
    markerOf(syntax, clause).endsWith("to") && syntax.child(clause, "nsubj") >= 0 && syntax.head(clause) < 0;
  return isToCome ? inMood(stance, "planned", syntax.child(clause, "mark")) : stance;
}

/** The "or" that makes a word one of several alternatives, or -1. */
function alternativeWord(syntax: Syntax, word: number): number {
  const later = isAlternative(syntax, word)
    ? word
    : laterConjuncts(syntax, word).find((next) => isAlternative(syntax, next));
  if (later === undefined || (syntax.isVerb(word) && !isClause(syntax, later) && later !== word)) return -1;
  // "is a doctor or a nurse" is one statement.
  return syntax.child(word, "cop") >= 0 && !isClause(syntax, later) && syntax.classOf(word) !== "adjective"
    ? -1
    : conjunctionOf(syntax, later);
}

/** A clause's scope with its own modal and negation. */
export function withOwnWords(scene: Scene, word: number): Stance {
  const { syntax } = scene;
  const negation = scene.negation(word);
  const modal = modalOf(syntax, word);
  let stance = scene.scope(word);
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
  const or = alternativeWord(syntax, word);
  if (or < 0 || stance.negated) return stance;
  return /^(?:fact|reported|planned)$/.test(stance.mood) ? inMood(stance, "possible", or) : cued(stance, or);
}
