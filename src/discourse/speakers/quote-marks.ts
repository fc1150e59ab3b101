/** A stretch of text from an opening mark to just past the closing one. */
export interface Quoted {
  readonly start: number;
  readonly end: number;
  /** Set where its paragraph ends with no closing mark, as when the speaker goes on in the next. */
  readonly isOpen?: true;
}

/** Each opening mark, and those that close it. */
const CLOSERS: Readonly<Record<string, string>> = {
  '"': '"”',
  "“": '”"',
  "„": "“”",
  "«": "»",
  "「": "」",
  "``": "''\"",
  "'": "'’",
  "‘": "’'",
};

/** Straight and single marks open only before a word; an apostrophe stands for letters in "'em" and "'90s". */
const OPENING =
  /[“„«「]|``|(?<![\p{L}\p{N}.!?])"(?=\S)|(?<![^\s([:,—–])['‘](?!(?:em|tis|twas|til|cause|n|s|\d\ds?)\b)(?=[\p{L}\p{N}[.…])/gu;
const DOUBLE_OR_BREAK = /["“”„»」]|''|\n\s*\n|\n(?=\s*["“„«])/g;
const SINGLE_OR_BREAK = /(?<=\S)['’](?![\p{L}\p{N}])|(?<=\s)['‘](?=\p{L})|\n\s*\n|\n(?=\s*['‘])/gu;
/** A mark that is not closed within this many characters is taken for no quotation. */
const LONGEST = 6000;

const opensAt = (text: string, at: number): boolean => /\s/.test(text[at - 1]) && /\p{L}/u.test(text[at + 1] ?? "");

/** Where the line of an unclosed mark ends. A line that ends inside a sentence is wrapped, and does not count. */
function unclosed(start: number, rest: string, from: number): Quoted {
  const end = /(?<=[.!?…])[ \t\r]*\n/.exec(rest)?.index ?? rest.trimEnd().length;
  return { start, end: from + end, isOpen: true };
}

function closeDouble(text: string, start: number, mark: string): Quoted {
  const from = start + mark.length;
  const rest = text.slice(from, from + LONGEST);
  for (const { 0: found, index } of rest.matchAll(DOUBLE_OR_BREAK)) {
    if (found.startsWith("\n") || (found === mark && opensAt(rest, index) && rest.lastIndexOf("\n", index) >= 0))
      return unclosed(start, rest.slice(0, index), from);
    if (CLOSERS[mark].includes(found)) return { start, end: from + index + found.length };
  }
  return unclosed(start, rest, from);
}

/** The apostrophe of "the workers' pay" closes a quotation only if no likelier mark follows. */
function closeSingle(text: string, start: number): Quoted | undefined {
  const rest = text.slice(start + 1, start + LONGEST);
  let doubtful: Quoted | undefined;
  for (const { 0: found, index } of rest.matchAll(SINGLE_OR_BREAK)) {
    if (found.startsWith("\n")) {
      const goesOn = /^\s*['‘]\p{Lu}/u.test(rest.slice(index));
      return doubtful ?? (goesOn ? unclosed(start, rest.slice(0, index), start + 1) : undefined);
    }
    if (/\s/.test(rest[index - 1])) return doubtful;
    const quoted = { start, end: start + index + 2 };
    if (!/(?:s|in)['’] \p{Ll}/u.test(rest.slice(Math.max(0, index - 2), index + 3))) return quoted;
    doubtful ??= quoted;
  }
  return doubtful;
}

/** The outermost stretches between quotation marks, in order. */
export function quotedStretches(text: string): Quoted[] {
  const found: Quoted[] = [];
  const opening = new RegExp(OPENING);
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const { 0: mark, index } = match;
    const quoted = mark === "'" || mark === "‘" ? closeSingle(text, index) : closeDouble(text, index, mark);
    if (!quoted) continue;
    found.push(quoted);
    opening.lastIndex = Math.max(opening.lastIndex, quoted.end);
  }
  return found;
}
