// Clauses of time, cause, purpose and condition.
import { isPast, isTensed, subjectOf, tensedVerb } from "../../grammar/clauses.js";
import { CONDITION_MARKERS, GRANTING_MARKERS, PURPOSE_MARKERS, TIME_MARKERS } from "../../grammar/english.js";
import type { Syntax } from "../../grammar/syntax.js";
import { holds } from "../fillers.js";
import { complementOf } from "./complements.js";
import { formOf, markerOf, takingOf } from "./forms.js";
import { groundOf, type Scene } from "./scene.js";
import { signatureOf } from "./signatures.js";
import { isFact, OUTSIDE, type Stance, turned } from "./stance.js";

/** "Should Bo pay", "had Ann known", "were it to rain". */
function isInverted(syntax: Syntax, clause: number): boolean {
  const verb = tensedVerb(syntax, clause);
  return /^(?:should|had|were)$/.test(syntax.lower(verb)) && verb < subjectOf(syntax, clause);
}

/** The first word of the marker that makes a clause a condition, or -1. The parser often misplaces "provided" and the like. */
export function conditionWord(syntax: Syntax, clause: number): number {
  let first = syntax.leftEdge(clause);
  while (first < clause && (syntax.classOf(first) === "punctuation" || syntax.relation(first) === "cc")) first++;
  // In "If Bo pays, Ann sells", the first word is an inner clause's.
  const inner = syntax
    .children(clause)
    .find((child) => syntax.relation(child) !== "punct" && syntax.relation(child) !== "cc");
  if (
    inner !== undefined &&
    inner < clause &&
    syntax.relation(inner) !== "mark" &&
    syntax.leftEdge(inner) < inner &&
    syntax.rightEdge(inner) > first + 1 &&
    !syntax.relation(inner).startsWith("nsubj")
  )
    return -1;
  for (let word = Math.max(0, first - 4); word <= first + 1 && word < clause; word++) {
    const length = syntax.matchAt(word, CONDITION_MARKERS);
    const isOwn = word >= first ? word === first || syntax.tag(first) === "RB" : word + length >= first;
    const isVerb = syntax.isVerb(word) && subjectOf(syntax, word) >= 0;
    if (length > 0 && isOwn && !isVerb && syntax.lower(word - 1) !== "as") return word;
  }
  return isInverted(syntax, clause) && syntax.relation(clause) !== "root" ? tensedVerb(syntax, clause) : -1;
}

/** Whether the main clause's frame has the clause as a participant: "accused Bo of lying". */
function isArgument(scene: Scene, head: number, clause: number): boolean {
  const fillers = scene.frameAt(head)?.fillers ?? [];
  return fillers.some((filler) => filler.name.number && holds(filler, clause) && !holds(filler, head));
}

/** A clause of time is a fact if it lies in the past. "Before" grants nothing: "He died before he finished the book". */
function timeClause(scene: Scene, head: number, clause: number, marker: string): Stance {
  const { syntax } = scene;
  const above = scene.stance(head);
  const isBygone =
    isPast(syntax, clause) && (isTensed(syntax, clause) ? above.mood !== "planned" : above.mood === "fact");
  if (marker === "before") {
    const isCutShort = /^(?:die|kill|stop|end|cancel|arrest|catch|escape)$/.test(syntax.tokens[head].lemma ?? "");
    const isDone = isBygone && isFact(above) && !isCutShort;
    return isDone ? above : turned(above, above.mood === "reported" ? "reported" : "unclear", OUTSIDE);
  }
  if (isBygone && above.mood !== "conditional") return groundOf(scene, clause, above);
  if (!isTensed(syntax, clause) && above.mood !== "fact") return turned(above, "unclear", OUTSIDE);
  const isPerfect = marker === "since" || (marker === "after" && isFact(above));
  return isPerfect || (marker === "as" && above.mood !== "required")
    ? groundOf(scene, clause, above)
    : turned(above, "conditional", OUTSIDE);
}

/** What an adverbial clause inherits. */
export function adverbialOf(scene: Scene, head: number, clause: number): Stance {
  const { syntax } = scene;
  const marker = markerOf(syntax, clause);
  const form = formOf(syntax, clause, marker);
  const above = scene.stance(head);
  const takes = (): boolean =>
    signatureOf(takingOf(scene, head, form, form === "ing" ? marker : "")).kind !== "unknown";
  const isPurpose = scene.frameAt(head)?.fillers.some((own) => own.name.modifier === "PRP" && holds(own, clause));
  if (
    form === "whether" &&
    (signatureOf(takingOf(scene, head, form)).kind === "ask" || (isArgument(scene, head, clause) && takes()))
  )
    return complementOf(scene, head, clause);
  if (conditionWord(syntax, clause) >= 0 || form === "whether") return turned(above, "conditional", OUTSIDE);
  if (/^as (?:if|though)/.test(marker)) return turned(above, "unclear", OUTSIDE);
  if (TIME_MARKERS.has(marker)) return timeClause(scene, head, clause, marker);
  if (GRANTING_MARKERS.has(marker)) {
    const isPartOfIt =
      above.mood !== "fact" && (!isTensed(syntax, clause) || (marker === "while" && !isPast(syntax, clause)));
    return isPartOfIt ? turned(above, "unclear", OUTSIDE) : groundOf(scene, clause, above);
  }
  const isComplement = isArgument(scene, head, clause) || !syntax.isVerb(head) || (form === "ing" && marker && takes());
  if (isComplement && marker !== "by" && marker !== "without" && marker && !(isPurpose && form === "to"))
    return marker === "that" && !takes() ? turned(above, "unclear", head) : complementOf(scene, head, clause);
  if (PURPOSE_MARKERS.has(marker)) {
    const isResult = form === "that" && isPast(syntax, clause);
    const isOutcome =
      syntax.lower(syntax.leftEdge(clause)) === "only" || syntax.lower(syntax.leftEdge(clause) + 1) === "only";
    return isResult || isOutcome ? scene.context(head) : turned(above, "wanted", head);
  }
  // "by paying", "without paying" and "paying" go as the main clause does, unless that is negated.
  const goesAlong = marker === "" || /^(?:by|in|with|without|instead of|rather than|through|besides)$/.test(marker);
  if (!goesAlong)
    return form === "that" && isPast(syntax, clause) ? scene.context(head) : turned(above, "unclear", head);
  if (form === "that") return scene.scope(head);
  const isSetOff =
    (marker === "" && /^,$/.test(syntax.lower(syntax.leftEdge(clause) - 1))) ||
    syntax.lower(syntax.leftEdge(clause)) === ",";
  if (isSetOff && above.negated && above.mood === "fact") return scene.scope(head);
  const isBanned = above.mood === "required" && marker === "by";
  return above.negated && !isBanned ? turned(above, "unclear", head) : above;
}
