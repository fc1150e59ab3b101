import type { Frame, Sentence } from "../../document/document.js";
import { tokenRange } from "../../document/heads.js";
import { readRole } from "../../document/roles.js";
import { nounPhrase, type Phrase, withoutPreposition } from "../../grammar/mentions.js";
import type { Syntax } from "../../grammar/syntax.js";

/** A noun's phrase with its conjuncts, or the name that stands beside it: "Ada Lind" in "her lawyer, Ada Lind". */
export function namePhrase(syntax: Syntax, head: number): Phrase {
  const apposed = syntax.classOf(head) === "noun" ? syntax.child(head, "appos") : -1;
  const isName = syntax.classOf(apposed) === "name" && syntax.lower(syntax.leftEdge(apposed)) !== "(";
  const phrase = nounPhrase(syntax, isName ? apposed : head);
  const partner = syntax.children(phrase.head).findLast((child) => syntax.relation(child) === "conj");
  const last = partner === undefined || syntax.isVerb(partner) ? phrase.last : nounPhrase(syntax, partner).last;
  const isOwner = last > phrase.head && syntax.tag(last) === "POS";
  return { ...phrase, last: Math.max(phrase.head, isOwner ? last - 1 : last) };
}

/** A verb's subject, or that of the verb which it is joined to or completes; the noun that a relative pronoun stands for. */
export function subjectOf(syntax: Syntax, verb: number): number {
  for (let word = verb, steps = 0; word >= 0 && steps < 4; word = syntax.head(word), steps++) {
    const [subject, relation] = [syntax.child(word, "nsubj"), syntax.relation(word)];
    if (relation.startsWith("acl") && (subject < 0 || syntax.tag(subject).startsWith("W"))) return syntax.head(word);
    if (subject >= 0 || !/^(?:conj|xcomp|advcl)/.test(relation)) return subject;
    if (relation === "xcomp" && syntax.child(syntax.head(word), "obj") >= 0)
      return syntax.child(syntax.head(word), "obj");
  }
  return -1;
}

/** Who does the saying or thinking that a word names: its agent, or else its subject or owner. None in "it is said". */
export function sayerOf(syntax: Syntax, sentence: Sentence, word: number, frame?: Frame): Phrase | undefined {
  const agent = frame?.arguments.find(({ role }) => readRole(role).number === "0" && !/^[RC]-/.test(role));
  if (!syntax.hasTree) {
    const [first, last] = (agent && tokenRange(sentence, agent)) ?? [];
    return (
      agent && withoutPreposition(syntax, { first: first ?? agent.head, last: last ?? agent.head, head: agent.head })
    );
  }
  const isPassive = syntax.child(word, "aux:pass") >= 0;
  const isNoun = syntax.classOf(word) === "noun";
  const subject = isNoun ? syntax.child(word, "nmod:poss") : isPassive ? -1 : subjectOf(syntax, word);
  const head = agent && !syntax.tag(agent.head).startsWith("W") ? agent.head : subject;
  return head < 0 || syntax.isVerb(head) ? undefined : namePhrase(syntax, head);
}
