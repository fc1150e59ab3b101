import { Examples } from "./logistic.js";
import { atomsOf, describe, wordHash } from "./pieces.js";
import { type CorpusText, type RunningText, runningTexts } from "./running-text.js";
import { CLASS_BITS, classSlot, SENTENCE_BITS, sentenceStarts } from "./sentences.js";
import { Splitter } from "./splitter.js";
import { type Cuts, cutKeys, TOKEN_BITS, tokenize } from "./tokens.js";

/** Rarer words and cuts are treated as unseen, which teaches the classifiers what to do with new ones. */
const LEAST_WORD_COUNT = 3;
const LEAST_CUT_COUNT = 2;

/** For each key seen often enough, the value that it most often came with. */
function commonest(pairs: readonly (readonly [number, number])[], leastCount: number): Map<number, number> {
  const seen = new Map<number, Map<number, number>>();
  for (const [key, value] of pairs) {
    const counts = seen.get(key) ?? new Map<number, number>();
    seen.set(key, counts.set(value, (counts.get(value) ?? 0) + 1));
  }
  const best = new Map<number, number>();
  for (const [key, counts] of seen) {
    const [value, count] = [...counts].reduce((most, next) => (next[1] > most[1] ? next : most));
    if (count >= leastCount) best.set(key, value);
  }
  return best;
}

function tokenStarts({ sentences }: RunningText): Set<number> {
  return new Set(sentences.flat().map(({ start }) => start));
}

function learnCuts(texts: readonly RunningText[]): Cuts {
  const pairs: [number, number][] = [];
  for (const running of texts) {
    const starts = tokenStarts(running);
    const atoms = atomsOf(running.text);
    atoms.forEach(({ start, end }, index) => {
      for (let cut = Math.max(start + 1, end - 255); cut < end; cut++) {
        if (!starts.has(cut)) continue;
        const [own, clitic] = cutKeys(running.text, atoms, index);
        pairs.push([cut === end - 1 && clitic !== undefined ? clitic : own, end - cut]);
      }
    });
  }
  return commonest(pairs, LEAST_CUT_COUNT);
}

function learnClasses(texts: readonly RunningText[]): Uint8Array {
  const tags = new Map<string | undefined, number>();
  const pairs = texts.flatMap(({ sentences }) =>
    sentences.flat().map(({ text, xpos, pos }): [number, number] => {
      const tag = xpos ?? pos;
      if (!tags.has(tag)) tags.set(tag, (tags.size % 255) + 1);
      return [classSlot(wordHash(text)), tags.get(tag) ?? 0];
    }),
  );
  const classes = new Uint8Array(1 << CLASS_BITS);
  for (const [slot, tag] of commonest(pairs, LEAST_WORD_COUNT)) classes[slot] = tag;
  return classes;
}

/** Learns a corpus's conventions for tokens and sentences, and returns the content of `SPLITTER_FILE`. */
export function trainSplitter(entries: readonly CorpusText[]): Uint8Array {
  const texts = runningTexts(entries);
  const [cuts, classes] = [learnCuts(texts), learnClasses(texts)];
  const [forTokens, forSentences] = [new Examples(TOKEN_BITS), new Examples(SENTENCE_BITS)];
  for (const running of texts) {
    const { text, sentences } = running;
    tokenize(text, cuts, forTokens.teacher(tokenStarts(running)));
    const pieces = sentences
      .flat()
      .map(({ start, end }, at, all) => describe(text, start, end, start === all[at - 1]?.end));
    sentenceStarts(pieces, classes, forSentences.teacher(new Set(sentences.map(([first]) => first.start))));
  }
  return new Splitter({ cuts, classes, tokenWeights: forTokens.fit(), sentenceWeights: forSentences.fit() }).encode();
}
