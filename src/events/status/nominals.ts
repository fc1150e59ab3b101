// Nouns, and the clauses and adjectives that describe them.
import { auxiliariesOf, auxiliaryKind, isPast, isTensed, subjectOf, tensedVerb } from "../../grammar/clauses.js";
import { DEFINITE_DETERMINERS, FREE_CHOICES, GRANTING_PREPOSITIONS, OPEN_PREPOSITIONS } from "../../grammar/english.js";
import type { Syntax } from "../../grammar/syntax.js";
import { type Filler, holds } from "../fillers.js";
import { complementOf, underSignature } from "./complements.js";
import { conditionWord } from "./conditions.js";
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

/** "any tenant", "nobody", "whoever" */
const isAny = (syntax: Syntax, noun: number): boolean =>
  FREE_CHOICES.has(syntax.lower(noun)) || FREE_CHOICES.has(syntax.lower(syntax.child(noun, "det")));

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

/** The clause that a noun is part of, or heads. */
function clauseAround(syntax: Syntax, noun: number): number {
  let word = noun;
  for (let steps = 0; steps < 8 && !isClause(syntax, word) && syntax.head(word) >= 0; steps++) word = syntax.head(word);
  return word;
}

/** The stance that a word gives to a noun that it takes, as in "prevented an attack" or "the claim is false"; if any. */
function takenNoun(scene: Scene, head: number, noun: number, marker: string): Stance | undefined {
  const { syntax } = scene;
  const isSubject = syntax.relation(noun) === "nsubj";
  if (isSubject && syntax.classOf(head) !== "adjective") return undefined;
  const isTheme = (own: Filler): boolean =>
    own.name.number !== undefined && own.name.number !== "0" && holds(own, noun);
  if (marker && syntax.isVerb(head) && !scene.frameAt(head)?.fillers.some(isTheme)) return undefined;
  const signature = signatureOf(takingOf(scene, head, "noun", marker));
  return signature.kind === "cause" ? undefined : underSignature(scene, head, signature);
}

/** What a noun inherits. One that names an event is a fact only in a clause that is one, or as "after the fire" is. */
export function nominalOf(scene: Scene, head: number, noun: number): Stance {
  const { syntax } = scene;
  const relation = syntax.relation(noun);
  const isEvent = scene.frameAt(noun) !== undefined;
  if (!isEvent && (relation === "appos" || syntax.classOf(noun) === "name")) return scene.voice(noun);
  const adjective = hedgingAdjective(scene, noun);
  if (adjective >= 0) return underSignature(scene, adjective, signatureOf(takingOf(scene, adjective, "noun")));
  const above = scene.stance(head);
  const marker = markerOf(syntax, noun);
  const isKnown = isDefinite(syntax, noun);
  if (!isEvent && isKnown) return groundOf(scene, noun, above);
  const liesAhead = isDuty(above.mood) || above.mood === "planned" || above.mood === "conditional";
  if (GRANTING_PREPOSITIONS.has(marker) && (isFact(above) || (isKnown && !liesAhead)))
    return groundOf(scene, noun, above);
  const taken = takenNoun(scene, head, noun, marker);
  if (taken || !isEvent) return taken ?? above;
  if (OPEN_PREPOSITIONS.has(marker)) return turned(above, "unclear", OUTSIDE);
  const looksBack =
    isPast(syntax, head) || auxiliariesOf(syntax, head).some((word) => auxiliaryKind(syntax, word) === "have");
  if (isFact(above))
    return isKnown || looksBack || (isClause(syntax, head) && !scene.setting.isLegal) ? above : doubted(above, OUTSIDE);
  return isKnown && relation === "nsubj" && looksBack && !above.negated
    ? groundOf(scene, noun, above)
    : doubted(above, OUTSIDE);
}

/** What describes a noun that may stand for nothing, as in "wants a car that runs", holds only if the noun's clause does. */
function describing(scene: Scene, noun: number, word: number): Stance {
  const own = scene.stance(noun);
  const isReal = isFact(own) || (own.mood === "unclear" && isFact(scene.stance(clauseAround(scene.syntax, noun))));
  return isReal ? scene.voice(word) : doubted(own, OUTSIDE);
}

/** An adjective or a participle before its noun. */
export function attributeOf(scene: Scene, noun: number, word: number): Stance {
  const { syntax } = scene;
  if (isAny(syntax, noun) || syntax.tag(word) === "VB") return turned(scene.voice(word), "unclear", OUTSIDE);
  const isTaker = signatureOf(takingOf(scene, word, "noun")).kind !== "cause";
  if (isTaker)
    return syntax.head(noun) < 0 || isDefinite(syntax, noun) ? scene.voice(word) : scene.stance(syntax.head(noun));
  // "charged with embezzling funds", where the parser has not seen the gerund.
  const isGerund = syntax.tag(word) === "VBG" && syntax.relation(word - 1) === "case" && syntax.head(noun) >= 0;
  if (isGerund) return complementOf(scene, syntax.head(noun), noun, "ing");
  return isDefinite(syntax, noun) ? scene.voice(word) : describing(scene, noun, word);
}

/** A relative clause starts afresh, unless it only says which things a rule is for: "anyone who pays". */
function relativeOf(scene: Scene, noun: number, clause: number): Stance {
  const { syntax } = scene;
  const first = syntax.leftEdge(clause);
  const isKnown = isDefinite(syntax, noun);
  const isSetOff = /^[,(—–]$/.test(syntax.lower(first)) || /^[,(—–]$/.test(syntax.lower(first - 1));
  if (isSetOff && !isAny(syntax, noun)) return isKnown ? scene.voice(clause) : describing(scene, noun, clause);
  const owner = clauseAround(syntax, noun);
  const above = scene.stance(owner);
  const isBygone = isPast(syntax, clause);
  const isSubject = syntax.relation(noun).startsWith("nsubj");
  const isBarePlural = syntax.tag(noun) === "NNS" && syntax.leftEdge(noun) === noun && syntax.child(owner, "expl") < 0;
  const isClass = isBarePlural || /^(?:those|every\w*|each|an?)$/.test(syntax.lower(syntax.leftEdge(noun)));
  const isRule =
    ((isDuty(above.mood) || above.mood === "conditional") && (!isKnown || scene.setting.isLegal)) ||
    (scene.setting.isLegal && !isKnown) ||
    (isSubject && isTensed(syntax, clause) && !isPast(syntax, owner) && isClass);
  const supposed = turned(groundOf(scene, clause, above), "conditional", OUTSIDE);
  const isCase = /^(?:where|when)$/.test(markerOf(syntax, clause)) && scene.setting.isLegal;
  if (isAny(syntax, noun) && !(isBygone && isFact(above))) return supposed;
  if (!isBygone && (isCase || (isRule && syntax.classOf(noun) !== "name"))) return supposed;
  const isCleft = syntax.child(noun, "cop") >= 0 && syntax.lower(subjectOf(syntax, noun)) === "it";
  if (isKnown && !isCleft) return scene.voice(clause);
  const isGranted = (isCleft && isKnown) || (isBygone && (isSubject || syntax.lower(noun) === "what"));
  return isGranted && !scene.negation(noun) ? groundOf(scene, clause, above) : describing(scene, noun, clause);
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
  // A caption or a message: "Error reading the file".
  const isCaption =
    syntax.head(noun) < 0 && !isClause(syntax, noun) && syntax.tag(tensedVerb(syntax, clause)) === "VBG";
  if (isCaption) return doubted(scene.stance(noun), OUTSIDE);
  return isContent(scene, noun, clause) ? complementOf(scene, noun, clause) : relativeOf(scene, noun, clause);
}
