import type { Word } from "../document/document.js";

/** By the universal tags, the Penn Treebank's, and those that start with the class's initial. The first match counts. */
const TAGS = [
  ["auxiliary", /^(?:AUX|MD$)/],
  ["verb", /^[Vv]/],
  ["name", /^(?:PROPN|NNPS?$)/],
  ["noun", /^(?:N(?!UM)|n)/],
  ["adjective", /^(?:ADJ|JJ|A$|a$|aq)/],
  ["preposition", /^(?:ADP|IN|TO)$/],
  ["punctuation", /^(?:PUNCT|[,.:]|``|''|-[LR]RB-|HYPH)$/],
] as const;

export type PartOfSpeech = (typeof TAGS)[number][0] | "other";

const MOST_TAGS = 1000;
const known = new Map<string, PartOfSpeech>();

export function partOfSpeech(tag: string): PartOfSpeech {
  let found = known.get(tag);
  if (found) return found;
  found = TAGS.find(([, pattern]) => pattern.test(tag))?.[0] ?? "other";
  if (known.size < MOST_TAGS) known.set(tag, found);
  return found;
}

/** Verb, noun or adjective, by the frame files' letters. */
export type WordClass = "v" | "n" | "j";

const LETTERS: Partial<Record<PartOfSpeech, WordClass>> = {
  auxiliary: "v",
  verb: "v",
  name: "n",
  noun: "n",
  adjective: "j",
};

/** The class under which the frame files list a word. The treebank's modals have none, as they have no frames. */
export const wordClass = ({ pos = "" }: Pick<Word, "pos">): WordClass | undefined =>
  pos === "MD" ? undefined : LETTERS[partOfSpeech(pos)];
