import { agreementOf, firstConjunct, laterConjuncts } from "../grammar/clauses.js";
import { OBJECT_RELATIVES, RELATIVE_WORDS } from "../grammar/english.js";
import { nounPhrase, type Phrase, withoutPreposition } from "../grammar/mentions.js";
import type { Syntax } from "../grammar/syntax.js";
import { baseName, type Filler, overlaps } from "./fillers.js";

/** Relations that keep a predicate inside the clause of its head. */
const SAME_CLAUSE = /^(?:conj|xcomp|cop)/;

/** The noun that the predicate's relative clause describes, by the tree, or -1. */
function describedNoun(syntax: Syntax, predicate: number): number {
  let word = predicate;
  for (let steps = 0; steps < 4 && SAME_CLAUSE.test(syntax.relation(word)) && syntax.head(word) >= 0; steps++) {
    word = syntax.head(word);
  }
  return syntax.relation(word) === "acl:relcl" ? syntax.head(word) : -1;
}

/** Where "whose founder" or "the founder of which" starts, if the filler ends with such a phrase; else -1. */
function possessionStart(syntax: Syntax, { first, last }: Filler): number {
  const { tokens } = syntax;
  const endsInWhich = last - first >= 2 && OBJECT_RELATIVES.has(syntax.lower(last)) && syntax.lower(last - 1) === "of";
  for (let word = last; word >= first && !syntax.isVerb(word); word--) {
    if (endsInWhich ? word === first || tokens[word - 1].text === "," : syntax.lower(word) === "whose") return word;
  }
  return -1;
}

/** The place of the filler that stands just before a word, but for a comma or a preposition; else -1. */
function fillerBefore(syntax: Syntax, fillers: readonly Filler[], word: number): number {
  let last = word - 1;
  while (syntax.classOf(last) === "punctuation" || syntax.classOf(last) === "preposition") last--;
  return fillers.findIndex((filler) => filler.last >= last && filler.last < word && filler.name.group !== "reference");
}

/** Takes the antecedent of the relative phrase at `word` out of the fillers, or finds it in the tree. */
function takeAntecedent(syntax: Syntax, fillers: Filler[], word: number, noun: number): Phrase | undefined {
  const before = fillerBefore(syntax, fillers, word);
  if (before >= 0) return fillers.splice(before, 1)[0];
  return noun >= 0 && noun < word ? nounPhrase(syntax, noun) : undefined;
}

/** "The firm, whose founder died": the founder fills the role, and the firm only owns it. */
function resolvePossession(syntax: Syntax, fillers: Filler[], filler: Filler, start: number, noun: number): void {
  const whose = syntax.lower(start) === "whose";
  const first = whose ? start + 1 : start;
  const last = whose ? filler.last : filler.last - 2;
  if (first > last) return;
  let bare = start;
  while (bare > filler.first && syntax.classOf(bare - 1) === "preposition") bare--;
  const preposition = bare < start ? { first: bare, last: start - 1 } : filler.preposition;
  let owner: Phrase | undefined;
  if (filler.head < bare) owner = { ...syntax.trimmed(filler.first, bare - 1), head: filler.head };
  else if (noun >= 0 || filler.name.group === "reference" || !syntax.hasTree) {
    owner = takeAntecedent(syntax, fillers, filler.first, noun);
  }
  if (!owner) return;
  const head = filler.head >= first && filler.head <= last ? filler.head : last;
  fillers[fillers.indexOf(filler)] = { ...filler, name: baseName(filler.name), first, last, head, preposition, owner };
}

/** In "Ann and Bo, who live here" the clause describes both: it follows them and hangs from the first, or its verb is plural. */
function withAllConjuncts(syntax: Syntax, antecedent: Phrase, pronoun: number): Phrase {
  const head = firstConjunct(syntax, antecedent.head);
  const last = laterConjuncts(syntax, head).findLast((conjunct) => conjunct < pronoun);
  if (last === undefined || syntax.isVerb(head) || (antecedent.first <= head && last <= antecedent.last))
    return antecedent;
  const clause = syntax.head(pronoun);
  const agreement = syntax.relation(pronoun).startsWith("nsubj") ? agreementOf(syntax, clause) : undefined;
  const isShared = agreement
    ? agreement === "plural" && (antecedent.head === head || !/S$/.test(syntax.tag(last)))
    : syntax.head(clause) === head;
  if (!isShared || syntax.rightEdge(last) < pronoun - 2) return antecedent;
  return { first: nounPhrase(syntax, head).first, last: Math.min(nounPhrase(syntax, last).last, pronoun - 1), head };
}

/** "The man to whom she sold it": the man fills the pronoun's role, with the pronoun's preposition. */
function resolvePronoun(syntax: Syntax, fillers: Filler[], pronoun: Filler, noun: number): void {
  const name = baseName(pronoun.name);
  const same = fillers.findLastIndex((filler) => filler.name.base === name.base && filler.last < pronoun.first);
  const nearest = same >= 0 ? fillers.splice(same, 1)[0] : takeAntecedent(syntax, fillers, pronoun.first, noun);
  if (!nearest) {
    fillers[fillers.indexOf(pronoun)] = { ...pronoun, name };
    return;
  }
  const antecedent = { ...nearest, ...withAllConjuncts(syntax, nearest, pronoun.last) };
  const repeated = fillers.findIndex((filler) => filler.name.base === name.base && overlaps(filler, antecedent));
  if (repeated >= 0 && fillers[repeated] !== pronoun) fillers.splice(repeated, 1);
  const place = fillers.indexOf(pronoun);
  const bare = withoutPreposition(syntax, pronoun).first;
  const fronted = bare > pronoun.first ? { first: pronoun.first, last: bare - 1 } : undefined;
  const preposition = fronted ?? pronoun.preposition;
  fillers[place] = { confidence: pronoun.confidence, preposition, ...antecedent, name, isAntecedent: true };
}

/** Puts what each relative pronoun stands for in its place, also where the model left out the `R-`. Changes `fillers`. */
export function resolveRelatives(syntax: Syntax, predicate: number, fillers: Filler[]): Filler[] {
  const noun = describedNoun(syntax, predicate);
  const refers = ({ name, first, last }: Filler): boolean =>
    name.group === "reference" ||
    (first === last && syntax.tag(first) === "WP$" && fillerBefore(syntax, fillers, first) >= 0);
  if (noun < 0 && syntax.hasTree && !fillers.some(refers)) return fillers;
  for (const filler of fillers.toReversed()) {
    if (!fillers.includes(filler)) continue;
    const leads = filler.last < predicate;
    const start = leads ? possessionStart(syntax, filler) : -1;
    if (start >= 0) resolvePossession(syntax, fillers, filler, start, noun);
    if (!fillers.includes(filler)) continue;
    const isPronoun =
      leads &&
      noun >= 0 &&
      noun < filler.first &&
      RELATIVE_WORDS.has(syntax.lower(filler.last)) &&
      withoutPreposition(syntax, filler).first === filler.last;
    if (isPronoun || refers(filler)) resolvePronoun(syntax, fillers, filler, noun);
  }
  return fillers;
}
