// What a sentence says without a verb, where its tree shows it.
import { laterConjuncts } from "../../grammar/clauses.js";
import { nounPhrase, type Phrase } from "../../grammar/mentions.js";
import type { Syntax } from "../../grammar/syntax.js";
import type { FilledFrame } from "../fillers.js";
import { kindOf } from "../folding.js";
import { isNegated } from "../negation.js";
import type { Reading } from "../status/index.js";
import {
  implied,
  joinedParts,
  linkingVerb,
  type Part,
  partOf,
  prepositionPart,
  type Statement,
  type Trait,
  wholePart,
  withoutAsides,
} from "./statement.js";
import { titleBefore } from "./titles.js";

const isName = (syntax: Syntax, word: number): boolean => syntax.classOf(word) === "name";
const isPlural = (syntax: Syntax, word: number): boolean => syntax.tag(word) === "NNS";
const phraseAt = (syntax: Syntax, head: number): Phrase => withoutAsides(syntax, nounPhrase(syntax, head));
const isPlace = (reading: Reading, word: number): boolean =>
  isName(reading.syntax, word) && reading.entityAt(word)?.type === "place";

/** A noun, a name, or "one" in "one of the crew". */
function isNominal(syntax: Syntax, word: number): boolean {
  const isPart = syntax.tag(word) === "CD" && syntax.lower(word + 1) === "of";
  return isPart || isName(syntax, word) || syntax.classOf(word) === "noun";
}

/** `isSure` says that the words mean this. Whether the writer vouches for them goes by the status of `word`. */
function statement(
  reading: Reading,
  word: number,
  [subject, relation, object]: readonly [Phrase, Part, Phrase],
  trait: Trait,
  isSure: boolean,
): Statement {
  const { syntax } = reading;
  const holds = isSure && reading.standing(word).status === "fact";
  return {
    subject: partOf(syntax, subject),
    relation,
    object: partOf(syntax, object),
    extras: [],
    word,
    holds,
    traits: () => ({ [trait]: 1, sureNoun: Number(isSure) }),
  };
}

/** Whether a word is one of several that commas string together, which parsers often take for appositions. */
function isListed(syntax: Syntax, head: number, word: number): boolean {
  const others = syntax.children(head).filter((child) => /^(?:appos|conj|list)$/.test(syntax.relation(child)));
  const goesOn = laterConjuncts(syntax, word).some((next) => isName(syntax, word) || isName(syntax, next));
  return others.length > 1 || goesOn;
}

/** Whether a name and a noun are one thing: by their entities, or, where there are none, by the noun's determiner. */
function describes(reading: Reading, name: number, noun: number): boolean {
  const { syntax } = reading;
  if (isPlural(syntax, noun) || syntax.child(noun, "nummod") >= 0) return false;
  const [named, described] = [reading.entityAt(name), reading.entityAt(noun)];
  if (named?.type && described?.type) return named.type === described.type && named.type !== "time";
  return syntax.child(noun, "det") >= 0 || syntax.child(noun, "nmod:poss") >= 0;
}

/** "the National Water Board (NWB)" */
function abbreviates(syntax: Syntax, short: Phrase, long: Phrase): boolean {
  const letters = syntax.line(short).replaceAll(".", "");
  const capitals = syntax.line(long).replace(/\P{Lu}/gu, "");
  return letters.length > 1 && capitals.endsWith(letters) && capitals.length <= letters.length + 1;
}

/** "Ada Lind, a judge", "the judge, Ada Lind" and "Tampa, Florida". */
function apposition(reading: Reading, head: number, word: number): Statement[] {
  const { syntax } = reading;
  if (!isNominal(syntax, head) || !isNominal(syntax, word)) return [];
  const first = phraseAt(syntax, head);
  const mark = syntax.lower(phraseAt(syntax, word).first - 1);
  const isNext = phraseAt(syntax, word).first - first.last <= 2 && mark !== ":" && mark !== ";";
  const isClear = isNext && !isListed(syntax, head, word);
  if (mark === "," && isPlace(reading, head) && isPlace(reading, word)) {
    const isSure = isClear && syntax.child(head, "nmod") < 0 && syntax.child(word, "nmod") < 0;
    return [statement(reading, word, [first, implied("is in"), phraseAt(syntax, word)], "place", isSure)];
  }
  return [word, ...laterConjuncts(syntax, word)].flatMap((other) => {
    const second = phraseAt(syntax, other);
    const isRelative = syntax.tag(second.first).startsWith("W") || syntax.tag(second.last).startsWith("W");
    if (isRelative || !isNominal(syntax, other) || isNegated(syntax, other, [])) return [];
    const [subject, object] = isName(syntax, other) && !isName(syntax, head) ? [second, first] : [first, second];
    const parts = [subject, linkingVerb(syntax, subject.head), object] as const;
    if (isName(syntax, head) !== isName(syntax, other)) {
      const isSure = isClear && other === word && describes(reading, subject.head, object.head);
      return statement(reading, word, parts, "describedName", isSure);
    }
    if (mark === "(" && isName(syntax, other))
      return statement(reading, word, parts, "alias", abbreviates(syntax, second, first));
    return statement(reading, word, parts, "otherApposition", false);
  });
}

/** "Leeds in Yorkshire", and "metals such as tin". */
function modifier(reading: Reading, head: number, word: number): Statement[] {
  const { syntax } = reading;
  const marker = syntax.child(word, "case");
  const preposition = syntax.lower(marker);
  const locates = (preposition === "in" || preposition === "at") && isName(syntax, head) && isName(syntax, word);
  if (!locates && preposition !== "such") return [];
  const { first } = nounPhrase(syntax, head);
  const own = { first, last: Math.max(head, syntax.trimmed(first, syntax.leftEdge(word) - 1).last), head };
  if (locates) {
    const isSure = isPlace(reading, head) && isPlace(reading, word);
    return [statement(reading, word, [own, implied(`is ${preposition}`), phraseAt(syntax, word)], "place", isSure)];
  }
  const isSure = own.last === head && isPlural(syntax, head) && syntax.classOf(marker + 2) !== "preposition";
  return [word, ...laterConjuncts(syntax, word)].map((example) => {
    const relation = joinedParts(linkingVerb(syntax, example), implied("among"));
    return statement(
      reading,
      word,
      [phraseAt(syntax, example), relation, own],
      "example",
      isSure && isNominal(syntax, example),
    );
  });
}

/** "Ann's sale of the loom" and "people afraid of dogs": a frame with a participant on each side, and no verb. */
function frameStatement(reading: Reading, { frame, fillers }: FilledFrame): Statement[] {
  const { syntax } = reading;
  const { predicate: word } = frame;
  const kind = kindOf(syntax, frame);
  if ((kind !== "noun" && kind !== "adjective") || /^(?:root|xcomp|conj)/.test(syntax.relation(word))) return [];
  const subject = fillers.find(({ name, last }) => name.number && last < word);
  const object = fillers.find(({ name, first }) => name.number && first > word);
  if (!subject || !object || syntax.child(word, "cop") >= 0) return [];
  if (fillers.some(({ name }) => name.modifier === "LVB") || isNegated(syntax, word, fillers)) return [];
  const isOwner = syntax.relation(subject.head) === "nmod:poss";
  if (kind === "noun" && !isOwner && subject.name.number !== "0") return [];
  const be = kind === "adjective" ? linkingVerb(syntax, subject.head) : undefined;
  const relation = joinedParts(be, partOf(syntax, { first: word, last: word }), prepositionPart(syntax, object));
  const isPlain =
    syntax.head(subject.head) === word &&
    syntax.tag(subject.head) !== "PRP$" &&
    syntax.relation(object.head) === "nmod";
  const holds = isOwner && isPlain && reading.standing(word).status === "fact";
  const when = fillers.filter(({ name }) => name.modifier === "TMP");
  return [
    {
      subject: wholePart(syntax, subject),
      relation,
      object: wholePart(syntax, object),
      extras: [],
      word,
      when,
      holds,
      traits: () => ({ nounFrame: 1 }),
    },
  ];
}

export function nounStatements(reading: Reading): Statement[] {
  const { syntax } = reading;
  const found: Statement[] = [];
  for (let word = 1; word < syntax.tokens.length; word++) {
    const head = syntax.head(word);
    const relation = head >= 0 && head < word ? syntax.relation(word) : "";
    if (relation === "appos") found.push(...apposition(reading, head, word));
    else if (relation === "nmod") found.push(...modifier(reading, head, word));
    const titled = titleBefore(reading, word);
    if (titled)
      found.push(
        statement(reading, titled.name.head, [titled.name, implied("is"), titled.title], "title", titled.isSure),
      );
  }
  return [...found, ...reading.frames.flatMap((filled) => frameStatement(reading, filled))];
}
