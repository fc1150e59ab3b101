// The subject and the verbs of a triple, with the words that its clause only implies.
import { auxiliaryKind, isImperative, isPast } from "../../grammar/clauses.js";
import { NOT } from "../../grammar/english.js";
import type { Syntax } from "../../grammar/syntax.js";
import type { LeadIn, Reading } from "../status/index.js";
import type { Clause } from "./clauses.js";
import { isCondition, modifiersOf } from "./limits.js";
import { implied, inLowerCase, joinedParts, linkingVerb, type Part, partOf, wholePart } from "./statement.js";
import { elidedVerb, wordsPart } from "./verb-group.js";

export type VerbForm = "finite" | "participle" | "infinitive" | "imperative";

export interface Wording {
  readonly form: VerbForm;
  readonly subject: Part;
  readonly verbs: Part;
  /** Those of a list's lead-in. */
  readonly conditions?: readonly Part[];
}

function verbForm(syntax: Syntax, words: readonly number[]): VerbForm {
  const first = Math.min(...words.filter((word) => syntax.isVerb(word) || syntax.tag(word) === "TO"));
  if (syntax.tag(first) === "TO" || syntax.tag(first) === "VB") return "infinitive";
  if (!/^VB[GN]$/.test(syntax.tag(first))) return "finite";
  // Taggers take some past tenses for participles. The subject, or the verb that it is joined to, gives those away.
  const isConjunct = syntax.relation(first) === "conj" && syntax.tag(syntax.head(first)) === "VBD";
  const hasSubject =
    syntax.relation(first) === "root" || (syntax.relation(first) === "acl:relcl" && syntax.child(first, "nsubj") >= 0);
  return syntax.tag(first) === "VBN" && (isConjunct || hasSubject) ? "finite" : "participle";
}

/** "The Supplier shall not:" and below it "Sell the data". */
function itemWording({ reading, party, words }: LeadIn, verbs: Part): Wording | undefined {
  if (!party) return undefined;
  const { syntax } = reading;
  const clauses = new Set(words.map((word) => (/^(?:aux|cop)/.test(syntax.relation(word)) ? syntax.head(word) : word)));
  const conditions = [...clauses]
    .flatMap((word) => modifiersOf(syntax, word))
    .filter((own) => isCondition(syntax, own));
  const lead = words.length > 0 ? { ...wordsPart(syntax, words), reading } : undefined;
  return {
    form: "finite",
    subject: { ...partOf(syntax, party), reading },
    verbs: joinedParts(lead, inLowerCase(verbs)),
    conditions: conditions.map((own) => ({ ...partOf(syntax, own), reading })),
  };
}

/** An order says what someone is to do: "Do not open it" gives (you, are not to open, it). */
function orderWording(syntax: Syntax, { first, subject, words }: Clause): Wording {
  const verb = first.frame.predicate;
  const negation = words.find((word) => word < verb && (NOT.has(syntax.lower(word)) || syntax.lower(word) === "never"));
  const own = words.filter((word) => word >= verb || (word !== negation && !syntax.isVerb(word)));
  const not = negation === undefined ? undefined : implied(NOT.has(syntax.lower(negation)) ? "not" : "never");
  const be = subject ? linkingVerb(syntax, subject.head) : implied("are");
  return {
    form: "imperative",
    subject: subject ? wholePart(syntax, subject) : implied("you"),
    verbs: joinedParts(be, not, implied("to"), inLowerCase(wordsPart(syntax, own))),
  };
}

/** A participle takes the "be" that it lacks: (Leeds, was founded in, 1207). */
function participleVerbs(syntax: Syntax, { first, words, others }: Clause, subject: number): Part {
  const verb = first.frame.predicate;
  const isDated = syntax.tag(verb) === "VBN" && others.some(({ name }) => name.modifier === "TMP");
  const start = Math.min(...words);
  const hasHaving = syntax.lower(start) === "having" && start < verb;
  const own = words.filter((word) => syntax.lower(word) !== "being" && !(hasHaving && word === start));
  const be = hasHaving ? implied("had") : linkingVerb(syntax, subject, isDated || isPast(syntax, verb));
  return joinedParts(be, own.length > 0 ? inLowerCase(wordsPart(syntax, own)) : undefined);
}

/** "nor did Bo" is put as "did not". */
function finiteVerbs(syntax: Syntax, words: readonly number[]): Part {
  const start = Math.min(...words);
  const isInverted =
    /^(?:nor|neither)$/.test(syntax.lower(start)) && auxiliaryKind(syntax, start + 1) && words.includes(start + 1);
  if (!isInverted) return wordsPart(syntax, words);
  const rest = words.filter((word) => word > start + 1);
  const not = { text: "not", spans: [{ first: start, last: start }] };
  return joinedParts(wordsPart(syntax, [start + 1]), not, rest.length > 0 ? wordsPart(syntax, rest) : undefined);
}

/** Nothing where the text does not say who or what the clause is about. */
export function wordingOf(reading: Reading, clause: Clause): Wording | undefined {
  const { syntax } = reading;
  const { first, subject, words } = clause;
  const verb = first.frame.predicate;
  const leadIn = subject ? undefined : reading.leadIn(verb);
  if (leadIn) return itemWording(leadIn, wordsPart(syntax, words));
  if (isImperative(syntax, syntax.clauseHead(verb))) return orderWording(syntax, clause);
  if (!subject) return undefined;
  const form = verbForm(syntax, words);
  const elided = first.standsFor && elidedVerb(syntax, verb, first.standsFor.predicate);
  const verbs =
    form === "participle"
      ? participleVerbs(syntax, clause, subject.head)
      : joinedParts(finiteVerbs(syntax, words), elided);
  return { form, subject: wholePart(syntax, subject), verbs };
}
