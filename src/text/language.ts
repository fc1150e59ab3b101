import type { Warning } from "../document/document.js";
import { areDifferent } from "./detect-language.js";

/** Writing systems that are several of Unicode's scripts, or go by another name there. */
const SCRIPTS: Readonly<Record<string, readonly string[]>> = {
  Hans: ["Han"],
  Hant: ["Han"],
  Jpan: ["Han", "Hiragana", "Katakana"],
  Kore: ["Hangul", "Han"],
};

/** Matches each letter that the language is not written in; `undefined` when that is not known. */
function foreignLetter(language: string): RegExp | undefined {
  try {
    const script = language === "und" ? undefined : new Intl.Locale(language).maximize().script;
    if (!script) return undefined;
    const own = (SCRIPTS[script] ?? [script]).map((name) => `\\p{Script_Extensions=${name}}`);
    return new RegExp(`[^\\P{L}${own.join("")}]`, "gu");
  } catch {
    // A recipe may name its language in any words.
    return undefined;
  }
}

function inOtherScript(text: string, foreign: RegExp): boolean {
  const count = text.match(foreign)?.length ?? 0;
  return count > 0 && 2 * count > (text.match(/\p{L}/gu)?.length ?? 0);
}

/** The words of a model's corpus. A splitter has them. */
export interface Vocabulary {
  knows(word: string): boolean;
}

const SAMPLES = 5;
const SAMPLE_LENGTH = 400;
/** Anything shorter may be a motto or a borrowed phrase. */
const LEAST_WORDS = 4;
const LEAST_LETTERS = 22;
const PROSE_SHARE = 0.45;
/** How far the detector's best score must be above that of the model's language. Its scores run from 0 to 1. */
const LEAST_LEAD = 0.2;

/** A word of prose stands between spaces, and has no capital unless it is the first. That leaves out names and code. */
const PROSE_WORD = /(?<=(?:^|\s)[("“„¿¡«]?)(?:\p{Ll}|(?<=^.?)\p{Lu})[\p{Ll}\p{M}'’]*(?=[.,;:!?)"”»]{0,3}(?:\s|$))/gu;
const LISTED_WORD = /(?<=,) \p{L}+(?=[,.])/gu;
const CONTRACTION = /n?['’]\p{L}{0,2}$/u;
/** English function words that are common in no other language. */
const ENGLISH_GRAMMAR = new RegExp(
  `(?:^| )(?:${`the and that it you with this were been has not they she his their our your from if would could should
  does did what which who when where how why there into out up than then them him its these those some any such
  about`.replace(/\s+/g, "|")}) `,
  "gi",
);
const CHARACTERS_A_FUNCTION_WORD = 150;

/** A few stretches, spread over a text. */
function samplesOf(text: string): string[] {
  const count = Math.min(SAMPLES, Math.ceil(text.length / SAMPLE_LENGTH));
  const starts = Array.from({ length: count }, (_, at) => Math.floor((at * text.length) / count));
  return starts.map((start) => text.slice(start, start + SAMPLE_LENGTH));
}

function isPlainlyEnglish(sample: string): boolean {
  return CHARACTERS_A_FUNCTION_WORD * (sample.match(ENGLISH_GRAMMAR)?.length ?? 0) >= sample.length;
}

/** The distinct words of a sample, or none where it holds too little prose to judge. */
function proseOf(sample: string): string[] {
  const words = sample.replace(LISTED_WORD, " ,").match(PROSE_WORD) ?? [];
  if (words.length < PROSE_SHARE * sample.split(/\s+/).length) return [];
  const distinct = [...new Set(words.map((word) => word.toLowerCase()))];
  return distinct.length >= LEAST_WORDS && distinct.join("").length >= LEAST_LETTERS ? distinct : [];
}

/** Whether too few of the letters are in words that the model knows. The fewer the words, the plainer it must be. */
function isDoubtful(words: readonly string[], vocabulary: Vocabulary): boolean {
  const known = words.filter((word) => vocabulary.knows(word.replace(CONTRACTION, "")));
  return known.join("").length < Math.min(0.055 * words.length, 0.6) * words.join("").length;
}

async function inOtherLanguage(text: string, language: string, vocabulary: Vocabulary): Promise<boolean> {
  const samples = samplesOf(text);
  const unsettled = language === "en" ? samples.filter((sample) => !isPlainlyEnglish(sample)) : samples;
  const prose = unsettled.map(proseOf).filter(({ length }) => length > 0);
  const judged = samples.length - unsettled.length + prose.length;
  const doubtful = prose.filter((words) => isDoubtful(words, vocabulary));
  if (2 * doubtful.length <= judged) return false;
  // The detector's tables are large, so most processes and pages never load them.
  const { eld } = await import("eld/extrasmall");
  if (!Object.values(eld.info().Languages).includes(language)) return false;
  // Commands and keywords are like some language or other, though seldom reliably so.
  const hasSentence = /\p{Ll}[.!?](?:\s|$)/u.test(text);
  const foreign = doubtful.filter((words) => {
    const detected = eld.detect(words.join(" "));
    const scores = detected.getScores();
    return (hasSentence || detected.isReliable()) && scores[detected.language] - (scores[language] ?? 0) > LEAST_LEAD;
  });
  return 2 * foreign.length > judged;
}

/**
 * Makes a test that warns of a text which is mostly in another script or language than the model's.
 *
 * @param language The model's language, as a BCP 47 tag. With one that is unknown or no tag, nothing is warned of.
 * @returns The test. Without the model's vocabulary, it looks at the script alone. It believes a `stated` language.
 * @example
 * const warning = await languageCheck("en")("Der Hund hat gestern wieder nichts gefressen.", splitter);
 */
export function languageCheck(
  language: string,
): (text: string, vocabulary?: Vocabulary, stated?: string) => Promise<Warning | undefined> {
  const foreign = foreignLetter(language);
  if (!foreign) return async () => undefined;
  const locale = new Intl.Locale(language);
  const warning = (finding: string): Warning => {
    const name = new Intl.DisplayNames("en", { type: "language" }).of(locale.baseName);
    const message = `the model's language is ${name} (${language}), but most of this text ${finding}; its frames are not to be trusted. The model multi reads many languages`;
    return { code: "wrong-language", message };
  };
  return async (text, vocabulary, stated) => {
    if (stated && areDifferent(stated, language)) return warning(`is said to be in ${stated}`);
    if (inOtherScript(text, foreign)) return warning("is in another script");
    const isOther = !stated && vocabulary && (await inOtherLanguage(text, locale.language, vocabulary));
    return isOther ? warning("seems to be in another language") : undefined;
  };
}
