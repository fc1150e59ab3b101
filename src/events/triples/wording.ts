// The subject and the verbs of a triple, with the words that its clause only implies.
import { isImperative, isPast } from "../../grammar/clauses.js";
import { NOT } from "../../grammar/english.js";
import type { Syntax } from "../../grammar/syntax.js";
import { type Filler, isCorrected } from "../fillers.js";
import type { LeadIn, Reading } from "../status/index.js";
import type { Clause } from "./clauses.js";
import { wholePart } from "./distribution.js";
import { isCondition, modifiersOf } from "./limits.js";
import { implied, joinedParts, linkingVerb, type Part, partOf } from "./statement.js";
import { isPassive } from "./subjects.js";
import { elidedVerb, wordsPart } from "./verb-group.js";

export type VerbForm = "finite" | "participle" | "infinitive" | "imperative";

export interface Wording {
  readonly form: VerbForm;
  readonly subject: Part;
  readonly relation: Part;
  /** Those of a list's lead-in. */
  readonly conditions: readonly Part[];
  readonly isOrder?: boolean;
  by(object: Filler): Part | undefined;
}

function verbForm(syntax: Syntax, words: readonly number[]): VerbForm {
  const first = words.reduce((a, b) => (b < a && (syntax.isVerb(b) || syntax.tag(b) === "TO") ? b : a), Infinity);
  if (syntax.tag(first) === "TO" || syntax.tag(first) === "VB") return "infinitive";
  if (!/^VB[GN]$/.test(syntax.tag(first))) return "finite";
  // Taggers take some past tenses for participles. The subject, or the verb that it is joined to, gives those away.
  const isConjunct = syntax.relation(first) === "conj" && syntax.tag(syntax.head(first)) === "VBD";
  return syntax.tag(first) === "VBN" && (isConjunct || syntax.relation(first) === "root") ? "finite" : "participle";
}

/** "The Supplier shall not:" and below it "sell the data". */
function itemWording({ reading, party, words }: LeadIn, verbs: Part): Omit<Wording, "by"> | undefined {
  if (!party) return undefined;
  const { syntax } = reading;
  const modifiers = words.flatMap((word) => modifiersOf(syntax, word));
  return {
    form: "finite",
    subject: { ...partOf(syntax, party), reading },
    relation: joinedParts({ ...wordsPart(syntax, words), reading }, verbs),
    conditions: modifiers.filter((own) => isCondition(syntax, own)).map((own) => ({ ...partOf(syntax, own), reading })),
  };
}

/** An order says what someone is to do: "Do not open it" gives (you, are not to open, it). */
function orderWording(reading: Reading, { first, subject, words }: Clause): Omit<Wording, "by"> {
  const { syntax } = reading;
  const verb = first.frame.predicate;
  const negation = words.find((word) => word < verb && (NOT.has(syntax.lower(word)) || syntax.lower(word) === "never"));
  const verbs = wordsPart(
    syntax,
    words.filter((word) => word >= verb || (word !== negation && !syntax.isVerb(word))),
  );
  const not = negation === undefined ? undefined : implied(NOT.has(syntax.lower(negation)) ? "not" : "never");
  const be = subject ? linkingVerb(syntax, subject.head) : implied("are");
  const { status, source } = reading.standing(verb);
  return {
    form: "imperative",
    subject: subject ? wholePart(syntax, subject) : implied("you"),
    relation: joinedParts(be, not, implied("to"), { ...verbs, text: verbs.text.toLowerCase() }),
    conditions: [],
    isOrder: (status === "required" || status === "forbidden") && !source && syntax.lower(verb) !== "let",
  };
}

function plainWording(reading: Reading, clause: Clause): Omit<Wording, "by"> | undefined {
  const { syntax } = reading;
  const { first, subject, words, others } = clause;
  const verb = first.frame.predicate;
  const verbs = wordsPart(syntax, words);
  const leadIn = reading.leadIn(verb);
  if (leadIn && !subject) return itemWording(leadIn, verbs);
  if (isImperative(syntax, syntax.clauseHead(verb))) return orderWording(reading, clause);
  if (!subject) return undefined;
  const form = verbForm(syntax, words);
  const isDated = syntax.tag(verb) === "VBN" && others.some(({ name }) => name.modifier === "TMP");
  const be = form === "participle" ? linkingVerb(syntax, subject.head, isDated || isPast(syntax, verb)) : undefined;
  const elided = first.standsFor && elidedVerb(syntax, verb, first.standsFor.predicate);
  const own = be
    ? wordsPart(
        syntax,
        words.filter((word) => syntax.lower(word) !== "being"),
      )
    : verbs;
  return {
    form,
    subject: wholePart(syntax, subject),
    relation: joinedParts(be, own.text ? own : undefined, elided),
    conditions: [],
  };
}

export function wordingOf(reading: Reading, clause: Clause): Wording | undefined {
  const wording = plainWording(reading, clause);
  const { frame } = clause.last;
  const by = ({ name }: Filler): Part | undefined =>
    name.number === "0" && isCorrected(frame) && isPassive(reading.syntax, frame.predicate) ? implied("by") : undefined;
  return wording && { ...wording, by };
}
