// What follows for a clause from the word that takes it.
import { sayerOf } from "../../discourse/speakers/sayers.js";
import { isPast, subjectOf, tensedVerb } from "../../grammar/clauses.js";
import { DENYING_ADVERBS, FIRST_PERSONS } from "../../grammar/english.js";
import type { Syntax } from "../../grammar/syntax.js";
import type { Source } from "../types.js";
import { formOf, markerOf, takingOf } from "./forms.js";
import { KINDS, type Kind, type Outcome } from "./kinds.js";
import { groundOf, lemmaOf, type Scene } from "./scene.js";
import { isDirective, type Signature, signatureOf, type Taking } from "./signatures.js";
import { negate, OUTSIDE, reported, type Stance, turned } from "./stance.js";

/** A mean vote as a share. */
const trustOf = (vote: number): number => 0.55 + 0.42 * vote;

const hasAdverb = (syntax: Syntax, word: number, adverbs: ReadonlySet<string>): boolean =>
  syntax.children(word).some((child) => adverbs.has(syntax.lower(child)));

/** "I don't know that he paid" and "if I find that he paid" take nothing for granted. */
function isOwnDoubt({ syntax }: Scene, word: number, above: Stance): boolean {
  if (!/^(?:know|see|remember|recall|aware|find|discover|notice|realize|learn)$/.test(lemmaOf(syntax, word)))
    return false;
  if (above.mood === "conditional") return true;
  return above.negated && FIRST_PERSONS.has(syntax.lower(subjectOf(syntax, word))) && !isPast(syntax, word);
}

function outcomeOf(scene: Scene, word: number, kind: Kind, above: Stance): Outcome {
  const outcome = KINDS[kind][above.negated ? 1 : 0];
  if (outcome === "granted" && isOwnDoubt(scene, word, above)) return above.negated ? "unclear" : "yes";
  return outcome === "reported" && hasAdverb(scene.syntax, word, DENYING_ADVERBS) ? "disputed" : outcome;
}

function sourceAt(scene: Scene, word: number): Source | undefined {
  return scene.source(sayerOf(scene.syntax, scene.sentence, word, scene.frameAt(word)?.frame));
}

/** The stance of a clause that a word of this signature takes. */
export function underSignature(scene: Scene, word: number, { kind, votes }: Signature, isTensed = false): Stance {
  const above = scene.stance(word);
  const outcome = outcomeOf(scene, word, kind, above);
  const vote = above.negated ? votes?.negated : votes?.affirmed;
  const isReal = above.mood === "fact" || above.mood === "reported";
  const trust = vote === undefined ? undefined : trustOf(isReal ? vote : vote / 2);
  const plain = { ...above, negated: false, isSettled: above.negated };
  // "shall not agree to sell" forbids the selling.
  const isBanned = above.mood === "required" && above.negated && !isTensed;
  switch (outcome) {
    case "granted":
      return groundOf(scene, word, above);
    case "yes":
      return above.negated ? { ...plain, cues: [...above.cues, word] } : plain;
    case "no":
      return negate(plain, word);
    case "reported":
      return reported(above, word, kind === "hear" ? undefined : sourceAt(scene, word), trust);
    case "disputed":
      return negate(reported(above, word, sourceAt(scene, word)), word);
    case "forbidden":
      return negate(turned(above, "required", word), word);
    default: {
      if (isBanned) return { ...above, cues: [...above.cues, word] };
      const hasSource = (outcome === "wanted" && kind === "want") || kind === "request" || outcome === "asked";
      const source = (hasSource ? sourceAt(scene, word) : undefined) ?? above.source;
      return { ...turned(above, outcome, word), source, trust: outcome === "unclear" ? trust : undefined };
    }
  }
}

/** The word whose meaning counts: in "the rumour is that Bo paid", the subject. */
function meaningfulWord(syntax: Syntax, word: number): number {
  const subject = lemmaOf(syntax, word) === "be" ? syntax.child(word, "nsubj") : -1;
  return subject >= 0 && syntax.classOf(subject) === "noun" ? subject : word;
}

/** Whether a tensed clause has a plain verb or "should", as one that is ordered has. */
function isSubjunctive(syntax: Syntax, clause: number): boolean {
  const verb = tensedVerb(syntax, clause);
  return syntax.tag(verb) === "VB" || syntax.lower(verb) === "should";
}

/** The signature where the sentence around the word changes it. */
function inContext(scene: Scene, word: number, clause: number, taking: Taking): Signature {
  const { syntax } = scene;
  const signature = signatureOf(taking);
  const { kind } = signature;
  const { form } = taking;
  if (form === "whether") return { kind: kind === "ask" ? kind : "risk" };
  if (form === "wh") {
    if (kind === "ask") return signature;
    return { kind: /^(?:VB[DPZ]|MD)$/.test(syntax.tag(tensedVerb(syntax, clause))) ? "cause" : "unknown" };
  }
  if (form === "that") return isSubjunctive(syntax, clause) && isDirective(taking) ? { kind: "request" } : signature;
  if (form === "to" && syntax.children(word).some((child) => child < word && syntax.lower(child) === "too"))
    return { kind: "refuse" };
  // "is pleased to help" only offers, and "was responsible for" tells what was done.
  if (form === "to" && kind === "regret" && !isPast(syntax, word)) return { kind: "unknown" };
  return form === "ing" && kind === "oblige" && isPast(syntax, word) ? { kind: "cause" } : signature;
}

/** What a clause, or an adjective after a verb, inherits from the word that takes it. */
export function complementOf(scene: Scene, head: number, clause: number, given?: Taking["form"]): Stance {
  const { syntax } = scene;
  const marker = markerOf(syntax, clause);
  const form = given ?? formOf(syntax, clause, marker);
  const word = meaningfulWord(syntax, head);
  const taking = takingOf(scene, word, form, form === "ing" ? marker : "");
  const signature = inContext(scene, word, clause, taking);
  if (/^as (?:if|though)|^like$/.test(marker)) return turned(scene.stance(head), "possible", OUTSIDE);
  if (form === "wh" && signature.kind === "cause") {
    const above = scene.stance(head);
    return isPast(syntax, clause) || above.mood === "fact"
      ? groundOf(scene, head, above)
      : turned(above, "unclear", head);
  }
  return underSignature(scene, head, signature, form === "that");
}
