// The words of a relation: a verb with its auxiliaries, negation and particle.
import { auxiliariesOf, auxiliaryKind, leansOnPartner, partnerOf } from "../../grammar/clauses.js";
import type { Span, Syntax } from "../../grammar/syntax.js";
import { rolesetNames } from "../../lexicon/meanings-table.js";
import { type FilledFrame, holds } from "../fillers.js";
import { isNegation, isNotOnly, negatingDependent, sharedNegation } from "../negation.js";
import { implied, joinedParts, type Part } from "./statement.js";

export function addWords({ first, last }: Span, words: number[]): void {
  for (let word = first; word <= last; word++) words.push(word);
}

/** Whether a conjunct is passive like its partner. Taggers confuse "told" and "served" here, so its subject's role decides. */
function isPassiveToo(syntax: Syntax, { frame, fillers }: FilledFrame): boolean {
  const { predicate, roleset } = frame;
  const subject = fillers.findLast(({ name, last }) => name.number && last < predicate);
  const roles = rolesetNames(roleset)?.roles;
  if (!subject || !roles) return syntax.tag(predicate) === "VBN";
  if (subject.name.number === "0" || !roles[0]) return false;
  const hasComplement = fillers.some(({ name, first }) => name.number && first === predicate + 1);
  return syntax.tag(predicate) === "VBN" || (hasComplement && subject.name.number !== "1");
}

/** The auxiliaries that a verb takes from the one that it is joined to, as "sold" does in "was found and sold". */
function sharedAuxiliaries(syntax: Syntax, filled: FilledFrame, clause: number): number[] {
  if (!leansOnPartner(syntax, clause)) return [];
  const partner = partnerOf(syntax, clause);
  const all = [...sharedAuxiliaries(syntax, filled, partner), ...auxiliariesOf(syntax, partner)];
  const verb = filled.frame.predicate;
  const own = auxiliariesOf(syntax, syntax.clauseHead(verb))[0] ?? verb;
  const kinds = (...wanted: string[]): number[] =>
    all.filter((word) => wanted.includes(auxiliaryKind(syntax, word) ?? ""));
  if (!/^VB[DNG]$/.test(syntax.tag(own))) return kinds("modal", "do");
  if (syntax.tag(own) === "VBG") return all;
  if (own === verb && all.some((word) => syntax.relation(word) === "aux:pass") && isPassiveToo(syntax, filled))
    return all;
  const isPerfect = kinds("have").length > 0 && (syntax.tag(own) === "VBN" || kinds("be").length === 0);
  return isPerfect ? kinds("modal", "have") : [];
}

/** The second word of "look forward" or "give up", where the roleset names it and the tree does not. */
function addParticle(syntax: Syntax, { frame: { predicate, roleset }, fillers }: FilledFrame, words: number[]): void {
  const next = predicate + 1;
  const isParticle =
    roleset.includes(`_${syntax.lower(next)}.`) && !fillers.some((own) => own.last > next && holds(own, next));
  if (isParticle) words.push(next);
}

/** Without a tree, the auxiliaries are the verbs that stand just before. */
function addNeighbours(syntax: Syntax, { frame, fillers }: FilledFrame, words: number[]): void {
  const isArgument = (word: number): boolean => fillers.some(({ name, last }) => name.number && last === word);
  for (let word = frame.predicate - 1; words.includes(word) || (syntax.isVerb(word) && !isArgument(word)); word--) {
    words.push(word);
  }
}

/** Adds a verb's words to `words`: its auxiliaries, negation and particle, and the adverbs among them. */
export function addVerbGroup(syntax: Syntax, filled: FilledFrame, words: number[]): void {
  const { predicate: verb } = filled.frame;
  const clause = syntax.clauseHead(verb);
  const auxiliaries = auxiliariesOf(syntax, clause);
  // A speaker may say one twice.
  const once = auxiliaries.filter(
    (word, at) =>
      syntax.lower(word) !== syntax.lower(auxiliaries[at + 1] ?? verb) ||
      syntax.lower(word) === "had" ||
      syntax.lower(word) === "do",
  );
  words.push(verb, ...once, ...sharedAuxiliaries(syntax, filled, clause));
  for (const child of syntax.children(clause)) {
    const relation = syntax.relation(child);
    if (relation === "compound:prt" || (relation === "mark" && syntax.tag(child) === "TO")) words.push(child);
    const negation = /^(?:det|case|obl)/.test(relation) ? undefined : negatingDependent(syntax, child);
    if (negation) addWords(negation, words);
  }
  addParticle(syntax, filled, words);
  const shared = sharedNegation(syntax, clause);
  if (shared) addWords(shared, words);
  for (const filler of filled.fillers.toReversed()) {
    const { name, first, last } = filler;
    if (name.number || isNotOnly(syntax, first) || isNotOnly(syntax, first - 1)) continue;
    const isAdverb = first === last && last < verb && words.includes(last + 1) && /^(?:RB|ADV)/.test(syntax.tag(last));
    if (isAdverb || isNegation(syntax, filler) || name.modifier === "MOD") addWords(filler, words);
  }
  if (!syntax.hasTree) addNeighbours(syntax, filled, words);
}

/** Words in the order of the text, each once, with one space where others are left out. */
export function wordsPart(syntax: Syntax, words: readonly number[]): Part {
  const sorted = words.length > 1 ? words.toSorted((a, b) => a - b) : words;
  const spans: Span[] = [];
  for (let from = 0, to = 0; from < sorted.length; from = ++to) {
    while (to + 1 < sorted.length && sorted[to + 1] - sorted[to] <= 1) to++;
    spans.push({ first: sorted[from], last: sorted[to] });
  }
  return { text: spans.map((span) => syntax.line(span)).join(" "), spans };
}

/** The verb that an auxiliary stands for, in the form that follows it: "sign" after "did not", "signed" after "has not". */
export function elidedVerb(syntax: Syntax, auxiliary: number, verb: number): Part | undefined {
  const kind = auxiliaryKind(syntax, auxiliary);
  if (kind !== "do" && kind === auxiliaryKind(syntax, verb)) return undefined;
  const { text, lemma = text } = syntax.tokens[verb];
  const isPassive = syntax.child(verb, "aux:pass") >= 0;
  const form =
    kind === "be" ? text : kind === "have" ? (isPassive ? `been ${text}` : text) : isPassive ? `be ${text}` : lemma;
  const particle = syntax.child(verb, "compound:prt");
  return joinedParts(implied(form), particle < 0 ? undefined : implied(syntax.lower(particle)));
}
