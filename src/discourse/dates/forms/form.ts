import type { Expression, Place } from "../expression.js";

export type Groups = Readonly<Record<string, string | undefined>>;

/** One way to write a date. Its pattern reads text in lower case, with plain hyphens and apostrophes. */
export interface Form {
  readonly pattern: RegExp;
  /** Nothing, where the words are no date after all. */
  read(groups: Groups, place: Place): Expression | undefined;
}

/** A form of whole words, from the parts of its pattern. A space in them stands for a run of white space. */
export function form(read: Form["read"], ...parts: string[]): Form {
  const source = parts.join("").replaceAll(" ", "\\s{1,40}");
  return { pattern: new RegExp(`(?<![a-z\\d])(?:${source})(?![a-z\\d])`, "g"), read };
}

const JOINS_A_NAME = /^(?:flat|compound|amod)/;

/** Whether the words are part of a name: "Theresa May", "April Lind", "Black Friday", "the Sunday Times". */
export function isInName({ syntax, first, last }: Place): boolean {
  const [previous, next] = [first - 1, last + 1];
  const joins = (word: number): boolean => JOINS_A_NAME.test(syntax.relation(word));
  const isCapitalised = previous > 0 && /^\p{Lu}/u.test(syntax.tokens[previous].text);
  const followsName =
    syntax.classOf(previous) === "name" || (syntax.classOf(previous) === "adjective" && isCapitalised);
  if (followsName && (joins(first) || (joins(previous) && syntax.head(previous) >= first))) return true;
  if (syntax.classOf(next) !== "name") return false;
  return (joins(last) && syntax.head(last) > last) || (joins(next) && syntax.head(next) <= last);
}
