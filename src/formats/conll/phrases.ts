import type { Argument } from "../../document/document.js";
import type { PlacedWords } from "../../document/spacing.js";

/** An argument whose phrase runs from one token to another. */
export function withPhrase(argument: Argument, { text, tokens }: PlacedWords, first: number, last: number): Argument {
  const { start } = tokens[first];
  const { end } = tokens[last];
  return { ...argument, text: text.slice(start, end), start, end };
}
