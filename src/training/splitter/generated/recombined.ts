/** Sentences of a script without spaces, with other names and verbs in their places. A small corpus shows too few neighbours. */
import type { Token } from "../../../document/document.js";
import { Random } from "../../../document/random.js";
import { isUnspaced } from "../../../text/splitter/pieces.js";
import type { RunningText } from "../running-text.js";

/** A corpus is copied up to so often, while it stays under so many words. */
const [MOST_COPIES, ENOUGH_WORDS] = [3, 120_000];
/** Of the words of these classes, the share that is replaced. */
const SWAPPED: Readonly<Record<string, number>> = { PROPN: 0.9, PRON: 0.5, VERB: 0.3 };
/** A name of more characters is mostly a foreign one, spelt by its sounds. */
const LONGEST_NATIVE_NAME = 2;
/** Of the verbs that follow a word of these classes, the share that becomes a name and a verb of one character. */
const [BEFORE_VERB, NAMED_SHARE] = [["PROPN", "PRON", "NOUN", "ADV"], 0.3];

function byClass(tokens: readonly Token[]): Map<string | undefined, string[]> {
  const words = new Map<string | undefined, Set<string>>();
  for (const { text, pos } of tokens) words.set(pos, (words.get(pos) ?? new Set()).add(text));
  return new Map([...words].map(([pos, own]) => [pos, [...own]]));
}

/** Nothing for a language with spaces, or a large corpus. */
export function recombined(texts: readonly RunningText[]): RunningText[] {
  const sentences = texts.flatMap(({ sentences }) => sentences);
  const unspaced = sentences.flat().filter(({ text }) => isUnspaced(text));
  if (unspaced.length < sentences.flat().length / 2) return [];
  const random = new Random("splitter", "recombined");
  const pick = (items: readonly string[]): string => items[random.below(items.length)];
  const words = byClass(unspaced);
  // Verbs of one character are few among the words, and common in text.
  const short = words.get("VERB")?.filter(({ length }) => length === 1) ?? [];
  words.get("VERB")?.push(...short, ...short);
  const foreign = (words.get("PROPN") ?? []).filter(({ length }) => length > LONGEST_NATIVE_NAME);
  const name = (): string => pick(foreign).slice(0, 1 + random.below(3)) + pick(foreign).slice(-1 - random.below(2));
  const replaced = ({ text, pos = "" }: Token): string => {
    if (!isUnspaced(text) || random.uniform() >= (SWAPPED[pos] ?? 0)) return text;
    const isNamed = foreign.length > 0 && (pos === "PROPN" || pos === "PRON") && random.uniform() < 0.7;
    return isNamed ? name() : pick(words.get(pos) as string[]);
  };
  // Most characters of a verb are verbs on their own too.
  const verbCharacters = [...new Set(words.get("VERB")?.flatMap((verb) => [...verb]))];
  const formsOf = (tokens: readonly Token[]): string[] => {
    const forms = tokens.map(replaced);
    for (const [at, { text, pos }] of tokens.entries()) {
      const mayBeNamed = pos === "VERB" && isUnspaced(text) && BEFORE_VERB.includes(tokens[at - 1]?.pos ?? "");
      if (!mayBeNamed || foreign.length === 0 || random.uniform() >= NAMED_SHARE) continue;
      forms.splice(at - 1, 2, name(), pick(short.length > 0 && random.uniform() < 0.5 ? short : verbCharacters));
    }
    return forms;
  };
  const variantOf = (tokens: readonly Token[]): RunningText => {
    const forms = formsOf(tokens);
    let text = "";
    const placed = tokens.map((token, at): Token => {
      const form = forms[at];
      text += (at > 0 && token.start > tokens[at - 1].end ? " " : "") + form;
      return { ...token, text: form, start: text.length - form.length, end: text.length };
    });
    return { text, sentences: [placed] };
  };
  const copies = Math.min(MOST_COPIES, Math.floor(ENOUGH_WORDS / sentences.flat().length) - 1);
  return Array.from({ length: copies }, () => sentences.map(variantOf)).flat();
}
