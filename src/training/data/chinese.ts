/** Chinese has two sets of characters. Its treebanks are in the traditional one, and most text in the simplified. */
import { sify } from "chinese-conv";
import type { Word } from "../../document/document.js";
import type { Entry } from "../../formats/entry.js";
import type { CorpusText } from "../splitter/running-text.js";
import type { Corpus } from "./corpora.js";

/** A character at a time and of the same length, so that offsets hold. */
function simplified(text: string): string {
  return text.replace(/\p{sc=Han}/gu, (character) => {
    const simpler = sify(character);
    return simpler.length === character.length ? simpler : character;
  });
}

function simplifiedWord<Own extends Word>(word: Own): Own {
  return { ...word, text: simplified(word.text), lemma: word.lemma && simplified(word.lemma) };
}

function simplifiedEntry(entry: Entry): Entry & CorpusText {
  const { text, sentences } = entry.document;
  const written = sentences.map((sentence) => ({ ...sentence, tokens: sentence.tokens.map(simplifiedWord) }));
  return { ...entry, isRespelt: true, document: { ...entry.document, text: simplified(text), sentences: written } };
}

/** The corpus, and then the same in simplified characters. */
export function inBothScripts({ entries, examples }: Corpus): Corpus {
  return {
    entries: [...entries, ...entries.map(simplifiedEntry)],
    examples: [...examples, ...examples.map(({ words, frames }) => ({ words: words.map(simplifiedWord), frames }))],
  };
}
