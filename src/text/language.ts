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

/** Makes a test that warns of a text most of whose letters are in another script than the model's language. */
export function languageCheck(language: string): (text: string) => Warning | undefined {
  const foreign = foreignLetter(language);
  return (text) => {
    const count = (foreign && text.match(foreign)?.length) ?? 0;
    if (count === 0 || 2 * count <= (text.match(/\p{L}/gu)?.length ?? 0)) return undefined;
    const name = new Intl.DisplayNames("en", { type: "language" }).of(new Intl.Locale(language).baseName);
    const message = `the model's language is ${name} (${language}), but most of this text is in another script; its frames are not to be trusted`;
    return { code: "wrong-language", message };
  };
}
