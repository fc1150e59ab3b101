// Why a clause, taken out of its sentence, may say what the text does not. Its status is a separate question.
import { firstConjunct, subjectOf } from "../../grammar/clauses.js";
import { SUBJECT_PRONOUNS } from "../../grammar/english.js";
import type { Syntax } from "../../grammar/syntax.js";
import { type Filler, holds, isCorrected, overlaps } from "../fillers.js";
import { respectivelyIn } from "../pairing.js";
import type { Reading } from "../status/index.js";
import type { Clause } from "./clauses.js";
import { isQuestionWord } from "./limits.js";
import { onlyRestricts } from "./restriction.js";
import { isGarbled } from "./speech.js";

/** Under this confidence in a role that the tree does not bear out, the model is wrong too often. */
const LEAST_CONFIDENCE = 0.7;

const phrasesOf = ({ subject, others }: Clause): readonly Filler[] => (subject ? [subject, ...others] : others);

/** Whether a clause is built around a question word, as "how we use it" is, or a relative word that has no noun. */
function hasOpenPlace(syntax: Syntax, top: number, clause: Clause): boolean {
  const asks = (filler: Filler): boolean =>
    filler.name.number
      ? syntax.tag(filler.first).startsWith("W") && filler.last < clause.last.frame.predicate
      : isQuestionWord(syntax, filler) && syntax.relation(top) !== "advcl";
  return phrasesOf(clause).some(asks);
}

/** Whether the tree gives the verb a subject or an object of which no role holds any. */
function missesParticipant(syntax: Syntax, clause: Clause): boolean {
  const { first, last, words } = clause;
  const verb = last.frame.predicate;
  const needed = [
    ...["obj", "ccomp", "xcomp"].map((relation) => syntax.child(verb, relation)),
    syntax.clauseHead(verb),
    subjectOf(syntax, syntax.clauseHead(first.frame.predicate)),
  ];
  const isHeld = (word: number): boolean => {
    if (word < 0 || words.includes(word) || syntax.tag(word).startsWith("W")) return true;
    const phrase = { first: word, last: syntax.rightEdge(word) };
    return phrasesOf(clause).some((own) => [own, ...(own.rest ?? [])].some((piece) => overlaps(piece, phrase)));
  };
  return !last.standsFor && !needed.every(isHeld);
}

/** Whether a relative clause is left without the noun that it describes, as "I would like to point out" is. */
function missesAntecedent(syntax: Syntax, top: number, clause: Clause): boolean {
  const isAntecedent = ({ first, owner }: Filler): boolean => first <= syntax.head(top) || owner !== undefined;
  return syntax.relation(top) === "acl:relcl" && !phrasesOf(clause).some(isAntecedent);
}

/** Whether the model is unsure of a role, and the tree does not tie its phrase to the clause either. */
function isGuess(syntax: Syntax, top: number, { first, last }: Clause, filler?: Filler): boolean {
  if (!filler || (filler.confidence ?? 1) >= LEAST_CONFIDENCE) return false;
  const verbs = [top, ...[first, last].map(({ frame }) => syntax.clauseHead(frame.predicate))];
  const head = firstConjunct(syntax, filler.head);
  return !verbs.some(
    (verb) => head === verb || syntax.head(head) === verb || (filler.isAntecedent && holds(filler, syntax.head(verb))),
  );
}

/** Whether a subject has run into another: it holds the verb above its clause, or ends in a pronoun, or has a twin. */
function isRunOn(syntax: Syntax, top: number, subject?: Filler): boolean {
  if (!subject) return false;
  const { head, last, isAntecedent } = subject;
  const subjects = syntax.children(top).filter((child) => syntax.relation(child).startsWith("nsubj"));
  // "At Acme, Ann says so"
  const opener = syntax.child(head, "case") >= 0 ? syntax.child(head, "case") : subject.first;
  if (
    !isAntecedent &&
    !subject.isDoer &&
    opener < head &&
    syntax.classOf(opener) === "preposition" &&
    syntax.lower(last + 1) === ","
  )
    return true;
  if (subjects.length > 1 && !subjects.every((word) => holds(subject, word))) return true;
  if (!isAntecedent && syntax.isVerb(syntax.head(top)) && holds(subject, syntax.head(top))) return true;
  return (
    last > subject.first &&
    SUBJECT_PRONOUNS.has(syntax.lower(last)) &&
    syntax.tag(last - 1) !== "CC" &&
    syntax.classOf(head) !== "name"
  );
}

/** Whether a phrase stops where none can: at a relative pronoun, or at a word that belongs to the next ("it's too"). */
function isCut(syntax: Syntax, verb: number, { first, last, rest }: Filler): boolean {
  if (first === last || rest) return false;
  const leans =
    syntax.head(last) > last && /^(?:det|amod|advmod|compound|cc|mark|cop|nmod:poss)$/.test(syntax.relation(last));
  return (leans && first > verb && !syntax.isVerb(syntax.head(last))) || /^W(?:DT|P)$/.test(syntax.tag(last));
}

/** Whether a verb is only part of a term or a name: "web-based tools", "Best Song Written for Film". */
function isInName(syntax: Syntax, top: number, verb: number): boolean {
  const isCapitalised = (word: number): boolean => word > 0 && /^\p{Lu}\p{Ll}/u.test(syntax.tokens[word].text);
  return (isCapitalised(verb) && isCapitalised(verb - 1)) || /^(?:amod|compound)$/.test(syntax.relation(top));
}

/** Whether "where" may belong to a nearer noun than its antecedent's head: "the agent for Peru where". */
function hasNearerPlace(syntax: Syntax, { isAntecedent, head, last }: Filler): boolean {
  const isPlaced = (child: number): boolean => child > head && syntax.relation(child) === "nmod";
  return isAntecedent === true && syntax.lower(last + 1) === "where" && syntax.children(head).some(isPlaced);
}

/** Whether "respectively" stands between lists that could not be paired. */
function isUnpaired(syntax: Syntax, clause: Clause): boolean {
  const hasList = ({ first, last }: Filler): boolean =>
    syntax.tokens.slice(first, last).some((_, at) => syntax.tag(first + at) === "CC");
  return respectivelyIn(syntax, clause.last) >= 0 && phrasesOf(clause).filter(hasList).length > 1;
}

/** Whether a clause breaks off at a colon, for a list to go on from it: "You agree not to:". */
function breaksOff(syntax: Syntax, clause: Clause): boolean {
  const end = syntax.tokens.length - 2;
  if (syntax.lower(end + 1) !== ":" || /^(?:NN|CD)/.test(syntax.tag(end))) return false;
  return clause.others.length === 0 || clause.words.includes(end) || clause.others.some(({ last }) => last >= end - 1);
}

/** Whether an object is only the subject of another verb, as "The plan" is in "The plan, she said, will fail". */
function isBareSubject(syntax: Syntax, { last }: Clause, object: Filler): boolean {
  const verb = syntax.head(object.head);
  const isOfAnother =
    syntax.relation(object.head).startsWith("nsubj") && verb !== syntax.clauseHead(last.frame.predicate);
  const isInRelative = object.isAntecedent || object.owner || syntax.relation(last.frame.predicate).startsWith("acl");
  return (
    isOfAnother &&
    !isInRelative &&
    !object.rest &&
    object.last < last.frame.predicate &&
    !holds(object, verb) &&
    verb > last.frame.predicate
  );
}

/** "I mean" and "it is", with no object, only fill a pause or lean on other words. */
function isEmptyPhrase(syntax: Syntax, top: number, { last, subject }: Clause): boolean {
  const pronoun = syntax.tag(subject?.head ?? -1) === "PRP" ? syntax.lower(subject?.head ?? -1) : undefined;
  const isAside =
    pronoun !== undefined &&
    (syntax.relation(top) === "parataxis" || (syntax.tag(top) === "VBP" && pronoun !== "they"));
  return !last.standsFor && (isAside || last.frame.roleset.startsWith("be."));
}

/** Whether the words of a clause's triple can be trusted to say what the sentence says of it. */
export function isSound(reading: Reading, clause: Clause, object?: Filler): boolean {
  const { syntax } = reading;
  const { first, last, subject } = clause;
  const top = firstConjunct(syntax, syntax.clauseHead(first.frame.predicate));
  if (onlyRestricts(reading, top, subject) || hasOpenPlace(syntax, top, clause)) return false;
  if (breaksOff(syntax, clause)) return false;
  if (isInName(syntax, top, first.frame.predicate)) return false;
  if (isCorrected(last.frame)) return true;
  if (isRunOn(syntax, top, subject) || isGarbled(syntax, clause, object)) return false;
  if (clause.others.some((own) => isCut(syntax, last.frame.predicate, own) || hasNearerPlace(syntax, own)))
    return false;
  if (isGuess(syntax, top, clause, subject) || isGuess(syntax, top, clause, object)) return false;
  if (object ? isBareSubject(syntax, clause, object) : isEmptyPhrase(syntax, top, clause)) return false;
  return !isUnpaired(syntax, clause) && !missesParticipant(syntax, clause) && !missesAntecedent(syntax, top, clause);
}
