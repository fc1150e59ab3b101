import { BREAK_BITS, breakFeatures } from "../../text/splitter/broken-words.js";
import { Contractions } from "../../text/splitter/contractions.js";
import { JOIN_BITS, joinUnits } from "../../text/splitter/joins.js";
import { atomsOf, describe, isUnspaced, wordHash } from "../../text/splitter/pieces.js";
import { SENTENCE_BITS, sentenceStarts } from "../../text/splitter/sentences.js";
import { SPLITTER_VERSION, Splitter, type SplitterLanguages, wordsIn } from "../../text/splitter/splitter.js";
import { cutKeys, TOKEN_BITS, tokenize } from "../../text/splitter/tokens.js";
import { CLASS_BITS, type Cuts, classSlot, JOINS_BY_CLASS, tableBits, type Words } from "../../text/splitter/words.js";
import { type GeneratedText, generateExamples } from "./generated/index.js";
import { recombined } from "./generated/recombined.js";
import { Examples, type FitSettings } from "./logistic.js";
import { type CorpusText, type RunningText, runningTexts } from "./running-text.js";

/** Rarer words and cuts are treated as unseen, which teaches the classifiers what to do with new ones. */
const LEAST_WORD_COUNT = 3;
const LEAST_CUT_COUNT = 2;
const REPORTING_SHARE = 0.08;
/** Other languages have a space in the odd number or name. */
const SPACED_SHARE = 0.02;
/** Joins are learnt from small corpora, in which most words are rare. */
const JOIN_FIT: FitSettings = { rate: 0.1, dropout: 0.5 };
const SENTENCE_END = /\p{Sentence_Terminal}[\p{Pe}\p{Pf}\p{Pi}"']*\s*$/u;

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

/** Fine tags are each treebank's own, so several languages go by the coarse ones. */
function learnClasses(texts: readonly RunningText[], isFine: boolean): Uint8Array {
  const tags = new Map<string | undefined, number>();
  const pairs = texts.flatMap(({ sentences }) =>
    sentences.flat().map(({ text, xpos, pos }): [number, number] => {
      const tag = isFine ? (xpos ?? pos) : pos;
      if (!tags.has(tag)) tags.set(tag, (tags.size % 255) + 1);
      return [classSlot(wordHash(text)), tags.get(tag) ?? 0];
    }),
  );
  const classes = new Uint8Array(1 << CLASS_BITS);
  for (const [slot, tag] of commonest(pairs, LEAST_WORD_COUNT)) classes[slot] = tag;
  return classes;
}

const formsOf = (texts: readonly RunningText[]): string[] =>
  texts.flatMap(({ sentences }) => sentences.flat().map(({ text }) => text));

function countOf(words: readonly string[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const hash of words.map(wordHash)) counts.set(hash, (counts.get(hash) ?? 0) + 1);
  return counts;
}

/** The words that stand in two places. The same place in other characters is no second one. */
function repeatedWords(entries: readonly CorpusText[]): Set<number> {
  const repeated = [false, true].flatMap((wanted) => {
    const forms = entries
      .filter(({ isRespelt = false }) => isRespelt === wanted)
      .flatMap(({ document }) => document.sentences.flatMap(({ tokens }) => tokens.map(({ text }) => text)));
    return [...countOf(forms)].flatMap(([word, count]) => (count > 1 ? [word] : []));
  });
  return new Set(repeated);
}

/** The verbs that govern a clause in a fair share of their uses, by Universal Dependencies' relations. */
function learnReporting(texts: readonly RunningText[], counts: ReadonlyMap<number, number>): Set<number> {
  const governors = texts.flatMap(({ sentences }) =>
    sentences.flatMap((tokens) =>
      tokens.flatMap(({ head, relation }) =>
        relation === "ccomp" && typeof head === "number" && tokens[head]?.pos === "VERB" ? tokens[head].text : [],
      ),
    ),
  );
  const often = [...countOf(governors)].filter(([word, count]) => count >= REPORTING_SHARE * (counts.get(word) ?? 0));
  return new Set(often.map(([word]) => word));
}

/** Sentences that are no running text. One without a stop ends its paragraph, as a heading would. */
function looseTexts(entries: readonly CorpusText[]): RunningText[] {
  return runningTexts(
    entries.map(({ document }, at) => ({
      document,
      startsDocument: !SENTENCE_END.test(entries[at - 1]?.document.text ?? ""),
    })),
  );
}

function describeLanguage(tag: string, texts: readonly RunningText[]): SplitterLanguages[number] {
  const forms = formsOf(texts);
  return {
    tag,
    spacesSyllables: forms.filter((form) => form.includes(" ")).length > SPACED_SHARE * forms.length,
    contractions: Contractions.learn(forms.filter(isUnspaced).length > forms.length / 2 ? [] : texts).data,
  };
}

/** The corpora of further languages, and the language of the main one. */
export interface OtherLanguages {
  readonly main: string;
  readonly corpora: ReadonlyMap<string, readonly CorpusText[]>;
}

/**
 * Learns a corpus's conventions for tokens and sentences, from the corpus and from examples made out of it.
 *
 * @param entries The corpus, in order. It needs tokens only; tags and trees help.
 * @param others Makes it a splitter of many languages.
 * @returns The content of `SPLITTER_FILE`.
 * @example
 * const splitter = Splitter.decode(trainSplitter(entries));
 */
export function trainSplitter(entries: readonly CorpusText[], others?: OtherLanguages): Uint8Array {
  const main = runningTexts(entries);
  const foreign = [...(others?.corpora ?? [])].map(([tag, corpus]) => [tag, looseTexts(corpus)] as const);
  const languages = others && [describeLanguage(others.main, []), ...foreign.map((own) => describeLanguage(...own))];
  const texts = [...main, ...foreign.flatMap(([, own]) => own)];
  const counts = countOf(formsOf(texts));
  const version = others ? JOINS_BY_CLASS : SPLITTER_VERSION;
  const words: Words = {
    version,
    cuts: learnCuts(main),
    classes: learnClasses(texts, !others),
    // While it trains, a word is known only if the corpus holds it somewhere else too.
    known: repeatedWords([entries, ...(others?.corpora.values() ?? [])].flat()),
    reporting: learnReporting(texts, counts),
  };
  const { passages, halves } = generateExamples(main, words);
  const [forTokens, forJoins, forSentences] = [TOKEN_BITS, JOIN_BITS, SENTENCE_BITS].map(
    (bits) => new Examples(tableBits(bits, version)),
  );
  const learn = (running: RunningText & Partial<GeneratedText>, own: Words): void => {
    const { text, sentences, focus } = running;
    const isOfInterest = (offset: number): boolean => focus?.has(offset) ?? true;
    const units = tokenize(text, own, forTokens.teacher(tokenStarts(running), isOfInterest));
    if (others) joinUnits(text, units, own, forJoins.teacher(tokenStarts(running), isOfInterest));
    const pieces = sentences
      .flat()
      .map(({ start, end }, at, tokens) => describe(text, start, end, start === tokens[at - 1]?.end));
    const starts = new Set(sentences.map(([first]) => first.start));
    sentenceStarts(text, pieces, own, forSentences.teacher(starts, isOfInterest));
  };
  for (const [tag, own] of [[others?.main, [...main, ...passages]] as const, ...foreign]) {
    for (const running of own) learn(running, wordsIn(words, languages ?? [], tag));
  }
  for (const [tag, own] of foreign) {
    const known = wordsIn(words, languages ?? [], tag);
    for (const running of recombined(own)) {
      const starts = tokenStarts(running);
      const units = tokenize(running.text, known, (_, offset) => starts.has(offset));
      joinUnits(
        running.text,
        units,
        known,
        forJoins.teacher(starts, () => true),
      );
    }
  }
  const forBreaks = new Examples(BREAK_BITS);
  for (const [left, right, areOneWord] of halves) forBreaks.add(breakFeatures(left, right, words), areOneWord);
  return new Splitter({
    ...words,
    known: new Set(counts.keys()),
    tokenWeights: forTokens.fit(),
    sentenceWeights: forSentences.fit(),
    breakWeights: forBreaks.fit(),
    ...(languages && { joinWeights: forJoins.fit(JOIN_FIT), languages }),
  }).encode();
}
