const NOT_ASCII = /[^ -~]/;
const INVISIBLE = /\p{Cf}/gu;
const TYPOGRAPHIC: Readonly<Record<string, string>> = {
  "‘": "'",
  "’": "'",
  "‚": "'",
  ʼ: "'",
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

/** A word as it would be typed on a plain keyboard: straight quotes and dashes, composed accents, no soft hyphens. */
export function plainForm(word: string): string {
  if (!NOT_ASCII.test(word)) return word;
  const plain = word.replace(INVISIBLE, "").replace(ANY_TYPOGRAPHIC, (mark) => TYPOGRAPHIC[mark]);
  return plain.normalize("NFC") || word;
}
