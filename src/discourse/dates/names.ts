import type { Place } from "./expression.js";

/** Whether the words are part of a name: "Theresa May", "April Lind", "Black Friday", "the Sunday Times". */
export function isInName({ syntax, first, last }: Place): boolean {
  const isName = (word: number): boolean =>
    ["name", "adjective"].includes(syntax.classOf(word)) && /^\p{Lu}\p{Ll}|^\p{Lu}+$/u.test(syntax.tokens[word].text);
  const joins = (word: number): boolean => /^(?:flat|compound|amod)/.test(syntax.relation(word));
  const [previous, next] = [first - 1, last + 1];
  const isOpening = previous === 0 && syntax.classOf(previous) !== "name";
  if (isName(previous) && !isOpening && ((joins(previous) && syntax.head(previous) >= first) || joins(first)))
    return true;
  return (
    syntax.classOf(next) === "name" &&
    ((joins(last) && syntax.head(last) > last) || (joins(next) && syntax.head(next) <= last))
  );
}
