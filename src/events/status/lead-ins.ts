// A list's items go on from its lead-in: "The Supplier shall not:", then "(a) sell the data".
import { subjectOf as doerOf, namePhrase } from "../../discourse/speakers/sayers.js";
import { isTensed, subjectOf } from "../../grammar/clauses.js";
import { CONDITION_MARKERS, NEGATIVE_ADVERBS, NEGATIVE_DETERMINERS, QUOTING_VERBS } from "../../grammar/english.js";
import type { Phrase } from "../../grammar/mentions.js";
import type { Span, Syntax } from "../../grammar/syntax.js";
import type { FilledFrame } from "../fillers.js";
import { signatureIn, underSignature } from "./complements.js";
import { takingOf } from "./forms.js";
import { underModal } from "./modals.js";
import { lemmaOf, type Scene } from "./scene.js";
import { takesReport } from "./scopes.js";
import { type Form, signatureOf } from "./signatures.js";
import { isFact, negate, OUTSIDE, type Stance, turned } from "./stance.js";

/** What a lead-in hands to its items, in the words of its own sentence. */
export interface Opening {
  /** For an item that has no subject. */
  readonly stance: Stance;
  /** For an item that is a whole clause, if the lead-in governs those too. */
  readonly ofClauses?: Stance;
  readonly party?: Phrase;
  /** What stands between the party and the item's verb: "shall not", "agrees not to". */
  readonly words: readonly number[];
  readonly negation?: Span;
}

/** The word of a lead-in after which its items go on: the last before the colon, but for asides and "the following". */
function openEnd(syntax: Syntax): number {
  let word = syntax.tokens.length - 1;
  while (word > 0 && (syntax.classOf(word) === "punctuation" || NEGATIVE_ADVERBS.has(syntax.lower(word)))) word--;
  // "shall not, without the Customer's consent:"
  const last = syntax.tokens.findLastIndex((_, at) => syntax.tag(at) === "MD" || syntax.tag(at) === "TO");
  const isBare = last >= 0 && !syntax.tokens.some((_, at) => at > last && /^VB[PZD]?$/.test(syntax.tag(at)));
  return isBare && (syntax.tag(last) === "MD" || syntax.lower(last + 1) === ",") ? last : word;
}

/** The words from one to another, without what commas set off. */
function wordsBetween(syntax: Syntax, first: number, last: number): number[] {
  const words: number[] = [];
  for (let word = first, isAside = false; word <= last; word++) {
    if (syntax.lower(word) === ",") isAside = !isAside;
    else if (!isAside && syntax.classOf(word) !== "punctuation") words.push(word);
  }
  return words;
}

/** The nearest word before a place that can take a clause, or -1. */
function takerBefore(syntax: Syntax, place: number): number {
  return syntax.tokens.findLastIndex(
    (_, word) =>
      word < place && /^(?:verb|adjective|noun)$/.test(syntax.classOf(word)) && !/^i?obj/.test(syntax.relation(word)),
  );
}

function partyOf(syntax: Syntax, verb: number): Phrase | undefined {
  const clause = /^(?:aux|cop)/.test(syntax.relation(verb)) ? syntax.head(verb) : verb;
  const object = syntax.child(clause, "obj");
  const isControlled =
    object >= 0 && syntax.lower(syntax.rightEdge(object) + 1) === "to" && syntax.tokens[clause].lemma !== "have";
  const subject = isControlled ? object : doerOf(syntax, clause);
  const noun = subject >= 0 ? subject : syntax.tokens.findIndex((_, word) => syntax.relation(word).startsWith("nsubj"));
  return noun < 0 ? undefined : namePhrase(syntax, noun);
}

function negationAfter(syntax: Syntax, from: number): Span | undefined {
  const word = syntax.tokens.findIndex((_, at) => at >= from && NEGATIVE_ADVERBS.has(syntax.lower(at)));
  return word < 0 ? undefined : { first: word, last: word };
}

function afterModal(scene: Scene, modal: number): Opening {
  const { syntax } = scene;
  const clause = syntax.relation(modal) === "aux" ? syntax.head(modal) : modal;
  const party = partyOf(syntax, modal);
  const ofParty =
    party && NEGATIVE_DETERMINERS.has(syntax.lower(party.first))
      ? { first: party.first, last: party.first }
      : undefined;
  const own = negationAfter(syntax, modal) ?? scene.negation(clause);
  const negation = own ?? ofParty;
  const moded = underModal(scene, scene.scope(clause), modal, clause, negation !== undefined);
  const stance = negation ? negate(moded, own?.first ?? modal) : moded;
  return { stance, ofClauses: stance, party, words: own ? [modal, own.first] : [modal], negation };
}

/** "agrees not to:", "is responsible for:", "alleges that:" */
function afterTaker(scene: Scene, taker: number, end: number, form: Form): Opening {
  const { syntax } = scene;
  const signature = signatureIn(scene, taker, takingOf(scene, taker, form, form === "ing" ? syntax.lower(end) : ""));
  const taken = underSignature(scene, taker, signature, form === "that");
  const own = negationAfter(syntax, taker);
  const stance = own && own.first !== scene.negation(taker)?.first ? negate(taken, own.first) : taken;
  if (form === "that") return { stance, ofClauses: stance, words: [] };
  const party = partyOf(syntax, taker);
  const words = wordsBetween(
    syntax,
    party && party.last < end ? party.last + 1 : taker,
    Math.max(end, own?.first ?? 0),
  );
  return { stance, ofClauses: stance, party, words, negation: own ?? scene.negation(taker) };
}

/** "must not do any of the following:", "The following are prohibited:", "Police said:" */
function afterWholeClause(scene: Scene): Opening | undefined {
  const { syntax } = scene;
  let verb = syntax.tokens.findIndex(({ head }) => head === null);
  if (verb < 0) return undefined;
  while (syntax.child(verb, "xcomp") > verb) verb = syntax.child(verb, "xcomp");
  if (QUOTING_VERBS.has(lemmaOf(syntax, verb)) && isFact(scene.stance(verb))) {
    const stance = underSignature(scene, verb, { kind: "say" });
    return { stance, ofClauses: stance, words: [] };
  }
  const signature = signatureOf(takingOf(scene, verb, "ing"));
  if (takesReport(scene, verb) || /^(?:allow|forbid|oblige|request|plan|want|risk)$/.test(signature.kind)) {
    const tensed = takesReport(scene, verb) ? signatureOf(takingOf(scene, verb, "that")) : signature;
    const stance = underSignature(scene, verb, tensed);
    return { stance, ofClauses: stance, words: [] };
  }
  const stance = scene.stance(verb);
  if (syntax.tag(verb) === "PRP") return { stance, party: { first: verb, last: verb, head: verb }, words: [] };
  if (isFact(stance) || stance.mood === "unclear") return undefined;
  if (!syntax.isVerb(verb)) return { stance, words: [] };
  // "ensure that its staff:"
  const that = syntax.tokens.findLastIndex((_, word) => word > verb && syntax.lower(word) === "that");
  const noun = syntax.tokens.findLastIndex((_, word) => syntax.classOf(word) !== "punctuation");
  if (that >= 0 && noun - that <= 4 && /^(?:noun|name)$/.test(syntax.classOf(noun)))
    return { stance, ofClauses: stance, party: { first: that + 1, last: noun, head: noun }, words: [] };
  const party = partyOf(syntax, verb);
  const words = party && party.last < verb ? wordsBetween(syntax, party.last + 1, verb - 1) : [];
  return { stance, party, words, negation: scene.negation(verb) };
}

/** What a sentence that ends in a colon hands to the items after it; nothing if they stand by themselves. */
export function openingOf(scene: Scene): Opening | undefined {
  const { syntax } = scene;
  const end = openEnd(syntax);
  const word = syntax.lower(end);
  if (syntax.tag(end) === "MD") return afterModal(scene, end);
  const marker = syntax.tokens.findLastIndex((_, at) => syntax.matchAt(at, CONDITION_MARKERS) > 0);
  const isOpenCondition = marker >= 0 && !syntax.tokens.some((_, at) => at > marker && syntax.lower(at) === ",");
  const taker = takerBefore(syntax, end);
  const isRelative =
    /^(?:which|who)$/.test(word) ||
    (word === "that" && syntax.tag(end - 1).startsWith("NN") && taker >= 0 && !takesReport(scene, taker));
  if (isOpenCondition || isRelative || /^(?:when|where)$/.test(word)) {
    const stance = turned(scene.voice(end), "conditional", OUTSIDE);
    const isSubject = syntax.tag(end) === "PRP" || (syntax.tag(end).startsWith("NN") && end - marker <= 3);
    return { stance, ofClauses: stance, party: isSubject ? namePhrase(syntax, end) : undefined, words: [] };
  }
  const form =
    word === "to" ? "to" : word === "that" ? "that" : syntax.classOf(end) === "preposition" ? "ing" : undefined;
  return form && taker >= 0 ? afterTaker(scene, taker, end, form) : afterWholeClause(scene);
}

/** The parser may take the marker "(i)" for a pronoun. */
const isMarker = (syntax: Syntax, word: number): boolean => word <= 1 && /^[.)]$/.test(syntax.lower(word + 1));

export const withoutMarker = (syntax: Syntax, filled: FilledFrame): FilledFrame => ({
  ...filled,
  fillers: filled.fillers.filter(({ head }) => !isMarker(syntax, head)),
});

/** Whether an item is a clause with a subject and a tense of its own. */
export function isWholeClause(syntax: Syntax, root: number): boolean {
  const subject = subjectOf(syntax, root);
  return subject >= 0 && !isMarker(syntax, subject) && isTensed(syntax, root);
}

/** The parser may take an item such as "leak documents" for a compound noun. */
export function isMisreadVerb(syntax: Syntax, word: number): boolean {
  const noun = syntax.head(word);
  const isAttribute = /^(?:compound|amod)$/.test(syntax.relation(word)) && /^VBG?$/.test(syntax.tag(word));
  return isAttribute && noun >= 0 && syntax.head(noun) < 0 && syntax.child(noun, "det") < 0;
}
