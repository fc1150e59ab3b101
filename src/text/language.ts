import type { Warning } from "../document/document.js";
import { areDifferent } from "./detect-language.js";
import { foreignPassages, type Vocabulary } from "./foreign-passages.js";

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

type Check<Result> = (text: string, vocabulary?: Vocabulary, stated?: string) => Promise<Result>;

/**
 * Makes a test that warns of a text which is mostly in another script or language than the model's, with the code
 * `wrong-language`, or else of each passage that is, with `foreign-passage`.
 *
 * @param language The model's language, as a BCP 47 tag. With one that is unknown or no tag, nothing is warned of.
 * @returns The test. Without the model's vocabulary, it looks at the script alone. It believes a `stated` language.
 * @example
 * const warnings = await languageWarnings("en")("Der Hund hat gestern wieder nichts gefressen.", splitter);
 */
export function languageWarnings(language: string): Check<Warning[]> {
  const foreign = foreignLetter(language);
  if (!foreign) return async () => [];
  const locale = new Intl.Locale(language);
  const warning = (code: string, finding: string): Warning => {
    const name = new Intl.DisplayNames("en", { type: "language" }).of(locale.baseName);
    const message = `the model's language is ${name} (${language}), but ${finding}; its frames are not to be trusted, and it gives no events or triples. For other languages, use --model multi`;
    return { code, message };
  };
  const wrong = (finding: string): Warning[] => [warning("wrong-language", `most of this text ${finding}`)];
  return async (text, vocabulary, stated) => {
    if (stated && areDifferent(stated, language)) return wrong(`is said to be in ${stated}`);
    if (inOtherScript(text, foreign)) return wrong("is in another script");
    if (stated || !vocabulary) return [];
    const passages = await foreignPassages(text, locale.language, vocabulary, (sentence) =>
      inOtherScript(sentence, foreign),
    );
    if (passages === "most") return wrong("seems to be in another language");
    return passages.map((passage) => ({
      ...warning("foreign-passage", "this passage seems to be in another"),
      ...passage,
    }));
  };
}

/** The same test, for the whole text's warning alone. */
export function languageCheck(language: string): Check<Warning | undefined> {
  const check = languageWarnings(language);
  return async (...input) => (await check(...input)).find(({ code }) => code === "wrong-language");
}
