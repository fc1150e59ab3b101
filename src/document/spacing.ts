import type { Sentence, Token } from "./document.js";

export interface PlacedWords {
  readonly text: string;
  readonly tokens: Token[];
}

/** Makes a text of words, with a space before each but those that `joinsPrevious` names. */
export function joinWords(words: readonly string[], joinsPrevious?: (index: number) => boolean): PlacedWords {
  let text = "";
  const tokens = words.map((word, index) => {
    if (index > 0 && !joinsPrevious?.(index)) text += " ";
    text += word;
    return { text: word, start: text.length - word.length, end: text.length };
  });
  return { text, tokens };
}

/** Finds words in a text that holds nothing else but white space; `undefined` when it is not so. */
export function alignWords(words: readonly string[], text: string): PlacedWords | undefined {
  const tokens: Token[] = [];
  let start = 0;
  for (const word of words) {
    while (!text.startsWith(word, start)) {
      if (text[start] !== " " && !/\s/.test(text.charAt(start))) return undefined;
      start++;
    }
    tokens.push({ text: word, start, end: start + word.length });
    start += word.length;
  }
  return text.slice(start).trim() === "" ? { text, tokens } : undefined;
}

/** Text with a space in the place of each run of white space that holds a tab or a line break. */
export function onOneLine(text: string): string {
  return text.replace(/\s+/g, (space) => (/[\t-\r\u2028\u2029]/.test(space) ? " " : space));
}

/** A word for a format in which white space ends one. */
export function withoutSpaces(word: string): string {
  return word.replace(/\s+/g, "_");
}

/** The stretch of a document's text from a sentence's first token to its last. */
export function sentenceStretch(text: string, tokens: readonly Token[]): { start: number; end: number; text: string } {
  const [start, end] = [tokens[0]?.start ?? 0, tokens.at(-1)?.end ?? 0];
  return { start, end, text: text.slice(start, end) };
}

/** The text that a sentence covers, on one line. */
export function sentenceText(text: string, { tokens }: Sentence): string {
  return onOneLine(sentenceStretch(text, tokens).text);
}
