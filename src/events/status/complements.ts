// What follows for a clause from the word that takes it.
import { sayerOf } from "../../discourse/speakers/sayers.js";
import { isTensed as hasTense, isPast, subjectOf, tensedVerb } from "../../grammar/clauses.js";
import { DENYING_ADVERBS, FIRST_PERSONS } from "../../grammar/english.js";
import type { Syntax } from "../../grammar/syntax.js";
import type { Source } from "../types.js";
import { formOf, markerOf, takingOf } from "./forms.js";
import { KINDS, type Kind, type Outcome } from "./kinds.js";
import { groundOf, lemmaOf, type Scene } from "./scene.js";
import { isDirective, type Signature, signatureOf, type Taking } from "./signatures.js";
import { negate, OUTSIDE, reported, ruledOut, type Stance, turned } from "./stance.js";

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
  // "rejected the claim that he paid"
  const isRejected = kind === "say" && above.negated && !scene.syntax.isVerb(word) && !scene.negation(word);
  return isRejected || (outcome === "reported" && hasAdverb(scene.syntax, word, DENYING_ADVERBS))
    ? "disputed"
    : outcome;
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
  const plain = {
    ...above,
    negated: false,
    trust: above.negated ? undefined : above.trust,
    isSettled: above.negated || isTensed,
  };
  // "shall not agree to sell" forbids the selling.
  const isBanned = above.mood === "required" && above.negated && !isTensed;
  switch (outcome) {
    case "granted":
      return groundOf(scene, word, above);
    case "yes":
      return above.negated ? { ...plain, cues: [...above.cues, word] } : plain;
    case "no":
      return ruledOut(plain, word);
    case "reported":
      return reported(above, word, kind === "hear" ? undefined : sourceAt(scene, word), trust);
    case "disputed":
      return ruledOut(reported(above, word, sourceAt(scene, word)), word);
    case "forbidden":
      return negate(turned(above, "required", word), word);
    default: {
      if (isBanned && outcome !== "allowed") return { ...above, cues: [...above.cues, word] };
      const hasSource = (outcome === "wanted" && kind === "want") || kind === "request" || outcome === "asked";
      const source = (hasSource ? sourceAt(scene, word) : undefined) ?? above.source;
      return { ...turned(above, outcome, word), source, trust };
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
export function signatureIn(scene: Scene, word: number, taking: Taking): Signature {
  const { syntax } = scene;
  const signature = signatureOf(taking);
  const { kind } = signature;
  const { form, names } = taking;
  const hasBefore = (degree: RegExp): boolean =>
    syntax.children(word).some((child) => child < word && degree.test(syntax.lower(child)));
  if (form === "whether") return { kind: kind === "ask" ? kind : "risk" };
  // "so tired that he slept", "too tired to drive"
  if (form === "that")
    return kind !== "regret" && !syntax.isVerb(word) && hasBefore(/^(?:so|such)$/) && !signature.votes
      ? { kind: "cause" }
      : signature;
  if (form === "to" && hasBefore(/^too$/)) return { kind: "refuse" };
  // In the past, "was responsible for" tells what was done, and "did not plan to" leaves it open.
  if (isPast(syntax, word)) {
    if (kind === "plan" && signature.votes && names[0] !== "go.04") return { ...signature, kind: "promise" };
    return form === "ing" && kind === "oblige" ? { kind: "cause" } : signature;
  }
  // In the present, "is pleased to help" only offers, and "agrees to pay" binds.
  if (form === "to" && kind === "regret") return { kind: "unknown" };
  const binds = form === "to" && names.some((name) => /^(?:agree|undertake|covenant)$/.test(name));
  return binds && syntax.tag(word) !== "VBN" ? { kind: "undertake" } : signature;
}

/** What a clause, or an adjective after a verb, inherits from the word that takes it. */
export function complementOf(scene: Scene, head: number, clause: number, given?: Taking["form"]): Stance {
  const { syntax } = scene;
  const marker = markerOf(syntax, clause);
  const form = given ?? formOf(syntax, clause, marker);
  const word = meaningfulWord(syntax, head);
  const taking = takingOf(scene, word, form, form === "ing" ? marker : "");
  const above = scene.stance(head);
  if (/^as (?:if|though)|^like$/.test(marker)) return turned(above, "possible", OUTSIDE);
  if (form === "that" && isSubjunctive(syntax, clause) && isDirective(taking))
    return underSignature(scene, head, { kind: "request" }, true);
  const signature = signatureIn(scene, word, taking);
  if (form === "wh" && signature.kind !== "ask") {
    // "explained why Bo left" takes it for granted that he did.
    const isGranted = hasTense(syntax, clause) && (isPast(syntax, clause) || above.mood === "fact");
    return isGranted ? groundOf(scene, head, above) : turned(above, "unclear", head);
  }
  const isToCome =
    form === "to" && signature.kind === "unknown" && lemmaOf(syntax, head) === "be" && syntax.child(head, "expl") < 0;
  return underSignature(scene, head, isToCome ? { kind: "plan" } : signature, form === "that");
}
