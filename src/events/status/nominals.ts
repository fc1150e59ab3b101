// Nouns, and the clauses and adjectives that describe them.
import { isPast, isTensed, subjectOf } from "../../grammar/clauses.js";
import { DEFINITE_DETERMINERS, GRANTING_PREPOSITIONS, OPEN_PREPOSITIONS, QUANTIFIERS } from "../../grammar/english.js";
import type { Syntax } from "../../grammar/syntax.js";
import { holds } from "../fillers.js";
import { conditionWord } from "./adverbials.js";
import { complementOf, underSignature } from "./complements.js";
import { formOf, isClause, markerOf, takingOf } from "./forms.js";
import { groundOf, type Scene } from "./scene.js";
import { signatureOf } from "./signatures.js";
import { isDuty, isFact, OUTSIDE, type Stance, turned } from "./stance.js";

/** Whether a noun names something that the reader is to take as known: "the fire", "Ann's sale", "Leeds". */
function isDefinite(syntax: Syntax, noun: number): boolean {
  if (syntax.classOf(noun) === "name" || syntax.tag(noun) === "PRP" || syntax.child(noun, "nmod:poss") >= 0)
    return true;
  return DEFINITE_DETERMINERS.has(syntax.lower(syntax.child(noun, "det")));
}

const isQuantified = (syntax: Syntax, noun: number): boolean =>
  QUANTIFIERS.has(syntax.lower(noun)) || QUANTIFIERS.has(syntax.lower(syntax.child(noun, "det")));

/** Not known to hold: within a report it is still reported. */
const doubted = (above: Stance, cue: number): Stance =>
  above.mood === "reported" && !above.negated ? above : turned(above, "unclear", cue);

/** "the proposed merger", "an alleged theft": the adjective that takes its noun, or -1. */
function hedgingAdjective(scene: Scene, noun: number): number {
  const { syntax } = scene;
  const hedges = (child: number): boolean =>
    syntax.relation(child) === "amod" && signatureOf(takingOf(scene, child, "noun")).kind !== "cause";
  return syntax.children(noun).find(hedges) ?? -1;
}

/** What a noun inherits. One that names an event is a fact only in a clause that is one, or as "after the fire" is. */
export function nominalOf(scene: Scene, head: number, noun: number): Stance {
  const { syntax } = scene;
  const relation = syntax.relation(noun);
  const isEvent = scene.frameAt(noun) !== undefined;
  if (relation === "appos" || (!isEvent && syntax.classOf(noun) === "name")) return scene.voice(noun);
  const adjective = isEvent ? hedgingAdjective(scene, noun) : -1;
  if (adjective >= 0) return underSignature(scene, adjective, signatureOf(takingOf(scene, adjective, "noun")));
  const above = scene.stance(head);
  const marker = markerOf(syntax, noun);
  const isKnown = isDefinite(syntax, noun);
  if (!isEvent) return isKnown ? groundOf(scene, noun, above) : above;
  if (
    GRANTING_PREPOSITIONS.has(marker) &&
    (isFact(above) || (isKnown && !isDuty(above.mood) && above.mood !== "planned"))
  )
    return groundOf(scene, noun, above);
  const signature = relation === "nsubj" ? undefined : signatureOf(takingOf(scene, head, "noun", marker));
  if (signature && signature.kind !== "cause") return underSignature(scene, head, signature);
  if (OPEN_PREPOSITIONS.has(marker)) return turned(above, "unclear", OUTSIDE);
  if (isFact(above)) return isKnown || isPast(syntax, head) || isClause(syntax, head) ? above : doubted(above, OUTSIDE);
  const looksBack = isPast(syntax, head) || syntax.children(head).some((child) => syntax.lower(child) === "have");
  if (isKnown && relation === "nsubj" && looksBack && !above.negated) return groundOf(scene, noun, above);
  return doubted(above, OUTSIDE);
}

/** An adjective or a participle before its noun. One that takes the noun, as "proposed" does, stands as the noun's phrase would. */
export function attributeOf(scene: Scene, noun: number, word: number): Stance {
  const { syntax } = scene;
  if (isQuantified(syntax, noun)) return turned(scene.voice(word), "unclear", OUTSIDE);
  const head = syntax.head(noun);
  if (head < 0 || isDefinite(syntax, noun)) return head < 0 ? scene.stance(noun) : scene.voice(word);
  const above = scene.stance(isClause(syntax, noun) ? noun : head);
  return isFact(above) ? above : doubted(above, OUTSIDE);
}

/** A relative clause starts afresh, unless its noun may stand for nothing: "anyone who pays", "wants a car that runs". */
function relativeOf(scene: Scene, noun: number, clause: number): Stance {
  const { syntax } = scene;
  const first = syntax.leftEdge(clause);
  if (/^[,(—–]$/.test(syntax.lower(first)) || /^[,(—–]$/.test(syntax.lower(first - 1))) {
    const isAside = syntax.classOf(noun) === "name" || isDefinite(syntax, noun) || isFact(scene.stance(noun));
    if (isAside) return scene.voice(clause);
  }
  const owner = isClause(syntax, noun) || syntax.head(noun) < 0 ? noun : syntax.head(noun);
  const above = scene.stance(owner);
  const isBygone = isPast(syntax, clause) || (!isTensed(syntax, clause) && syntax.tag(clause) === "VBN");
  const isRule = isDuty(above.mood) || above.mood === "conditional";
  const word = syntax.lower(noun);
  const isAny =
    isQuantified(syntax, noun) &&
    !(isBygone && /^(?:all|every|each|those)/.test(syntax.lower(syntax.child(noun, "det")) || word));
  if (isAny || word.endsWith("ever") || (word === "those" && !isBygone)) return turned(above, "conditional", OUTSIDE);
  if (isRule && syntax.classOf(noun) !== "name" && !(isPast(syntax, clause) && isDefinite(syntax, noun)))
    return turned(above, "conditional", OUTSIDE);
  const isCleft = syntax.child(noun, "cop") >= 0 && syntax.lower(subjectOf(syntax, noun)) === "it";
  if (isDefinite(syntax, noun) && !(isCleft && above.report)) return { ...scene.voice(clause), isSettled: false };
  const isSubject = syntax.relation(noun).startsWith("nsubj");
  const isGeneral = isSubject && !isBygone && !isPast(syntax, owner) && isTensed(syntax, clause);
  if (isGeneral && syntax.child(noun, "nummod") < 0) return turned(above, "conditional", OUTSIDE);
  if (isSubject && isBygone) return groundOf(scene, clause, above);
  const own = scene.stance(noun);
  return isFact(own) || (isFact(above) && own.mood === "unclear") ? scene.voice(clause) : doubted(own, OUTSIDE);
}

/** Whether a clause says what its noun holds, and has no gap for it: "the rumour that Acme bought Borex". */
function isContent(scene: Scene, noun: number, clause: number): boolean {
  const { syntax } = scene;
  const marker = markerOf(syntax, clause);
  if (syntax.relation(clause) === "acl" && marker) return true;
  if (marker !== "that" && (marker || syntax.tag(syntax.leftEdge(clause)).startsWith("W"))) {
    if (syntax.lower(syntax.leftEdge(clause)) !== "that") return false;
  }
  const subject = subjectOf(syntax, clause);
  if (subject < 0 || syntax.tag(subject).startsWith("W") || !isTensed(syntax, clause)) return false;
  const hasGap = scene.frameAt(clause)?.fillers.some((filler) => filler.name.number && holds(filler, noun));
  const { kind, votes } = signatureOf(takingOf(scene, noun, "that"));
  return !hasGap && kind !== "unknown" && (kind !== "cause" || votes !== undefined);
}

/** What a clause that hangs from a noun inherits. */
export function clauseOfNoun(scene: Scene, noun: number, clause: number): Stance {
  const { syntax } = scene;
  if (conditionWord(syntax, clause) >= 0 && formOf(syntax, clause) !== "whether")
    return turned(scene.stance(noun), "conditional", OUTSIDE);
  return isContent(scene, noun, clause) ? complementOf(scene, noun, clause) : relativeOf(scene, noun, clause);
}
