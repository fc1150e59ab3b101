import { auxiliariesOf, auxiliaryKind, leansOnPartner, partnerOf, subjectOf } from "../../grammar/clauses.js";
import { FIRST_PERSONS, MODALS } from "../../grammar/english.js";
import type { Syntax } from "../../grammar/syntax.js";
import { holds } from "../fillers.js";
import { isInvertedCondition } from "./conditions.js";
import { isPassive } from "./forms.js";
import { lemmaOf, type Scene } from "./scene.js";
import { cued, inMood, isDuty, type Mood, type Stance } from "./stance.js";

/** Nobody gives leave for these: "You may need a visa". */
const UNWILLED =
  /^(?:need|want|have|know|find|think|feel|seem|experience|lose|notice|like|wish|cause|include|contain)$/;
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
  const role = scene.frameAt(clause)?.fillers.find((filler) => holds(filler, subject));
  if ((role && role.name.number !== "0") || UNWILLED.test(lemmaOf(syntax, clause))) return false;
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
  const isPerfect = auxiliariesOf(syntax, clause).some((own) => own > modal && auxiliaryKind(syntax, own) === "have");
  const isGuess = isPerfect || (syntax.child(clause, "cop") >= 0 && !scene.setting.isLegal);
  if (word === "must" && isGuess) return "possible";
  if (word === "should" && syntax.relation(clause) === "advcl" && isInvertedCondition(syntax, clause)) return undefined;
  if (word === "shall" && FIRST_PERSONS.has(syntax.lower(modal - 1)) && !scene.setting.isLegal) return "planned";
  if (word === "need") return isNegated ? "allowed" : "required";
  if (/^(?:may|can?)$/.test(word) && !isPerfect && givesLeave(scene, modal, clause, isNegated))
    return isNegated ? "required" : "allowed";
  return mood;
}

/** The stance under a modal. A question stays one, and only a duty or a leave outweighs a condition, a wish or a doubt. */
export function underModal(scene: Scene, stance: Stance, modal: number, clause: number, isNegated: boolean): Stance {
  const own = moodOfModal(scene, modal, clause, isNegated);
  // In "said that he would pay", "would" is only the past of "will".
  const mood = own === "conditional" && stance.mood === "reported" ? "planned" : own;
  const outweighs = !/^(?:fact|reported|planned)$/.test(stance.mood);
  const stays = !mood || stance.mood === "asked" || (isDuty(mood) ? stance.negated : outweighs);
  return stays ? cued(stance, modal) : { ...inMood(stance, mood, modal), trust: undefined };
}

/** A clause's modal, or that of the conjunct that it leans on; -1 if there is none. */
export function modalOf(syntax: Syntax, clause: number): number {
  if (syntax.tag(clause) === "MD") return clause;
  for (const child of syntax.children(clause)) {
    const isModal = syntax.tag(child) === "MD" || (syntax.relation(child) === "aux" && MODALS.has(syntax.lower(child)));
    if (isModal && child < clause) return child;
  }
  return leansOnPartner(syntax, clause) ? modalOf(syntax, partnerOf(syntax, clause)) : -1;
}
