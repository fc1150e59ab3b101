import type { Warning } from "../document/document.js";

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
const LEAST_WORDS = 4;
/** How far the detector's best score must be above that of the model's language. Its scores run from 0 to 1. */
const LEAST_LEAD = 0.2;

/** A word of prose stands between spaces, and has no capital unless it is the first. That leaves out names and code. */
const PROSE_WORD = /(?<=(?:^|\s)[("“„¿¡«]?)(?:\p{Ll}|(?<=^.?)\p{Lu})[\p{Ll}\p{M}'’]*(?=[.,;:!?)"”»]{0,3}(?:\s|$))/gu;
const CONTRACTION = /n?['’]\p{L}{0,2}$/u;
const ENGLISH_GRAMMAR: ReadonlySet<string> = new Set(
  `the and of that it you with this are is was were be been have has had not but they she he his her their our your we
  from for by or if will would can could should does did what which who when where how why there into out up than then
  them him its these those some any`.split(/\s+/),
);

/** The distinct words of a few stretches spread over a text. */
function samplesOf(text: string): string[][] {
  const count = Math.min(SAMPLES, Math.ceil(text.length / SAMPLE_LENGTH));
  return Array.from({ length: count }, (_, at) => {
    const start = Math.floor((at * text.length) / count);
    const stretch = text.slice(start, start + SAMPLE_LENGTH);
    return [...new Set(stretch.match(PROSE_WORD)?.map((word) => word.toLowerCase()))];
  }).filter(({ length }) => length >= LEAST_WORDS);
}

/** Whether too few of the words are the model's own. The fewer words there are, the plainer it must be. */
function isDoubtful(words: readonly string[], language: string, vocabulary: Vocabulary): boolean {
  if (language === "en" && words.filter((word) => ENGLISH_GRAMMAR.has(word)).length > 0.2 * words.length) return false;
  const known = words.filter((word) => vocabulary.knows(word.replace(CONTRACTION, "")));
  return known.join("").length < Math.min(0.06 * words.length, 0.5) * words.join("").length;
}

async function inOtherLanguage(text: string, language: string, vocabulary: Vocabulary): Promise<boolean> {
  const samples = samplesOf(text);
  const doubtful = samples.filter((words) => isDoubtful(words, language, vocabulary));
  if (2 * doubtful.length <= samples.length) return false;
  // The detector's tables are large, so most processes and pages never load them.
  const { eld } = await import("eld/extrasmall");
  if (!Object.values(eld.info().Languages).includes(language)) return false;
  const foreign = doubtful.filter((words) => {
    const detected = eld.detect(words.join(" "));
    const scores = detected.getScores();
    return scores[detected.language] - (scores[language] ?? 0) > LEAST_LEAD;
  });
  return 2 * foreign.length > samples.length;
}

/**
 * Makes a test that warns of a text which is mostly in another script or language than the model's.
 *
 * @param language The model's language, as a BCP 47 tag. With one that is unknown or no tag, nothing is warned of.
 * @returns The test. Without the model's vocabulary, it looks at the script alone.
 * @example
 * const warning = await languageCheck("en")("Der Hund hat gestern wieder nichts gefressen.", splitter);
 */
export function languageCheck(
  language: string,
): (text: string, vocabulary?: Vocabulary) => Promise<Warning | undefined> {
  const foreign = foreignLetter(language);
  if (!foreign) return async () => undefined;
  const locale = new Intl.Locale(language);
  const warning = (finding: string): Warning => {
    const name = new Intl.DisplayNames("en", { type: "language" }).of(locale.baseName);
    const message = `the model's language is ${name} (${language}), but most of this text ${finding}; its frames are not to be trusted`;
    return { code: "wrong-language", message };
  };
  return async (text, vocabulary) => {
    if (inOtherScript(text, foreign)) return warning("is in another script");
    const isOther = vocabulary && (await inOtherLanguage(text, locale.language, vocabulary));
    return isOther ? warning("seems to be in another language") : undefined;
  };
}
