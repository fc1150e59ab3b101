/** Tokens that stand for several words, such as "del", "zum" and "venderlo". */
import * as v from "valibot";
import type { Token } from "../../document/document.js";
import { splitToken } from "../../document/multiword.js";

export const contractionsSchema = v.object({
  /** In lower case: each token with its words. A token of one word is an exception to `endings`. */
  whole: v.array(v.tuple([v.string(), v.array(v.string())])),
  /** For other tokens: their last letters, and how many of those are a word. */
  endings: v.array(v.tuple([v.string(), v.number()])),
});
export type ContractionData = v.InferOutput<typeof contractionsSchema>;

/** How many letters of its host an ending holds, beside the word that leans on it. */
const HOST_LETTERS = [0, 1, 2, 3];
const LONGEST_ENDING = 7;
const LEAST_HOST = 3;
/** An ending needs so many distinct tokens, and this share of those that have it. */
const LEAST_TOKENS = 4;
const LEAST_SHARE = 0.7;

/** A sentence's tokens as they are written, in lower case, each with its words. */
function writtenTokens(text: string, tokens: readonly Token[]): [string, string[]][] {
  const runs: Token[][] = [];
  for (const [index, token] of tokens.entries()) {
    const touches = index > 0 && token.start <= tokens[index - 1].end;
    const isInside = token.partOf
      ? token.partOf === tokens[index - 1]?.partOf
      : /^\p{L}{2}/u.test(text.slice(token.start - 1, token.start + 1));
    if (touches && isInside) runs[runs.length - 1].push(token);
    else runs.push([token]);
  }
  return runs.map((run) => [
    text.slice(run[0].start, run[run.length - 1].end).toLowerCase(),
    run.map((word) => word.text.toLowerCase()),
  ]);
}

export class Contractions {
  private readonly whole: ReadonlyMap<string, readonly string[]>;
  private readonly endings: ReadonlyMap<string, number>;

  constructor(readonly data: ContractionData) {
    this.whole = new Map(data.whole);
    this.endings = new Map(data.endings);
  }

  /** From texts in a script that has spaces. A token gets its commonest reading. */
  static learn(texts: readonly { text: string; sentences: readonly (readonly Token[])[] }[]): Contractions {
    const readings = new Map<string, Map<string, number>>();
    for (const { text, sentences } of texts) {
      for (const [form, words] of sentences.flatMap((tokens) => writtenTokens(text, tokens))) {
        const [counts, key] = [readings.get(form) ?? new Map<string, number>(), words.join("\t")];
        readings.set(form, counts.set(key, (counts.get(key) ?? 0) + 1));
      }
    }
    const usual = [...readings].map(([form, counts]): [string, string[]] => [
      form,
      [...counts].reduce((most, next) => (next[1] > most[1] ? next : most))[0].split("\t"),
    ]);
    const leaning = new Map<string, { letters: number; tokens: number }>();
    for (const [form, words] of usual.filter(([form, words]) => words.length === 2 && words.join("") === form)) {
      const letters = words[1].length;
      for (const ending of HOST_LETTERS.map((more) => form.slice(-letters - more))) {
        if (ending.length <= LONGEST_ENDING && words[0].length >= LEAST_HOST)
          leaning.set(ending, { letters, tokens: (leaning.get(ending)?.tokens ?? 0) + 1 });
      }
    }
    const endings = [...leaning]
      .filter(([, { tokens }]) => tokens >= LEAST_TOKENS)
      .filter(([ending, { tokens }]) => tokens >= LEAST_SHARE * usual.filter(([form]) => form.endsWith(ending)).length)
      .map(([ending, { letters }]): [string, number] => [ending, letters]);
    const byRule = new Contractions({ whole: [], endings });
    const whole = usual.filter(([form, words]) => byRule.wordsOf(form).length > 1 || words.length > 1);
    return new Contractions({ whole, endings });
  }

  /** The token's words, each with its part of the token's place. */
  expand(token: Token): Token[] {
    const form = token.text.normalize("NFC").toLowerCase();
    const words = this.wordsOf(form);
    if (words.length < 2) return [token];
    if (words.join("") !== token.text.toLowerCase() || form.length !== token.text.length) {
      const capital = /^\p{Lu}/u.test(token.text) ? words[0][0].toUpperCase() : words[0][0];
      return splitToken(token, [capital + words[0].slice(1), ...words.slice(1)]);
    }
    let end = 0;
    return splitToken(
      token,
      words.map(({ length }) => {
        end += length;
        return token.text.slice(end - length, end);
      }),
    );
  }

  private wordsOf(form: string): readonly string[] {
    const listed = this.whole.get(form);
    for (let length = LONGEST_ENDING; !listed && length > 0; length--) {
      const letters = this.endings.get(form.slice(-length)) ?? 0;
      if (letters > 0 && form.length - letters >= LEAST_HOST) return [form.slice(0, -letters), form.slice(-letters)];
    }
    return listed ?? [form];
  }
}
