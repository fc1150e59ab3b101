import type { Syntax } from "../../grammar/syntax.js";
import type { FilledFrame } from "../fillers.js";
import { isNegation, negatingDependent } from "../negation.js";

function addAuxiliaries(syntax: Syntax, head: number, words: number[]): boolean {
  const before = words.length;
  for (const child of syntax.children(head)) if (syntax.relation(child).startsWith("aux")) words.push(child);
  return words.length > before;
}

/** Whether a verb shares the auxiliaries of the one that it is joined to, as "sold" does in "was found and sold". */
function sharesAuxiliaries(syntax: Syntax, verb: number): boolean {
  const partner = syntax.head(verb);
  return (
    syntax.relation(verb) === "conj" &&
    partner >= 0 &&
    syntax.tag(partner) === syntax.tag(verb) &&
    syntax.child(verb, "nsubj") < 0
  );
}

/** Adds a verb's words to `words`: its auxiliaries, negation and particle, and the adverbs among them. */
export function addVerbGroup(syntax: Syntax, { frame, fillers }: FilledFrame, words: number[]): void {
  const verb = frame.predicate;
  const head = syntax.clauseHead(verb);
  words.push(verb);
  if (!addAuxiliaries(syntax, head, words) && sharesAuxiliaries(syntax, verb)) {
    addAuxiliaries(syntax, syntax.head(verb), words);
  }
  for (const child of syntax.children(head)) {
    const relation = syntax.relation(child);
    const marksVerb = relation === "mark" && /^(?:to|without|from)$/.test(syntax.lower(child));
    const negates = relation !== "det" && relation !== "case" && negatingDependent(syntax, child);
    if (marksVerb || negates || relation === "compound:prt") words.push(child);
  }
  for (let index = fillers.length - 1; index >= 0; index--) {
    const { name, first, last } = fillers[index];
    if (name.number) continue;
    const isAmong = first === last && last < verb && words.includes(last + 1) && syntax.classOf(last) === "other";
    if (!isAmong && !isNegation(syntax, fillers[index]) && name.modifier !== "MOD") continue;
    for (let word = first; word <= last; word++) words.push(word);
  }
  if (syntax.hasTree) return;
  const isArgument = (word: number): boolean => fillers.some(({ name, last }) => name.number && last === word);
  for (let word = verb - 1; words.includes(word) || (syntax.isVerb(word) && !isArgument(word)); word--)
    words.push(word);
}

/** Words in the order of the text, each once, with one space where others are left out. */
export function wordsInOrder(syntax: Syntax, words: readonly number[]): string {
  const sorted = words.length > 1 ? words.toSorted((a, b) => a - b) : words;
  let text = "";
  for (let from = 0, to = 0; from < sorted.length; from = ++to) {
    while (to + 1 < sorted.length && sorted[to + 1] - sorted[to] <= 1) to++;
    text += (from > 0 ? " " : "") + syntax.line({ first: sorted[from], last: sorted[to] });
  }
  return text;
}
