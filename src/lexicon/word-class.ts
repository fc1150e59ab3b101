import type { Word } from "../document/document.js";

/** Verb, noun or adjective, by the frame files' letters. */
export type WordClass = "v" | "n" | "j";

const classes = new Map<string, WordClass | undefined>();

/** Knows the universal tags, the Penn Treebank's, and those that start with the class's initial. */
export function wordClass({ pos = "" }: Pick<Word, "pos">): WordClass | undefined {
  if (classes.has(pos)) return classes.get(pos);
  const [, verb, noun, adjective] = /^(?:(AUX|V|v)|(PROPN|N(?!UM)|n)|(ADJ|JJ|A$|a$|aq))/.exec(pos) ?? [];
  const found = verb ? "v" : noun ? "n" : adjective ? "j" : undefined;
  if (classes.size < 1000) classes.set(pos, found);
  return found;
}
