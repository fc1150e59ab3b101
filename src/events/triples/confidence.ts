import { firstConjunct } from "../../grammar/clauses.js";
import type { Syntax } from "../../grammar/syntax.js";
import type { Filler } from "../fillers.js";
import type { Clause } from "./clauses.js";
import { WEIGHTS } from "./confidence-weights.js";
import type { Member } from "./distribution.js";
import { isQuestionWord } from "./limits.js";
import type { Parts } from "./parts.js";
import type { Trait, Traits } from "./statement.js";
import type { VerbForm } from "./wording.js";

/** A logistic regression, whose weights `bench/triples.mjs` fits. Four places keep the JSON short. */
export function confidenceOf(traits: Traits, weights: Traits = WEIGHTS): number {
  let score = 0;
  for (const trait in traits) {
    const value = traits[trait as Trait];
    if (value) score += value * (weights[trait as Trait] ?? 0);
  }
  return Math.round(1e4 / (1 + Math.exp(-score))) / 1e4;
}

const doubt = (confidence = 1): number => 1 - confidence;
const length = (filler?: Filler): number => (filler ? Math.log1p(filler.last - filler.first) : 0);

/** How one statement was made from its clause. */
export interface Build {
  readonly form: VerbForm;
  readonly choice?: "oneSide" | "bothSides";
  readonly isTrusted: boolean;
  readonly subject: Member;
  readonly object: Member;
}

export function clauseTraits(syntax: Syntax, { first, last, subject }: Clause, parts: Parts, build: Build): Traits {
  const { filler: object, extras } = parts;
  const head = syntax.clauseHead(first.frame.predicate);
  const relation = syntax.relation(firstConjunct(syntax, head));
  return {
    finite: Number(build.form === "finite"),
    participle: Number(build.form === "participle"),
    infinitive: Number(build.form === "infinitive"),
    imperative: Number(build.form === "imperative"),
    oneSide: Number(build.choice === "oneSide"),
    bothSides: Number(build.choice === "bothSides"),
    listSubject: Number(build.subject.kind === "list"),
    firstItemSubject: Number(build.subject.kind === "firstItem"),
    laterItemSubject: Number(build.subject.kind === "laterItem"),
    listObject: Number(build.object.kind === "list"),
    firstItemObject: Number(build.object.kind === "firstItem"),
    laterItemObject: Number(build.object.kind === "laterItem"),
    looseItem: Number(!build.subject.holds || !build.object.holds),
    unsound: Number(!build.isTrusted),
    qualified: Number(!parts.isComplete),
    extras: Math.log1p(extras.length),
    extrasLength: Math.log1p(extras.reduce((sum, { text }) => sum + text.length, 0)),
    senseDoubt: doubt(last.frame.confidence),
    subjectDoubt: doubt(subject?.confidence),
    objectDoubt: doubt(object?.confidence),
    noObject: Number(!object),
    modifierAsObject: Number(object !== undefined && !object.name.number),
    objectLength: length(object),
    subjectLength: length(subject),
    complement: Number(/^(?:ccomp|csubj)/.test(relation)),
    adverbial: Number(relation === "advcl"),
    describing: Number(/^(?:acl|amod)/.test(relation)),
    laterVerb: Number(syntax.relation(head) === "conj"),
    pronounSubject: Number(syntax.tag(subject?.head ?? -1) === "PRP"),
    nameSubject: Number(syntax.classOf(subject?.head ?? -1) === "name"),
    copula: Number(head !== first.frame.predicate),
    passive: Number(syntax.child(head, "aux:pass") >= 0),
    clauseObject: Number(syntax.isVerb(object?.head ?? -1)),
    linkedObject: Number(object !== undefined && syntax.classOf(object.first) === "preposition"),
    chain: Number(first !== last),
    questionWord: Number([subject, object].some((own) => own && isQuestionWord(syntax, own))),
  };
}
