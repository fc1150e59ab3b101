import type { Frame } from "../../document/document.js";
import { nounPhrase, withoutPreposition } from "../../grammar/mentions.js";
import type { Syntax } from "../../grammar/syntax.js";
import { type FilledFrame, type Filler, holds, overlaps, roleName } from "../fillers.js";
import { kindOf } from "../folding.js";
import { happenedGiven, isNegated } from "../negation.js";
import { addVerbGroup } from "./verb-group.js";

/** A subject with the verbs that it shares, such as "did not want to sell", and the other phrases of those verbs. */
export interface Clause {
  /** That of the first verb. */
  readonly frame: Frame;
  readonly subject: Filler;
  /** The words of the relation, in any order. */
  readonly words: readonly number[];
  /** In the order of the text. */
  readonly others: readonly Filler[];
  readonly happened?: number;
}

/** For a subject that only the tree shows. */
const TREE_CONFIDENCE = 0.5;

function subjectInTree(syntax: Syntax, clause: number): number {
  const own = syntax.child(clause, "nsubj");
  if (own >= 0 || syntax.head(clause) < 0) return own;
  if (syntax.relation(clause) === "conj") return syntax.child(syntax.head(clause), "nsubj");
  return syntax.relation(clause) === "acl" && /^VB[GN]$/.test(syntax.tag(clause)) ? syntax.head(clause) : -1;
}

/** The role that holds the tree's subject; else the agent; else the last role before the verb; else the tree's. */
function subjectOf(syntax: Syntax, verb: number, fillers: readonly Filler[]): Filler | undefined {
  const clause = syntax.clauseHead(verb);
  const head = Math.max(syntax.child(clause, "nsubj"), syntax.child(clause, "csubj"));
  const isBare = (filler: Filler): boolean => withoutPreposition(syntax, filler).first === filler.first;
  const found =
    fillers.find((filler) => filler.name.number && holds(filler, head)) ??
    fillers.find((filler) => filler.name.number === "0" && (filler.last < verb || isBare(filler))) ??
    fillers.findLast(
      ({ name, last }) => name.number && last < verb && (last > head || syntax.tag(head).startsWith("W")),
    );
  const noun = found ? -1 : subjectInTree(syntax, clause);
  return noun < 0 ? found : { ...nounPhrase(syntax, noun), name: roleName("ARG0"), confidence: TREE_CONFIDENCE };
}

/** A subject's name, if the sentence gives it: "Her lawyer, Ada Lind, resigned", "Leeds is a city founded in 1207". */
function named(syntax: Syntax, subject: Filler, verb: number): Filler {
  const { head } = subject;
  const apposed = syntax.classOf(head) === "noun" ? syntax.child(head, "appos") : -1;
  if (syntax.classOf(apposed) === "name" && holds(subject, apposed) && syntax.lower(syntax.leftEdge(apposed)) !== "(") {
    return { ...subject, ...nounPhrase(syntax, apposed) };
  }
  if (head > verb || syntax.child(head, "cop") < 0 || syntax.classOf(head) !== "noun") return subject;
  const name = syntax.child(head, "nsubj");
  if (name < 0 || isNegated(syntax, head, []) || syntax.head(syntax.clauseHead(verb)) !== head) return subject;
  return syntax.classOf(name) === "name" ? { ...subject, ...nounPhrase(syntax, name) } : subject;
}

const inTextOrder = (fillers: Filler[]): Filler[] => fillers.sort((a, b) => a.first - b.first);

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
  for (const { name, first, last } of fillers) {
    if (name.modifier === "NEG" || name.modifier === "MOD")
      for (let word = first; word <= last; word++) words.push(word);
  }
  const hasObject = fillers.some(({ name, first }) => name.number && first === predicate + 1);
  if (hasObject && own.first === verb.frame.predicate + 1) {
    for (let word = own.first; word <= predicate; word++) words.push(word);
    return inTextOrder(fillers);
  }
  const object = { ...whole, name: roleName("ARG1") };
  return inTextOrder([...fillers.filter((filler) => !overlaps(filler, object)), object]);
}

/** Finds a sentence's clauses, each frame in one at most. */
class ClauseFinder {
  /** By the word that a frame's clause hangs from. A copula takes the place of its adjective. */
  private readonly byHead = new Map<number, FilledFrame>();
  private readonly taken = new Set<FilledFrame>();

  constructor(
    private readonly syntax: Syntax,
    frames: readonly FilledFrame[],
  ) {
    for (const filled of frames) {
      const head = syntax.clauseHead(filled.frame.predicate);
      if (!this.byHead.has(head) || head !== filled.frame.predicate) this.byHead.set(head, filled);
    }
  }

  /** Adds a verb's words to `words`, and gives its roles. */
  private take(filled: FilledFrame, words: number[]): readonly Filler[] {
    addVerbGroup(this.syntax, filled, words);
    const pointer = filled.fillers.find(({ name }) => name.modifier === "PRR");
    const noun = pointer && this.byHead.get(pointer.head);
    return noun ? lightVerbFillers(this.syntax, filled, noun, words) : filled.fillers;
  }

  /** The verb that follows this one at once and shares its subject: "pay" in "failed to pay". */
  private complementOf({ frame: { predicate } }: FilledFrame): FilledFrame | undefined {
    const { syntax } = this;
    const head = syntax.child(predicate, "xcomp");
    const next = this.byHead.get(head);
    if (!next || next.frame.predicate <= predicate || kindOf(syntax, next.frame) !== "verb") return undefined;
    return syntax.child(predicate, "obj") < 0 && syntax.leftEdge(head) <= predicate + 2 ? next : undefined;
  }

  /** "has to" and "is going to" have no roles, and so start no clause of their own. */
  private addSemiModal(verb: number, words: number[]): void {
    const head = this.syntax.clauseHead(verb);
    const governor = this.syntax.relation(head) === "xcomp" ? this.syntax.head(head) : -1;
    if (!this.syntax.isVerb(governor) || this.byHead.get(governor)?.fillers.some(({ name }) => name.number)) return;
    addVerbGroup(this.syntax, { frame: { predicate: governor, roleset: "", arguments: [] }, fillers: [] }, words);
  }

  clauseAt(start: FilledFrame): Clause | undefined {
    const { syntax } = this;
    if (this.taken.has(start) || kindOf(syntax, start.frame) !== "verb") return undefined;
    const words: number[] = [];
    let fillers = this.take(start, words);
    const subject = subjectOf(syntax, start.frame.predicate, fillers);
    if (!subject) return undefined;
    this.addSemiModal(start.frame.predicate, words);
    // "Ann seems tired" has "tired" as a later piece of the subject.
    if (subject.rest)
      fillers = [...fillers, ...subject.rest.map((piece) => ({ ...piece, head: piece.last, name: subject.name }))];
    let main = start;
    for (let next = this.complementOf(main); next; next = this.complementOf(main)) {
      const inner = this.take(next, words);
      const { predicate } = next.frame;
      const outer = fillers.filter(
        (filler) => !holds(filler, predicate) && !inner.some((own) => overlaps(own, filler)),
      );
      fillers = inTextOrder([...outer, ...inner]);
      this.taken.add(next);
      main = next;
    }
    const { predicate, happened } = main.frame;
    return {
      frame: start.frame,
      subject: named(syntax, subject.rest ? { ...subject, rest: undefined } : subject, start.frame.predicate),
      words,
      others: fillers.filter((filler) => !overlaps(filler, subject) && !words.includes(filler.head)),
      happened:
        happened === undefined ? undefined : happenedGiven(happened, isNegated(syntax, predicate, main.fillers)),
    };
  }
}

/** A clause for each verb that has a subject and does not merely continue another. */
export function clausesOf(syntax: Syntax, frames: readonly FilledFrame[]): Clause[] {
  const finder = new ClauseFinder(syntax, frames);
  const clauses: Clause[] = [];
  for (const filled of frames) {
    const clause = finder.clauseAt(filled);
    if (clause) clauses.push(clause);
  }
  return clauses;
}
