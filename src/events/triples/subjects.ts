// Which of a verb's roles is the subject of its triple.
import { firstConjunct, laterConjuncts, subjectOf } from "../../grammar/clauses.js";
import { SUBJECT_PRONOUNS } from "../../grammar/english.js";
import { nounPhrase, withoutPreposition } from "../../grammar/mentions.js";
import type { Syntax } from "../../grammar/syntax.js";
import { type FilledFrame, type Filler, holds, isCorrected, roleName } from "../fillers.js";
import type { Reading } from "../status/index.js";

/** For a subject that only the tree shows. */
const TREE_CONFIDENCE = 0.5;

export const isPassive = (syntax: Syntax, verb: number): boolean =>
  syntax.tag(verb) === "VBN" &&
  (syntax.child(firstConjunct(syntax, verb), "aux:pass") >= 0 || syntax.child(firstConjunct(syntax, verb), "aux") < 0);

function subjectInTree(syntax: Syntax, clause: number): number {
  const own = syntax.child(clause, "nsubj");
  if (own >= 0 || syntax.head(clause) < 0) return own;
  const isParticiple = /^VB[GN]$/.test(syntax.tag(clause));
  const leans = syntax.relation(clause) === "advcl" && isParticiple && syntax.child(clause, "mark") < 0;
  if (leans || syntax.relation(clause) === "conj")
    return syntax.child(firstConjunct(syntax, syntax.head(clause)), "nsubj");
  return syntax.relation(clause) === "acl" && isParticiple ? syntax.head(clause) : -1;
}

/** Where a person has set the roles, they alone decide: the subject has the lowest number, but a passive's is no agent. */
function subjectByNumber(syntax: Syntax, verb: number, fillers: readonly Filler[]): Filler | undefined {
  const numbered = (number: string): Filler | undefined => fillers.find(({ name }) => name.number === number);
  const leading = fillers.findLast(({ name, last }) => name.number && name.number !== "0" && last < verb);
  if (isPassive(syntax, verb)) return leading ?? numbered("1");
  return numbered("0") ?? (leading && (numbered("1") ?? leading));
}

/** The role that holds the tree's subject; else the agent; else the last role before the verb; else the tree's. */
export function subjectFiller(syntax: Syntax, { frame, fillers }: FilledFrame): Filler | undefined {
  const verb = frame.predicate;
  if (isCorrected(frame)) return subjectByNumber(syntax, verb, fillers);
  const clause = syntax.clauseHead(verb);
  const own = subjectOf(syntax, clause);
  // A participle's subject never follows it, whatever the tree says.
  const head = own > verb && syntax.tag(verb) === "VBG" ? -1 : own;
  const isBare = (filler: Filler): boolean => withoutPreposition(syntax, filler).first === filler.first;
  const found =
    fillers.find((filler) => filler.isDoer || (filler.name.number && holds(filler, head))) ??
    fillers.find((filler) => filler.name.number === "0" && (filler.last < verb || isBare(filler))) ??
    fillers.findLast(
      ({ name, last }) => name.number && last < verb && (last > head || syntax.tag(head).startsWith("W")),
    );
  const noun = found ? -1 : subjectInTree(syntax, clause);
  return noun < 0 ? found : { ...withConjuncts(syntax, noun), name: roleName("ARG0"), confidence: TREE_CONFIDENCE };
}

function withConjuncts(syntax: Syntax, head: number): Pick<Filler, "first" | "last" | "head"> {
  const last = laterConjuncts(syntax, head).findLast((conjunct) => !syntax.isVerb(conjunct)) ?? head;
  return { first: nounPhrase(syntax, head).first, last: nounPhrase(syntax, last).last, head };
}

/** A subject's name, if the sentence gives it: "Her lawyer, Ada Lind, resigned", "Leeds is a city founded in 1207". */
export function named(reading: Reading, subject: Filler, verb: number): Filler {
  const { syntax } = reading;
  const { head } = subject;
  if (subject.corrected || subject.owner || syntax.classOf(head) !== "noun") return subject;
  const apposed = syntax.child(head, "appos");
  const isName =
    syntax.classOf(apposed) === "name" && holds(subject, apposed) && syntax.lower(syntax.leftEdge(apposed)) !== "(";
  const isOne = syntax.tag(head) === "NN" && syntax.child(head, "conj") < 0 && syntax.child(apposed, "conj") < 0;
  // In "the mayor of Tampa, Florida" the name may be another noun's.
  if (isName && isOne && syntax.classOf(syntax.leftEdge(apposed) - 2) !== "name")
    return { ...subject, ...nounPhrase(syntax, apposed), confidence: undefined };
  const copula = syntax.child(head, "cop");
  const topic = syntax.child(head, "nsubj");
  const isTopic = /^(?:name|noun)$/.test(syntax.classOf(topic)) || SUBJECT_PRONOUNS.has(syntax.lower(topic));
  if (head > verb || copula < 0 || !isTopic) return subject;
  const describes =
    syntax.head(firstConjunct(syntax, syntax.clauseHead(verb))) === head && syntax.child(head, "case") < 0;
  return describes && reading.standing(copula).status === "fact"
    ? { ...subject, ...withConjuncts(syntax, topic), isAntecedent: undefined, confidence: undefined }
    : subject;
}
