// Clauses of time, cause, purpose and condition.
import { isPast, isTensed } from "../../grammar/clauses.js";
import {
  GRANTING_MARKERS,
  MANNER_MARKERS,
  PURPOSE_MARKERS,
  REPLACING_WORDS,
  TIME_MARKERS,
} from "../../grammar/english.js";
import { holds } from "../fillers.js";
import { complementOf } from "./complements.js";
import { conditionWord } from "./conditions.js";
import { formOf, markerOf, takingOf } from "./forms.js";
import { groundOf, lemmaOf, type Scene } from "./scene.js";
import { signatureOf } from "./signatures.js";
import { isFact, OUTSIDE, type Stance, turned } from "./stance.js";

/** What comes "before" one of these may never have come: "He died before he finished the book". */
const CUTS_SHORT = /^(?:die|kill|stop|end|cancel|arrest|catch|escape)$/;

/** Whether a clause that the parser took for a circumstance is what its head takes: "accused Bo of lying", "asked if". */
export function isComplement(scene: Scene, head: number, clause: number): boolean {
  const { syntax } = scene;
  const marker = markerOf(syntax, clause);
  if (marker === "" || marker === "by" || marker === "without" || REPLACING_WORDS.has(marker)) return false;
  if (TIME_MARKERS.has(marker) ? marker !== "on" : GRANTING_MARKERS.has(marker)) return false;
  const form = formOf(syntax, clause, marker);
  const role = scene.frameAt(head)?.fillers.find((own) => holds(own, clause) && !holds(own, head))?.name;
  const { kind } = signatureOf(takingOf(scene, head, form, form === "ing" ? marker : ""));
  if (form === "whether") return kind === "ask" || (role?.number !== undefined && kind !== "unknown");
  if (conditionWord(syntax, clause) >= 0 || (form === "to" && role?.modifier === "PRP")) return false;
  return role?.number !== undefined || !syntax.isVerb(head) || (form === "ing" && kind !== "unknown");
}

/** A clause of time is taken for granted if it lies in the past, and else is a condition. */
function timeClause(scene: Scene, head: number, clause: number, marker: string): Stance {
  const { syntax } = scene;
  const above = scene.stance(head);
  const hasTense = isTensed(syntax, clause);
  const isBygone = isPast(syntax, clause) && (hasTense ? above.mood !== "planned" : above.mood === "fact");
  if (marker === "before") {
    const isDone = isBygone && isFact(above) && !CUTS_SHORT.test(lemmaOf(syntax, head));
    return isDone ? above : turned(above, above.mood === "reported" ? "reported" : "unclear", OUTSIDE);
  }
  if (isBygone && above.mood !== "conditional") return groundOf(scene, clause, above);
  if (!hasTense && above.mood !== "fact") return turned(above, "unclear", OUTSIDE);
  const isGranted =
    marker === "since" || (marker === "after" && isFact(above)) || (marker === "as" && above.mood !== "required");
  return isGranted ? groundOf(scene, clause, above) : turned(above, "conditional", OUTSIDE);
}

/** "Because" and "although" grant their clause. In "may pay while it lasts", the clause is no more than the main one. */
function grantingClause(scene: Scene, head: number, clause: number, marker: string): Stance {
  const { syntax } = scene;
  const above = scene.stance(head);
  const leans = !isTensed(syntax, clause) || (marker === "while" && !isPast(syntax, clause));
  return leans && above.mood !== "fact" ? turned(above, "unclear", OUTSIDE) : groundOf(scene, clause, above);
}

/** A purpose is only wanted. "So he left" and "only to find" tell a result. */
function purposeClause(scene: Scene, head: number, clause: number): Stance {
  const { syntax } = scene;
  const first = syntax.leftEdge(clause);
  const isResult = isTensed(syntax, clause)
    ? isPast(syntax, clause)
    : syntax.lower(first) === "only" || syntax.lower(first + 1) === "only";
  return isResult ? scene.context(head) : turned(scene.stance(head), "wanted", head);
}

/** "By paying", "without paying" and "paying" go as the main clause does, but its negation may not reach them. */
function mannerClause(scene: Scene, head: number, clause: number, marker: string): Stance {
  const { syntax } = scene;
  const above = scene.stance(head);
  const first = syntax.leftEdge(clause);
  const isSetOff = syntax.lower(first) === "," || syntax.lower(first - 1) === ",";
  if (isTensed(syntax, clause) || (isSetOff && above.negated && above.mood === "fact")) return scene.scope(head);
  const isBanned = above.mood === "required" && marker === "by";
  return above.negated && !isBanned ? turned(above, "unclear", head) : above;
}

/** What an adverbial clause inherits. */
export function adverbialOf(scene: Scene, head: number, clause: number): Stance {
  const { syntax } = scene;
  const marker = markerOf(syntax, clause);
  const above = scene.stance(head);
  if (/^as (?:if|though)/.test(marker)) return turned(above, "unclear", OUTSIDE);
  if (isComplement(scene, head, clause)) return complementOf(scene, head, clause);
  if (conditionWord(syntax, clause) >= 0 || formOf(syntax, clause, marker) === "whether")
    return turned(above, "conditional", OUTSIDE);
  if (TIME_MARKERS.has(marker)) return timeClause(scene, head, clause, marker);
  if (GRANTING_MARKERS.has(marker)) return grantingClause(scene, head, clause, marker);
  if (PURPOSE_MARKERS.has(marker)) return purposeClause(scene, head, clause);
  if (marker === "" || MANNER_MARKERS.has(marker)) return mannerClause(scene, head, clause, marker);
  const isTold = isTensed(syntax, clause) && isPast(syntax, clause) && marker !== "that";
  return isTold ? scene.context(head) : turned(above, "unclear", head);
}
