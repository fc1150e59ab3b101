// Whether what is said of "Ann and Bo" is said of each.
import { agreementOf, laterConjuncts } from "../../grammar/clauses.js";
import { conjunctsOf, isSum } from "../../grammar/conjuncts.js";
import { JOINING_WORDS, QUANTIFIERS } from "../../grammar/english.js";
import type { Phrase } from "../../grammar/mentions.js";
import type { Syntax } from "../../grammar/syntax.js";
import { roleMeaning } from "../../lexicon/meanings.js";
import { rolesetNames } from "../../lexicon/meanings-table.js";
import type { FilledFrame, Filler } from "../fillers.js";
import type { Reading } from "../status/index.js";
import type { Clause } from "./clauses.js";
import { barePhrase, fillerPart, joinedParts, type Part, partOf } from "./statement.js";

/** A subject or an object, whole or one of its conjuncts. */
export interface Member {
  readonly part?: Part;
  /** Whether the clause is true of it. */
  readonly holds: boolean;
  readonly kind?: "list" | "firstItem" | "laterItem";
}

/** How far into a phrase a word such as "together" still speaks of the subject. */
const NEAR = 5;
/** How the frame files name the other party to a meeting, a merger or a link. */
const OTHER_PARTY = /\b(?:second|2nd|other|two|separate|opponent|co-\w+|similar to|different from|from what)\b/;
/** How they name what the conjuncts of a subject make or divide between them. */
const SHARED_OBJECT = /creat|divid/;
/** How they name a role that all the conjuncts fill between them. */
const PARTS = /\b(?:parts|pieces|members|ingredient|among|meaning|definition)\b/;

/** Whether the conjuncts of a role are each other's counterparts: "Acme and Borex merged", "links Leeds and York". */
function areCounterparts(syntax: Syntax, { frame, fillers }: FilledFrame, { head }: Filler): boolean {
  const number = fillers.find((own) => own.head === head)?.name.number;
  const { roles = {}, functions = {} } = rolesetNames(frame.roleset) ?? {};
  if (number === undefined) return false;
  if (PARTS.test(roles[number] ?? "")) return true;
  // "Similar in height" leaves the other party unnamed.
  const isOpen = (other: string): boolean =>
    !fillers.some((own) => own.name.number === other && syntax.lower(own.first) !== "in");
  const isCounterpart = (other: string): boolean =>
    (functions[other] === "COM" && number === "0") ||
    (Number(other) === Number(number) + 1 && OTHER_PARTY.test(roles[other]));
  return Object.keys(roles).some((other) => isOpen(other) && isCounterpart(other));
}

/**
 * Whether words of the first conjunct may go with the later ones too, as in "forty engineers and designers" and
 * "a report on the budget and the staff".
 */
function sharesModifier(syntax: Syntax, [{ first, head }, ...later]: readonly Phrase[]): boolean {
  if (QUANTIFIERS.has(syntax.lower(first))) return true;
  const follows = (child: number): boolean =>
    child > head && child < later[0].first && /^(?:nmod|acl|appos)/.test(syntax.relation(child));
  if (syntax.classOf(head) === "noun" && syntax.children(head).some(follows)) return true;
  const modifies = (child: number): boolean =>
    child < head && /^(?:nummod|amod|compound|nmod)/.test(syntax.relation(child));
  const isBare = (own: Phrase): boolean => syntax.classOf(own.head) === "noun" && own.first === own.head;
  return syntax.children(head).some(modifies) && later.some(isBare);
}

function saysJointly(syntax: Syntax, { first, last, others }: Clause): boolean {
  for (const span of [...others, { first: first.frame.predicate - 1, last: last.frame.predicate }]) {
    for (let word = span.first; word <= Math.min(span.last, span.first + NEAR); word++) {
      if (syntax.matchAt(word, JOINING_WORDS)) return true;
    }
  }
  return false;
}

/** Whether a filler is what a copula says that its subject is. */
const isKind = (syntax: Syntax, { head }: Filler): boolean =>
  syntax.child(head, "cop") >= 0 && syntax.child(head, "case") < 0 && /^(?:noun|name)$/.test(syntax.classOf(head));

/** Whether a subject's conjuncts do or are something only as a whole. */
function actAsOne({ syntax, frames }: Reading, clause: Clause, subject: Filler, object: Filler): boolean {
  if (syntax.lower(subject.first) === "both") return false;
  // "Research and development is costly"
  if (agreementOf(syntax, syntax.clauseHead(clause.first.frame.predicate)) === "singular") return true;
  // "own 60%" and "are cousins"
  const isCounted =
    object.name.number && (syntax.tag(object.head) === "CD" || syntax.child(object.head, "nummod") >= 0);
  if (isCounted || (isKind(syntax, object) && syntax.head(clause.last.frame.predicate) === object.head)) return true;
  // "bought a boat" and "form water"
  const isPair = laterConjuncts(syntax, subject.head).length === 1;
  const isShared = SHARED_OBJECT.test(roleMeaning(clause.last.frame.roleset, object.name.base));
  if (object.name.number && (isShared || (isPair && /^an?$/.test(syntax.lower(object.first))))) return true;
  // "The doctor and the nurse who work here"
  const isDescribed = laterConjuncts(syntax, subject.head).some((word) => syntax.child(word, "acl") >= 0);
  if (isDescribed && syntax.classOf(subject.head) === "noun") return true;
  const adjective = syntax.clauseHead(clause.last.frame.predicate);
  const said = [clause.last, ...frames.filter(({ frame }) => frame.predicate === adjective)];
  return said.some((filled) => areCounterparts(syntax, filled, subject));
}

/** Each conjunct that "and" joins, with the words after the last that go with all; and the whole, unless the clause is true of each. */
function members(syntax: Syntax, clause: Clause, filler: Filler, whole: Part, isJoint: () => boolean): Member[] {
  const phrase = barePhrase(syntax, filler);
  const conjuncts = filler.rest ? undefined : conjunctsOf(syntax, phrase);
  const isOne =
    !conjuncts ||
    !isSum(syntax, conjuncts) ||
    conjuncts.slice(1).some(({ head }) => syntax.isVerb(head) || syntax.child(head, "nsubj") >= 0) ||
    /^(?:between|among)$/.test(syntax.lower(phrase.first - 1)) ||
    syntax.tokens.some(({ text }) => text === "respectively");
  if (isOne) return [{ part: whole, holds: true }];
  const holds = !sharesModifier(syntax, conjuncts) && !saysJointly(syntax, clause) && !isJoint();
  const end = conjuncts[conjuncts.length - 1].last;
  const isShared = end < phrase.last && /^(?:preposition|noun)$/.test(syntax.classOf(end + 1));
  const shared = isShared ? partOf(syntax, syntax.trimmed(end + 1, phrase.last)) : undefined;
  const each = conjuncts.map((own, at): Member => {
    const part = fillerPart(syntax, filler, joinedParts(partOf(syntax, own), shared));
    return { part, holds, kind: at === 0 ? "firstItem" : "laterItem" };
  });
  return holds ? each : [{ part: whole, holds: true, kind: "list" }, ...each];
}

/** With no object, the conjuncts often act together: "Ann and Bo met". */
export function subjectMembers(reading: Reading, clause: Clause, whole: Part, object?: Filler): Member[] {
  const { subject } = clause;
  if (!subject || !object) return [{ part: whole, holds: true }];
  return members(reading.syntax, clause, subject, whole, () => actAsOne(reading, clause, subject, object));
}

/** What is denied of "tea and cake" may be true of one of them, and "The winners are Ann and Bo" is true of neither. */
export function objectMembers(reading: Reading, clause: Clause, whole?: Part, object?: Filler): Member[] {
  if (!whole || !object) return [{ holds: true }];
  const { syntax } = reading;
  const verbs = [clause.first, clause.last].map(({ frame }) => frame.predicate);
  const isJoint = (): boolean =>
    verbs.some((verb) => reading.negation(verb)) ||
    (isKind(syntax, object) && syntax.tag(clause.subject?.head ?? -1) === "NNS") ||
    areCounterparts(syntax, clause.last, object);
  return members(syntax, clause, object, whole, isJoint);
}
