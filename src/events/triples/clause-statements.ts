import { withoutPreposition } from "../../grammar/mentions.js";
import type { Syntax } from "../../grammar/syntax.js";
import type { Filler } from "../fillers.js";
import type { Clause } from "./clauses.js";
import { fillerText, linkingVerb, members, prepositionText, type State, withoutAsides } from "./statement.js";
import { wordsInOrder } from "./verb-group.js";

/** What a statement's confidence is multiplied by, for each thing that makes it less likely to be a fact worth having. */
const DOUBT = {
  noObject: 0.5,
  infinitive: 0.5,
  participle: 0.8,
  subordinate: 0.9,
  questionWord: 0.4,
  laterConjunct: 0.8,
} as const;

const MODEL_WEIGHT = 0.125;

/** Beyond this many pairs of conjuncts, the subject stays whole. */
const MOST_PAIRS = 12;

const isQuestionWord = (syntax: Syntax, { first, last }: Filler): boolean =>
  first === last && syntax.tag(first).startsWith("W");

/** Asides such as "however" and "although it rained" are no part of a statement. A condition is. */
function belongs(syntax: Syntax, filler: Filler): boolean {
  const { number, modifier } = filler.name;
  if (number) return true;
  if (modifier === "DIS" || isQuestionWord(syntax, filler)) return false;
  if (modifier !== "ADV" || /^(?:if|unless|without)$/.test(syntax.lower(filler.first))) return true;
  return !syntax.isVerb(filler.head) && syntax.relation(filler.first) === "case";
}

/** The object is the first of: a direct object, another participant, a modifier after the verb, one before it. */
function rank(syntax: Syntax, verb: number, filler: Filler): number {
  if (!filler.name.number) return filler.first > verb ? 2 : 3;
  return filler.preposition || withoutPreposition(syntax, filler).first > filler.first ? 1 : 0;
}

type VerbForm = "finite" | "participle" | "infinitive";

function verbForm(syntax: Syntax, words: readonly number[]): VerbForm {
  const first = words.reduce((a, b) => (b < a && (syntax.isVerb(b) || syntax.relation(b) === "mark") ? b : a));
  if (syntax.relation(first) === "mark" || syntax.tag(first) === "VB") return "infinitive";
  if (!/^VB[GN]$/.test(syntax.tag(first))) return "finite";
  // Taggers take some past tenses for participles. The subject, or the verb that it is joined to, gives those away.
  const isConjunct = syntax.relation(first) === "conj" && syntax.tag(syntax.head(first)) === "VBD";
  return syntax.tag(first) === "VBN" && (isConjunct || syntax.relation(first) === "root") ? "finite" : "participle";
}

/** Whether the nearest finite verb above a word is in the past. */
function isPast(syntax: Syntax, word: number): boolean {
  for (let at = word, steps = 0; at >= 0 && steps < 8; at = syntax.head(at), steps++) {
    const carrier = syntax.children(at).find((child) => syntax.classOf(child) === "auxiliary") ?? at;
    if (/^(?:VB[DPZ]|MD)$/.test(syntax.tag(carrier))) return syntax.tag(carrier) === "VBD";
  }
  return false;
}

function confidenceOf(syntax: Syntax, { frame, subject }: Clause, form: VerbForm, object?: Filler): number {
  // A slip in one label seldom spoils a whole statement, so the root keeps the model's doubt below the others.
  let confidence = ((frame.confidence ?? 1) * (subject.confidence ?? 1) * (object?.confidence ?? 1)) ** MODEL_WEIGHT;
  if (!object) confidence *= DOUBT.noObject;
  if (form !== "finite") confidence *= DOUBT[form];
  if (/^(?:ccomp|advcl|csubj)/.test(syntax.relation(syntax.clauseHead(frame.predicate))))
    confidence *= DOUBT.subordinate;
  if (isQuestionWord(syntax, subject) || (object && isQuestionWord(syntax, object))) confidence *= DOUBT.questionWord;
  return confidence;
}

/** States a clause, once for each conjunct of its subject and of its object. */
export function clauseStatements(syntax: Syntax, clause: Clause, state: State): void {
  const { frame, subject, words, happened } = clause;
  const others = clause.others.filter((filler) => belongs(syntax, filler));
  if (others.length > 1) others.sort((a, b) => rank(syntax, frame.predicate, a) - rank(syntax, frame.predicate, b));
  const object = others.shift();
  const extras = others.map((filler) => {
    const text = fillerText(syntax, filler, withoutAsides(syntax, filler));
    return filler.preposition ? `${syntax.line(filler.preposition)} ${text}` : text;
  });
  const form = verbForm(syntax, words);
  const confidence = confidenceOf(syntax, clause, form, object);

  let relation = wordsInOrder(syntax, words);
  let objects = [""];
  if (object) {
    const bare = withoutPreposition(syntax, object);
    relation += prepositionText(syntax, object, bare);
    const phrase = withoutAsides(syntax, bare);
    objects = (object.rest ? [phrase] : members(syntax, phrase)).map((member) => fillerText(syntax, object, member));
  }
  const whole = withoutAsides(syntax, withoutPreposition(syntax, subject));
  // With no object, the conjuncts often act together: "Ann and Bo met".
  const subjects = object ? members(syntax, whole) : [whole];
  for (const [place, member] of (subjects.length * objects.length > MOST_PAIRS ? [whole] : subjects).entries()) {
    const implied =
      form === "participle" ? `${linkingVerb(syntax, member.head, isPast(syntax, frame.predicate))} ` : "";
    const text = fillerText(syntax, subject, member);
    for (const [index, own] of objects.entries()) {
      const doubt = (place > 0 ? DOUBT.laterConjunct : 1) * (index > 0 ? DOUBT.laterConjunct : 1);
      state(text, implied + relation, own, confidence * doubt, extras, happened);
    }
  }
}
