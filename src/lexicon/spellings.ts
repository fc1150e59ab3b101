/** From British spellings to the American ones of the frame files. */
const RESPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/([iy])s(e|er|ed|ing|ation|able)$/, "$1z$2"],
  [/(?<=..)our(?=$|[a-z])/, "or"],
  [/(?<=[^aeiou])re$/, "er"],
  [/ence$/, "ense"],
  [/ise$/, "ice"],
  [/ogue$/, "og"],
  [/mme$/, "m"],
  [/(?<=[aeiou])ll(?=ing$|ed$|er$|or$)/, "l"],
  [/(?<=[aeiou])l(?=$|ment$|ful$)/, "ll"],
  [/[ao]e(?=[a-z]{2})/, "e"],
  [/ould/, "old"],
  [/ough$/, "ow"],
];

/** The lemma itself if it is known, or else a known American spelling of it. */
export function knownSpelling(lemma: string, isKnown: (lemma: string) => boolean): string | undefined {
  if (isKnown(lemma)) return lemma;
  let changed = lemma;
  for (const [pattern, replacement] of RESPELLINGS) {
    if (!pattern.test(lemma)) continue;
    changed = changed.replace(pattern, replacement);
    const known = [lemma.replace(pattern, replacement), changed].find(isKnown);
    if (known) return known;
  }
  return undefined;
}
