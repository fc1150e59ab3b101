/** What a terminal obeys and does not show: colours and cursor moves, titles and links, character sets. */
export const TERMINAL_CODE: string = String.raw`\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|[()][0-B])`;
/** The end of a line inside a word, after its hyphen. */
export const LINE_END: string = String.raw`[ \t]*(?:\r\n?|\n)[ \t]*`;
export const TREEBANK_ESCAPE: string = String.raw`-(?:[LR][RSC]B|[lr][rsc]b)-|(?<!\x60)\x60\x60(?!\x60)|(?<!')''(?!')|(?<=[\p{L}\d])\\/(?=[\p{L}\d])`;

const ESCAPED: Readonly<Record<string, string>> = {
  "-LRB-": "(",
  "-RRB-": ")",
  "-LSB-": "[",
  "-RSB-": "]",
  "-LCB-": "{",
  "-RCB-": "}",
  "``": "“",
  "''": "”",
  "\\/": "/",
};

/** The mark that a match of `TREEBANK_ESCAPE` stands for. */
export function escapedMark(escaped: string): string {
  return ESCAPED[escaped.toUpperCase()];
}

const MAY_DIFFER = /[^ -[\]-_a-~]|''|[Bb]-/;
const TERMINAL_CODES = new RegExp(TERMINAL_CODE, "g");
const TREEBANK_ESCAPES = new RegExp(TREEBANK_ESCAPE, "gu");
const BROKEN_WORD = new RegExp(String.raw`(?<=[\p{L}\p{M}])([-\u2010\u00ad])${LINE_END}(?=(\p{Lu}\p{Ll})|\p{L})`, "gu");
const GRAVE_FOR_APOSTROPHE = /(?<=^\p{L}{0,30})`(?=\p{Ll}{1,2}$)/u;
/** No writing needs over 30 marks on a letter (Unicode's stream-safe form), and sorting more takes quadratic time. */
const PILED_MARKS = /\p{M}{31,}/gu;
const INVISIBLE = /\p{Cf}/gu;
const TYPOGRAPHIC: Readonly<Record<string, string>> = {
  "‘": "'",
  "’": "'",
  "‚": "'",
  ʼ: "'",
  "´": "'",
  "′": "'",
  "‛": "'",
  "＇": "'",
  "“": '"',
  "”": '"',
  "„": '"',
  "«": '"',
  "»": '"',
  "‐": "-",
  "‑": "-",
  "–": "-",
  "—": "--",
  "…": "...",
  "\u00a0": " ",
  "\u202f": " ",
  ﬀ: "ff",
  ﬁ: "fi",
  ﬂ: "fl",
  ﬃ: "ffi",
  ﬄ: "ffl",
};
const ANY_TYPOGRAPHIC = new RegExp(`[${Object.keys(TYPOGRAPHIC).join("")}]`, "g");

/**
 * A word as it would be typed on a plain keyboard: straight quotes and dashes, composed accents, and no soft hyphens,
 * Treebank escapes, colour codes or break at a line's end. It is what a model sees of a token.
 *
 * @param word A token's text.
 * @example
 * ["n’t", "-LRB-", "hy-\nphen"].map(plainForm); // ["n't", "(", "hyphen"]
 */
export function plainForm(word: string): string {
  if (!MAY_DIFFER.test(word)) return word;
  const plain = word
    .replace(TERMINAL_CODES, "")
    .replace(BROKEN_WORD, (_, hyphen: string, name?: string) => (name ? hyphen : ""))
    .replace(INVISIBLE, "")
    .replace(TREEBANK_ESCAPES, escapedMark)
    .replace(GRAVE_FOR_APOSTROPHE, "'")
    .replace(ANY_TYPOGRAPHIC, (mark) => TYPOGRAPHIC[mark])
    .replace(PILED_MARKS, (marks) => [...marks].slice(0, 30).join(""));
  return plain.normalize("NFC") || word;
}
