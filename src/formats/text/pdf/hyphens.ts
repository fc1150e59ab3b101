const BROKEN_WORD = /(?<![\p{L}\p{M}])([\p{L}\p{M}]+)([-\u2010\u00ad])\n(?=([\p{L}\p{M}]+))/gu;
const WORD = /[\p{L}\p{M}]+(?:-[\p{L}\p{M}]+)?/gu;
const INFLECTION = /(?:s|es|d|ed|ing|ly)$/;

type Dictionary = ReadonlySet<string>;

function isWord(word: string, dictionary: Dictionary): boolean {
  const stem = word.replace(INFLECTION, "");
  return [word, stem, `${stem}e`, stem.replace(/i$/, "y"), stem.replace(/(.)\1$/, "$1")].some((form) =>
    dictionary.has(form),
  );
}

/**
 * Closes the line breaks after hyphens. A hyphen stays if the text itself has the word so, or if both halves are
 * words of WordNet and the whole is not.
 */
export async function withWholeWords(text: string): Promise<string> {
  if (text.search(BROKEN_WORD) < 0) return text;
  const used = new Set<string>();
  for (const [word] of text.matchAll(WORD)) used.add(word.toLowerCase());
  const dictionary = new Set((await import("../../../lexicon/embedded-words.js")).WORDS.split("\n"));
  const keepsHyphen = (left: string, right: string): boolean => {
    if (used.has(left + right)) return false;
    if (used.has(`${left}-${right}`)) return true;
    const isHalf = (half: string): boolean => half.length > 2 && isWord(half, dictionary);
    return !isWord(left + right, dictionary) && (left.length === 1 || (isHalf(left) && isHalf(right)));
  };
  return text.replace(BROKEN_WORD, (_, left: string, hyphen: string, right: string) => {
    // As in "pre- and post-war".
    if (/^(?:and|or)$/.test(right) && !isWord(left.toLowerCase() + right, dictionary)) return `${left}- `;
    const isKept =
      hyphen !== "\u00ad" && (/^\p{Lu}\p{Ll}/u.test(right) || keepsHyphen(left.toLowerCase(), right.toLowerCase()));
    return isKept ? `${left}-` : left;
  });
}
