// Whether what is said of "Ann and Bo" is said of each.
import { agreementOf, laterConjuncts } from "../../grammar/clauses.js";
import { conjunctsOf, isSum } from "../../grammar/conjuncts.js";
import { JOINING_WORDS, QUANTIFIERS } from "../../grammar/english.js";
import type { Phrase } from "../../grammar/mentions.js";
import type { Syntax } from "../../grammar/syntax.js";
import { rolesetNames } from "../../lexicon/meanings-table.js";
import type { FilledFrame, Filler } from "../fillers.js";
import { respectivelyIn } from "../pairing.js";
import type { Reading } from "../status/index.js";
import type { Clause } from "./clauses.js";
import { barePhrase, fillerPart, joinedParts, type Part, partOf } from "./statement.js";

/** How the frame files name the other party to a meeting, a merger or a link. */
const OTHER_PARTY = /\b(?:second|2nd|other|two|separate|opponent|co-\w+|similar to|different from|from what)\b/;
/** How they name a role that all the conjuncts fill between them. */
const PARTS = /\b(?:parts|pieces|members|ingredient|among)\b/;

/** Whether the conjuncts of a role are each other's counterparts: "Acme and Borex merged", "links Leeds and York". */
function areCounterparts(syntax: Syntax, { frame, fillers }: FilledFrame, { head }: Filler): boolean {
  const name = fillers.find((own) => own.head === head)?.name;
  if (!name) return false;
  const { roles = {}, functions = {} } = rolesetNames(frame.roleset) ?? {};
  if (PARTS.test(roles[name.number ?? ""] ?? "")) return true;
  const isOpen = (number: string): boolean =>
    !fillers.some((own) => own.name.number === number && syntax.lower(own.first) !== "in");
  const next = String(Number(name.number) + 1);
  return Object.keys(roles).some(
    (number) =>
      isOpen(number) &&
      ((functions[number] === "COM" && name.number === "0") || (number === next && OTHER_PARTY.test(roles[number]))),
  );
}

/** Whether words of the first conjunct may go with the later ones too, as in "forty engineers and designers". */
function sharesModifier(syntax: Syntax, conjuncts: readonly Phrase[], modifiers: RegExp): boolean {
  const [{ first, head }, ...later] = conjuncts;
  if (QUANTIFIERS.has(syntax.lower(first))) return true;
  const isModified = syntax.children(head).some((child) => child < head && modifiers.test(syntax.relation(child)));
  const isBare = (own: Phrase): boolean =>
    syntax.classOf(own.head) === "noun" && !/^(?:DT|PRP\$|CD)$/.test(syntax.tag(own.first));
  return isModified && later.some(isBare);
}

/** Each conjunct that "and" joins, with the words after the last that go with all. */
function members(syntax: Syntax, filler: Filler, modifiers: RegExp): Part[] | undefined {
  const phrase = barePhrase(syntax, filler);
  const conjuncts = filler.rest ? undefined : conjunctsOf(syntax, phrase);
  if (!conjuncts || !isSum(syntax, conjuncts) || sharesModifier(syntax, conjuncts, modifiers)) return undefined;
  if (/^(?:between|among)$/.test(syntax.lower(phrase.first - 1))) return undefined;
  const end = conjuncts[conjuncts.length - 1].last;
  const shared = end < phrase.last - 1 ? partOf(syntax, syntax.trimmed(end + 1, phrase.last)) : undefined;
  return conjuncts.map((own) => fillerPart(syntax, filler, joinedParts(partOf(syntax, own), shared)));
}

function saysJointly(syntax: Syntax, { first, last, others }: Clause): boolean {
  const spans = [...others, { first: first.frame.predicate - 1, last: last.frame.predicate }];
  for (const span of spans) {
    for (let word = span.first; word <= Math.min(span.last, span.first + 3); word++) {
      if (syntax.matchAt(word, JOINING_WORDS)) return true;
    }
  }
  return false;
}

/** "are cousins" and "own 60%" may be true of the whole alone. */
function needsAll(syntax: Syntax, verb: number, { name, head }: Filler): boolean {
  if (!name.number) return false;
  const isCounted = syntax.tag(head) === "CD" || syntax.child(head, "nummod") >= 0;
  const isKind = syntax.head(verb) === head && syntax.relation(verb) === "cop" && syntax.classOf(head) === "noun";
  return isCounted || (isKind && syntax.child(head, "case") < 0);
}

/** The subject's conjuncts, if the clause is true of each. */
export function eachSubject(
  { syntax, frames }: Reading,
  clause: Clause,
  subject: Filler,
  object?: Filler,
): Part[] | undefined {
  const each = object && members(syntax, subject, /^(?:nummod|amod|compound|nmod)/);
  if (!each || respectivelyIn(syntax, clause.last) >= 0) return undefined;
  const { predicate } = clause.first.frame;
  if (syntax.lower(subject.first) === "both") return each;
  // "The doctor and the nurse who work here"
  const isDescribed = laterConjuncts(syntax, subject.head).some((word) => syntax.child(word, "acl") >= 0);
  if (isDescribed && syntax.classOf(subject.head) === "noun") return undefined;
  // "Research and development is costly"
  const isOne = agreementOf(syntax, syntax.clauseHead(predicate)) === "singular";
  const said = [clause.last, ...frames.filter(({ frame }) => frame.predicate === object.head)];
  const isJoint =
    isOne ||
    needsAll(syntax, predicate, object) ||
    saysJointly(syntax, clause) ||
    said.some((filled) => areCounterparts(syntax, filled, subject));
  return isJoint ? undefined : each;
}

/** The object's conjuncts, if the clause is true of each. */
export function eachObject(syntax: Syntax, clause: Clause, object: Filler): Part[] | undefined {
  const isPredicate = syntax.child(object.head, "cop") >= 0;
  const each = members(syntax, object, isPredicate ? /^(?:nummod|amod)/ : /^nummod/);
  if (!each || respectivelyIn(syntax, clause.last) >= 0) return undefined;
  return saysJointly(syntax, clause) || areCounterparts(syntax, clause.last, object) ? undefined : each;
}
