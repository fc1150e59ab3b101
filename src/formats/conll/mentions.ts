import type { EntityMention, Token } from "../../document/document.js";

/** For a corpus with no tags at all, as LitBank is. */
const ENGLISH_PRONOUN =
  /^(?:i|me|mine|we|us|you|thou|thee|thy|he|him|his|she|its?|they|them|(?:our|your|her|their)s?|my|\w+sel(?:f|ves))$/i;

const isNoun = ({ pos, xpos }: Token): boolean => /^(?:NN|NOUN|PROPN)/.test(pos ?? xpos ?? "");

/** The head of a run of tokens: by their tree, else the last of their first nouns, else their last word. */
export function mentionHead(tokens: readonly Token[], first: number, last: number): number {
  const span = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  const roots = span.filter((word) => {
    const { head } = tokens[word];
    return head === null || (head !== undefined && (head < first || head > last));
  });
  return (
    roots.find((word) => tokens[word].pos !== "PUNCT") ??
    span.find((word) => isNoun(tokens[word]) && (word === last || !isNoun(tokens[word + 1]))) ??
    last
  );
}

/** What kind of mention a word heads: by its tag or, without any, by its spelling. */
export function mentionKind({ text, pos, xpos }: Token): EntityMention["kind"] {
  const tag = pos ?? xpos;
  if (tag === undefined ? ENGLISH_PRONOUN.test(text) : /^(?:PRON|PRP|WP)/.test(tag)) return "pronoun";
  return (tag === undefined ? /^\p{Lu}/u.test(text) : /^(?:PROPN|NNP)/.test(tag)) ? "name" : "noun";
}
