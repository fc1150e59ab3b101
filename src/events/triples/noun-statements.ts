import { coreOf, nounPhrase, type Phrase, withoutPreposition } from "../../grammar/mentions.js";
import type { Syntax } from "../../grammar/syntax.js";
import type { FilledFrame } from "../fillers.js";
import { kindOf } from "../folding.js";
import { isNegated } from "../negation.js";
import { fillerText, linkingVerb, prepositionText, type State, withoutAsides } from "./statement.js";

/** How far each construction is trusted, on the scale of a clause's confidence. */
const CONFIDENCE = {
  describedName: 0.85,
  title: 0.8,
  place: 0.8,
  otherApposition: 0.45,
  example: 0.4,
  frame: 0.4,
} as const;

/** Before a name, these are capitalised and tagged like a first name. */
const OFFICE =
  /^(?:president|minister|chancellor|secretary|senator|governor|mayor|judge|justice|chairman|director|professor|general|captain|king|queen|prince|princess|pope|bishop)$/;

const isName = (syntax: Syntax, word: number): boolean => syntax.classOf(word) === "name";
const phraseAt = (syntax: Syntax, head: number): Phrase => withoutAsides(syntax, nounPhrase(syntax, head));
const withConjuncts = (syntax: Syntax, head: number): number[] => [
  head,
  ...syntax.children(head).filter((child) => syntax.relation(child) === "conj"),
];

/** A noun, a name, or "one" in "one of the crew". */
function isNominal(syntax: Syntax, word: number): boolean {
  const isPart = syntax.tag(word) === "CD" && syntax.lower(word + 1) === "of";
  return isPart || isName(syntax, word) || syntax.classOf(word) === "noun";
}

function stateIs(syntax: Syntax, subject: Phrase, object: Phrase, confidence: number, state: State): void {
  state(syntax.line(subject), linkingVerb(syntax, subject.head), syntax.line(object), confidence);
}

/** "Ada Lind, a judge", "the judge, Ada Lind" and "in Tampa, Florida". */
function apposition(syntax: Syntax, head: number, word: number, state: State): void {
  if (!isNominal(syntax, head) || !isNominal(syntax, word)) return;
  const first = phraseAt(syntax, head);
  if (isName(syntax, head) && isName(syntax, word)) {
    const second = phraseAt(syntax, word);
    const isPlace = /^(?:in|at|of|near|from)$/.test(syntax.lower(syntax.child(head, "case")));
    const isBare = coreOf(syntax, second, word).first === second.first && syntax.child(word, "nmod") < 0;
    if (isPlace && isBare && syntax.lower(second.first - 1) === "," && syntax.child(word, "conj") < 0) {
      state(syntax.line(first), "is in", syntax.line(second), CONFIDENCE.place);
      return;
    }
  }
  for (const conjunct of withConjuncts(syntax, word)) {
    const second = phraseAt(syntax, conjunct);
    const isRelative = syntax.tag(second.first).startsWith("W") || syntax.tag(second.last).startsWith("W");
    if (isRelative || !isNominal(syntax, conjunct)) continue;
    const isAlias = isName(syntax, conjunct) && syntax.lower(second.first - 1) === "(";
    const describes = isName(syntax, head) !== isName(syntax, conjunct) || isAlias;
    const confidence = describes ? CONFIDENCE.describedName : CONFIDENCE.otherApposition;
    if (isName(syntax, conjunct) && !isName(syntax, head)) stateIs(syntax, second, first, confidence, state);
    else stateIs(syntax, first, second, confidence, state);
  }
}

/** "the author Ada Lind" and "Prime Minister Ada Lind": `word` stands just before a name, in one phrase with it. */
function title(syntax: Syntax, word: number, state: State): void {
  const isTitle = syntax.classOf(word) === "noun" || (isName(syntax, word) && OFFICE.test(syntax.lower(word)));
  if (!isTitle) return;
  const leads = syntax.head(word + 1) === word && syntax.relation(word + 1) === "flat";
  const head = leads ? word : syntax.head(word);
  // Only a person's name is flat: "software firm" is no title in "software firm Acme Systems".
  if (!leads && (head !== word + 1 || syntax.relation(word) !== "compound" || syntax.child(head, "flat") < 0)) return;
  let last = word + 1;
  while (syntax.head(last + 1) === head && syntax.relation(last + 1) === "flat") last++;
  if (OFFICE.test(syntax.lower(word + 1))) return;
  const office = { first: nounPhrase(syntax, word).first, last: word, head: word };
  stateIs(syntax, { first: word + 1, last, head: last }, office, CONFIDENCE.title, state);
}

/** "Leeds in Yorkshire", and "metals such as tin". */
function modifier(syntax: Syntax, head: number, word: number, state: State): void {
  const preposition = syntax.lower(syntax.child(word, "case"));
  const locates = (preposition === "in" || preposition === "at") && isName(syntax, head) && isName(syntax, word);
  if (!locates && preposition !== "such") return;
  const { first } = nounPhrase(syntax, head);
  const own = { first, last: Math.max(head, syntax.trimmed(first, syntax.leftEdge(word) - 1).last), head };
  if (locates) state(syntax.line(own), `is ${preposition}`, syntax.line(phraseAt(syntax, word)), CONFIDENCE.place);
  for (const example of locates ? [] : withConjuncts(syntax, word)) {
    const relation = `${linkingVerb(syntax, example)} among`;
    state(syntax.line(phraseAt(syntax, example)), relation, syntax.line(own), CONFIDENCE.example);
  }
}

/** States what a sentence says without a verb, where its tree shows it. */
export function nounStatements(syntax: Syntax, state: State): void {
  for (let word = 0; word < syntax.tokens.length; word++) {
    const head = syntax.head(word);
    const relation = syntax.relation(word);
    if (head >= 0 && head < word && relation === "appos") apposition(syntax, head, word, state);
    else if (head >= 0 && head < word && relation === "nmod") modifier(syntax, head, word, state);
    if (word > 0 && isName(syntax, word)) title(syntax, word - 1, state);
  }
}

/** "Ann's sale of the loom" and "people afraid of dogs": a frame with a participant on each side, and no verb. */
export function frameStatements(syntax: Syntax, { frame, fillers }: FilledFrame, state: State): void {
  const { predicate, happened } = frame;
  const kind = kindOf(syntax, frame);
  if ((kind !== "noun" && kind !== "adjective") || /^(?:root|xcomp|conj)/.test(syntax.relation(predicate))) return;
  const subject = fillers.find(({ name, last }) => name.number && last < predicate);
  const object = fillers.find(({ name, first }) => name.number && first > predicate);
  if (!subject || !object || syntax.child(predicate, "cop") >= 0) return;
  if (fillers.some(({ name }) => name.modifier === "LVB") || isNegated(syntax, predicate, fillers)) return;
  if (kind === "noun" && syntax.relation(subject.head) !== "nmod:poss" && subject.name.number !== "0") return;
  const bare = withoutPreposition(syntax, object);
  const implied = kind === "adjective" ? `${linkingVerb(syntax, subject.head)} ` : "";
  state(
    fillerText(syntax, subject, withoutPreposition(syntax, subject)),
    implied + syntax.line({ first: predicate, last: predicate }) + prepositionText(syntax, object, bare),
    fillerText(syntax, object, withoutAsides(syntax, bare)),
    CONFIDENCE.frame * Math.sqrt((subject.confidence ?? 1) * (object.confidence ?? 1)),
    [],
    happened,
  );
}
