// Gathers the verbs that one relation spans, such as "did not want to sell", with their phrases.
import { firstConjunct } from "../../grammar/clauses.js";
import { nounPhrase } from "../../grammar/mentions.js";
import type { Syntax } from "../../grammar/syntax.js";
import { type FilledFrame, type Filler, holds, inTextOrder, overlaps, roleName } from "../fillers.js";
import { kindOf } from "../folding.js";
import { paired } from "../pairing.js";
import type { Reading } from "../status/index.js";
import { named, subjectFiller } from "./subjects.js";
import { addVerbGroup, addWords } from "./verb-group.js";

/** A subject with the verbs that it shares, and the other phrases of those verbs. */
export interface Clause {
  /** The frame of the first verb, which carries the tense. */
  readonly first: FilledFrame;
  /** That of the last, which says what is done. */
  readonly last: FilledFrame;
  /** Absent in an order and in a list's item. */
  readonly subject?: Filler;
  /** The words of the relation, in any order. */
  readonly words: readonly number[];
  /** In the order of the text. */
  readonly others: readonly Filler[];
}

/** A light verb's roles are on its noun's frame. With an object of its own, the noun joins the relation. */
function lightVerbFillers(syntax: Syntax, verb: FilledFrame, noun: FilledFrame, words: number[]): Filler[] {
  const { predicate } = noun.frame;
  const whole = nounPhrase(syntax, predicate);
  const own = { first: whole.first, last: predicate, head: predicate };
  const outside = (filler: Filler): boolean => filler.head !== verb.frame.predicate && !holds(own, filler.head);
  const fillers = noun.fillers.filter(outside);
  fillers.push(
    ...verb.fillers.filter((filler) => outside(filler) && !fillers.some((other) => overlaps(other, filler))),
  );
  for (const filler of fillers)
    if (filler.name.modifier === "NEG" || filler.name.modifier === "MOD") addWords(filler, words);
  const hasObject = fillers.some(({ name, first }) => name.number && first === predicate + 1);
  if (hasObject && own.first === verb.frame.predicate + 1) {
    addWords(own, words);
    return inTextOrder(fillers);
  }
  const object = { ...whole, name: roleName("ARG1") };
  return inTextOrder([...fillers.filter((filler) => !overlaps(filler, object)), object]);
}

/** In "is afraid of dogs" the adjective joins the relation, and this gives what is left of its phrase. */
function adjectiveComplement(syntax: Syntax, copula: number, filler: Filler, words: number[]): Filler | undefined {
  const { first, last, head } = filler;
  const isPlain =
    syntax.clauseHead(copula) === head && syntax.classOf(head) === "adjective" && syntax.child(head, "conj") < 0;
  const complement = syntax.child(head, "obl");
  if (
    !isPlain ||
    filler.corrected ||
    filler.rest ||
    first < copula ||
    complement > last ||
    syntax.leftEdge(complement) !== head + 1
  )
    return undefined;
  addWords({ first, last: head }, words);
  return { ...filler, first: head + 1, head: complement };
}

const bareFrame = (predicate: number): FilledFrame => ({
  frame: { predicate, roleset: "", arguments: [] },
  fillers: [],
});

class ClauseFinder {
  private readonly syntax: Syntax;
  /** By the word that a frame's clause hangs from. A copula takes the place of its adjective. */
  private readonly byHead = new Map<number, FilledFrame>();

  constructor(private readonly reading: Reading) {
    this.syntax = reading.syntax;
    for (const filled of reading.frames) {
      const head = this.syntax.clauseHead(filled.frame.predicate);
      if (!this.byHead.has(head) || head !== filled.frame.predicate) this.byHead.set(head, filled);
    }
  }

  /** Adds a verb's words to `words`, and gives its roles. */
  private take(filled: FilledFrame, words: number[]): readonly Filler[] {
    addVerbGroup(this.syntax, filled, words);
    const pointer = filled.fillers.find(({ name }) => name.modifier === "PRR");
    const noun = pointer && this.byHead.get(pointer.head);
    if (noun) return lightVerbFillers(this.syntax, filled, noun, words);
    return filled.fillers.map(
      (filler) => adjectiveComplement(this.syntax, filled.frame.predicate, filler, words) ?? filler,
    );
  }

  /** The verb that this one follows at once, with the same subject: "failed" for "pay" in "failed to file or pay". */
  governorOf({ frame }: FilledFrame): FilledFrame | undefined {
    const { syntax } = this;
    const first = firstConjunct(syntax, syntax.clauseHead(frame.predicate));
    const governor = syntax.relation(first) === "xcomp" ? syntax.head(first) : -1;
    const isAdjective =
      syntax.classOf(governor) === "adjective" && this.byHead.has(governor) && syntax.child(governor, "cop") >= 0;
    if ((!syntax.isVerb(governor) && !isAdjective) || governor > first) return undefined;
    if (first !== syntax.clauseHead(frame.predicate) && /^(?:VB[DZ]|MD)$/.test(syntax.tag(frame.predicate)))
      return undefined;
    // "has to" and "is going to" have no roles.
    const filled = this.byHead.get(governor) ?? bareFrame(governor);
    if (!filled.fillers.some(({ name }) => name.number)) return filled;
    return syntax.child(governor, "obj") < 0 && syntax.leftEdge(first) <= governor + 2 ? filled : undefined;
  }

  /** The clause that ends in a verb. */
  clauseTo(last: FilledFrame): Clause {
    const { syntax } = this;
    const words: number[] = [];
    let fillers = this.take(last, words);
    let first = last;
    let subject = subjectFiller(syntax, { frame: last.frame, fillers });
    for (let governor = this.governorOf(first); governor; governor = this.governorOf(first)) {
      const { predicate } = first.frame;
      const complement = firstConjunct(syntax, syntax.clauseHead(predicate));
      const to = syntax.child(complement, "mark");
      if (to >= 0 && syntax.child(syntax.clauseHead(predicate), "mark") < 0) words.push(to);
      const own = this.take(governor, words);
      // The adjective of "is able to pay", with its adverbs.
      const adjective = own.find(({ head }) => head === syntax.head(complement));
      if (adjective)
        addWords({ first: Math.max(adjective.first, governor.frame.predicate), last: adjective.head }, words);
      subject = subjectFiller(syntax, { frame: governor.frame, fillers: own }) ?? subject;
      const inner = fillers;
      const isNew = (filler: Filler): boolean =>
        !holds(filler, predicate) && !holds(filler, complement) && !inner.some((other) => overlaps(other, filler));
      fillers = inTextOrder([...own.filter(isNew), ...inner]);
      first = governor;
    }
    return this.completed({ first, last, subject, words, others: fillers });
  }

  private completed({ first, last, subject, words, others: fillers }: Clause): Clause {
    const { predicate } = first.frame;
    const others = fillers.filter((filler) => !(subject && overlaps(filler, subject)) && !words.includes(filler.head));
    if (!subject) return { first, last, subject, words, others };
    const there = this.syntax.child(predicate, "expl");
    if (this.syntax.lower(there) === "there") {
      const empty = { first: there, last: there, head: there, name: subject.name };
      return { first, last, subject: empty, words, others: inTextOrder([subject, ...others]) };
    }
    // "Ann seems tired" has "tired" as a later piece of the subject.
    const later = subject.rest?.filter((piece) => piece.first > predicate) ?? [];
    for (const piece of later) {
      if (!holds(piece, last.frame.predicate)) others.push({ ...piece, head: piece.last, name: roleName("ARG2") });
    }
    const whole = later.length > 0 ? { ...subject, rest: undefined } : subject;
    return { first, last, subject: named(this.reading, whole, predicate), words, others };
  }
}

/** A clause for each verb that no other continues, and for each pair that "respectively" makes. */
export function clausesOf(reading: Reading): Clause[] {
  const { syntax } = reading;
  const finder = new ClauseFinder(reading);
  const verbs = reading.frames.filter(({ frame }) => kindOf(syntax, frame) === "verb");
  const continued = new Set(verbs.map((filled) => finder.governorOf(filled)));
  return verbs.flatMap((filled) =>
    continued.has(filled) ? [] : paired(syntax, filled).map((one) => finder.clauseTo(one)),
  );
}
