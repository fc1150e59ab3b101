import type { Word } from "../document/document.js";

/** The words that could complete a phrasal predicate, in lower case. */
export interface Particles {
  /** The one that the tree calls its particle. */
  readonly certain?: string;
  /** Its dependents and their prepositions or, without a tree, the words that follow it. */
  readonly possible: readonly string[];
}

const PARTICLE_RELATION = /(?:^|:)(?:prt|svp)$/i;
const PREPOSITION_RELATIONS = ["case", "mark", "fixed"];
/** How many words after a predicate its particle may stand, where there is no tree. */
const REACH = 8;

export function particlesOf(words: readonly Word[], predicate: number): Particles {
  if (words[predicate].head === undefined) {
    return { possible: words.slice(predicate + 1, predicate + 1 + REACH).map(({ text }) => text.toLowerCase()) };
  }
  let certain: string | undefined;
  const possible: string[] = [];
  for (let at = predicate + 1; at < words.length; at++) {
    const { text, head, relation = "" } = words[at];
    const isOwn = head === predicate;
    const introduces = typeof head === "number" && words[head]?.head === predicate;
    if (isOwn || at === predicate + 1 || (introduces && PREPOSITION_RELATIONS.includes(relation)))
      possible.push(text.toLowerCase());
    if (isOwn && PARTICLE_RELATION.test(relation)) certain ??= text.toLowerCase();
  }
  return { certain, possible };
}

/** The particle in a phrasal roleset's name, such as `up` in `give_up.07`; else the empty string. */
export function particleOf(roleset: string, lemma: string): string {
  return roleset.startsWith(`${lemma}_`) ? roleset.slice(lemma.length + 1).split(/[_.]/)[0] : "";
}
