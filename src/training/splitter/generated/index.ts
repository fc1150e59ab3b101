import type { Token } from "../../../document/document.js";
import { Random } from "../../../document/random.js";
import type { Words } from "../../../text/splitter/words.js";
import type { RunningText } from "../running-text.js";
import { abbreviated } from "./abbreviated.js";
import { brokenWords, type Halves } from "./broken.js";
import { listed } from "./listed.js";
import { footnoted, spacedOut, withEmoji, withMarkdown } from "./marked.js";
import { Material, type Phrase } from "./material.js";
import { quotations } from "./quoted.js";

/** Each maker gives a passage for every few sentences of the corpus, within these bounds. */
const SENTENCES_A_PASSAGE = 4;
const LEAST_PASSAGES = 100;
const MOST_PASSAGES = 2000;

export interface GeneratedText extends RunningText {
  /** The offsets to learn from. The rest of the text is the corpus's, which is learnt once. */
  readonly focus: ReadonlySet<number>;
}

function layOut(passage: readonly Phrase[]): GeneratedText {
  const written = passage.flat();
  const focus = new Set<number>();
  let [text, index] = ["", 0];
  const sentences = passage.map((sentence) =>
    sentence.map(({ text: word, gap }): Token => {
      const start = text.length + gap.length;
      text += gap + word;
      if (written[index - 1]?.added || written[index].added || written[index + 1]?.added) {
        for (let offset = start; offset < text.length; offset++) focus.add(offset);
      }
      index++;
      return { text: word, start, end: text.length };
    }),
  );
  return { text, sentences, focus };
}

/** What everyday text has and treebanks lack, made from the corpus's own sentences. The same corpus gives the same. */
export function generateExamples(
  texts: readonly RunningText[],
  words: Words,
): { passages: GeneratedText[]; halves: Halves[] } {
  const from = new Material(texts, new Random("splitter", "examples"));
  const halves = brokenWords(texts, from, LEAST_PASSAGES);
  if (from.sentences.length === 0 || from.words.length === 0) return { passages: [], halves };
  const count = Math.min(Math.max(from.sentences.length / SENTENCES_A_PASSAGE, LEAST_PASSAGES), MOST_PASSAGES);
  const quoted = quotations(from, words);
  const makers = [
    abbreviated,
    abbreviated,
    abbreviated,
    quoted,
    quoted,
    quoted,
    footnoted,
    withEmoji,
    withMarkdown,
    spacedOut,
    listed,
  ];
  return { passages: makers.flatMap((make) => Array.from({ length: count }, () => layOut(make(from)))), halves };
}
