// An auxiliary that stands for a whole verb phrase: "Karl signed the lease, but Ines did not".
import { auxiliariesOf, auxiliaryKind, laterConjuncts, subjectOf } from "../grammar/clauses.js";
import { COMPARING_WORDS, CONCEDING_WORDS, INVERTING_WORDS, NEGATIVE_ADVERBS } from "../grammar/english.js";
import { nounPhrase, type Phrase } from "../grammar/mentions.js";
import type { Syntax } from "../grammar/syntax.js";
import { type FilledFrame, type Filler, holds, inTextOrder, isCorrected, roleName } from "./fillers.js";

const OF_A_CLAUSE = /^(?:root|conj|advcl|parataxis|ccomp)$/;
const COMPLEMENT = /^(?:i?obj|[xc]comp|expl|compound:prt)/;
/** The modifiers that hold for the second clause too. */
const CARRIED: ReadonlySet<string | undefined> = new Set(["TMP", "LOC", "MNR", "DIR", "GOL", "EXT", "COM", "PRP"]);

const subtree = (syntax: Syntax, head: number): Phrase => ({
  ...syntax.trimmed(syntax.leftEdge(head), syntax.rightEdge(head)),
  head,
});

/** The head of the subject, if a word is an auxiliary without its verb; else -1. */
function strandedSubject(syntax: Syntax, word: number): number {
  if (!OF_A_CLAUSE.test(syntax.relation(word)) || !syntax.isVerb(word) || !auxiliaryKind(syntax, word)) return -1;
  // "so did Bo", which parsers read in many ways.
  if (INVERTING_WORDS.has(syntax.lower(word - 1))) {
    let head = word + 1;
    while (syntax.head(head) > head) head = syntax.head(head);
    const isAlone = /^(?:[,.;]|)$/.test(syntax.lower(syntax.rightEdge(head) + 1));
    return isAlone && /^(?:nsubj|obj)/.test(syntax.relation(head)) ? head : -1;
  }
  const isComplete = (child: number): boolean =>
    (COMPLEMENT.test(syntax.relation(child)) && syntax.lower(child) !== "so") ||
    (auxiliaryKind(syntax, word) === "be" && child > word && /^(?:obl|advcl)/.test(syntax.relation(child)));
  const subject = subjectOf(syntax, word);
  const compares = COMPARING_WORDS.has(syntax.lower(syntax.child(word, "mark")));
  const ends =
    (/^(?:[.,:]|IN|-RRB-|''|)$/.test(syntax.tag(word + 1)) ||
      (syntax.tag(word + 1) === "RB" && syntax.relation(word + 1) !== "conj")) &&
    syntax.lower(syntax.rightEdge(word)) !== ":";
  return ends && !compares && subject < word && !syntax.children(word).some(isComplete) ? subject : -1;
}

/** Whether an auxiliary can stand for a verb: "was" for "was damaged", "did" for "signed". */
function canStandFor(syntax: Syntax, auxiliary: number, verb: number): boolean {
  const kind = auxiliaryKind(syntax, auxiliary);
  if (kind === "modal") return true;
  if (kind === "do") return auxiliaryKind(syntax, verb) !== "be" && syntax.child(verb, "aux:pass") < 0;
  return [verb, ...auxiliariesOf(syntax, syntax.clauseHead(verb))].some((word) => auxiliaryKind(syntax, word) === kind);
}

const subjectRole = (syntax: Syntax, { frame, fillers }: FilledFrame): Filler | undefined =>
  fillers.find(
    (filler) => filler.name.number && holds(filler, subjectOf(syntax, syntax.clauseHead(frame.predicate))),
  ) ?? fillers.findLast(({ name, last }) => name.number && last < frame.predicate);

/** The frame of the verb that is left out. In "Bo promised to pay, but he never did" it is that of "pay". */
function antecedentOf(
  syntax: Syntax,
  frames: readonly FilledFrame[],
  word: number,
  subject: number,
): FilledFrame | undefined {
  const frameAt = (clause: number): FilledFrame | undefined =>
    frames.find(
      ({ frame }) =>
        frame.kind !== "auxiliary" && syntax.isVerb(frame.predicate) && syntax.clauseHead(frame.predicate) === clause,
    );
  const before = syntax.children(word).find((child) => child < word && syntax.relation(child) === "advcl");
  const above = before ?? syntax.head(word);
  // "Although Bo did not, Ann signed" looks ahead. "If you do, we will wait" looks back to another sentence.
  if (above > word && !CONCEDING_WORDS.has(syntax.lower(syntax.child(word, "mark")))) return undefined;
  const nearest = laterConjuncts(syntax, above).findLast((conjunct) => conjunct < word && frameAt(conjunct)) ?? above;
  const outer = frameAt(nearest);
  if (!outer || (syntax.relation(word) === "ccomp" && before === undefined)) return undefined;
  const complement = Math.max(syntax.child(nearest, "xcomp"), syntax.child(nearest, "ccomp"));
  const inner = complement < word ? frameAt(complement) : undefined;
  if (!inner) return outer;
  const doer = subjectRole(syntax, inner);
  if (syntax.tag(subject) === "PRP" || syntax.lower(doer?.head ?? -1) === syntax.lower(subject)) return inner;
  return syntax.relation(complement) === "xcomp" ? outer : undefined;
}

/** The modal, the negation and the modifiers that stand with the auxiliary. */
function ownFillers(syntax: Syntax, word: number): Filler[] {
  const lone = (head: number, role: string): Filler => ({ first: head, last: head, head, name: roleName(role) });
  const fillers = [word, ...auxiliariesOf(syntax, word)]
    .filter((own) => syntax.tag(own) === "MD")
    .map((own) => lone(own, "ARGM-MOD"));
  for (const child of syntax.children(word)) {
    if (NEGATIVE_ADVERBS.has(syntax.lower(child))) fillers.push(lone(child, "ARGM-NEG"));
    else if (child > word && /^(?:obl|advcl)/.test(syntax.relation(child)))
      fillers.push({ ...subtree(syntax, child), name: roleName("ARGM-ADV") });
  }
  return fillers;
}

function elidedFrame(syntax: Syntax, word: number, subject: number, antecedent: FilledFrame): FilledFrame | undefined {
  const { predicate, roleset, description } = antecedent.frame;
  const isTransitive = roleset.endsWith(".LV") || syntax.child(predicate, "obj") >= 0;
  const doer = subjectRole(syntax, antecedent)?.name ?? (isTransitive ? roleName("ARG0") : undefined);
  if (!doer || !canStandFor(syntax, word, predicate)) return undefined;
  const own = ownFillers(syntax, word);
  const hasModifier = own.some(({ name }) => name.modifier === "ADV");
  const carried = antecedent.fillers.flatMap((filler) => {
    const { name, head, first } = filler;
    if (name.modifier === "PRR") return { ...nounPhrase(syntax, head), name: roleName("ARG1") };
    const isCarried = name.number ? first > predicate : !hasModifier && CARRIED.has(name.modifier);
    return isCarried && !holds(filler, word) && !holds(filler, subject) ? filler : [];
  });
  return {
    frame: { predicate: word, roleset, ...(description && { description }), kind: "verb", arguments: [] },
    fillers: inTextOrder([{ ...subtree(syntax, subject), name: doer }, ...own, ...carried]),
    standsFor: antecedent.frame,
  };
}

/** A sentence's frames, with one for each verb that is left out, in the place of any that its auxiliary had. */
export function withElidedVerbs(syntax: Syntax, frames: FilledFrame[]): FilledFrame[] {
  let all = frames;
  for (let word = 1; word < syntax.tokens.length; word++) {
    const subject = strandedSubject(syntax, word);
    if (subject < 0) continue;
    const others = all.filter(({ frame }) => frame.predicate !== word || isCorrected(frame));
    if (others.some(({ frame }) => frame.predicate === word)) continue;
    const antecedent = antecedentOf(syntax, others, word, subject);
    const elided = antecedent && elidedFrame(syntax, word, subject, antecedent);
    if (elided) all = [...others, elided].sort((a, b) => a.frame.predicate - b.frame.predicate);
  }
  return all;
}
