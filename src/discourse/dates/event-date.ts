import type { DateMention, Document } from "../../document/document.js";

interface Stretch {
  readonly start: number;
  readonly end: number;
}

/** When an event happened: on `date`, or within or throughout the stretch from there to `until`. */
export interface EventDate {
  readonly date: string;
  readonly until?: string;
}

/** The words of a phrase that lead to its date and keep within it: "at ten on the morning of", "early in". */
const WITHIN: ReadonlySet<string> = new Set(
  `in on at during over throughout around about circa c ca as of the a an this that back early earlier late later mid
  only just again already finally even also first sometime some time point exactly nearly almost roughly approximately
  beginning start end middle part half year years month months week weeks day days night morning afternoon evening noon
  midnight dawn dusk spring summer autumn fall winter fiscal financial season period recently effective starting
  am pm p m o clock local utc gmt est edt cet pst pdt one two three four five six seven eight nine ten eleven twelve
  monday tuesday wednesday thursday friday saturday sunday
  en el del de em no na le au im jahr jahre nel il op în pe pada tahun tanggal v ve roce dne vuonna vào ngày năm в на 在 于`.split(
    /\s+/,
  ),
);
/** What introduces a stretch, a beginning or a time limit. The word stands outside a phrase that comes without it. */
const LINK =
  /(?:^|\P{L})(from|between|for|by|no\s+later\s+than|on\s+or\s+before|since|until|till|before|after|than|to)\s+$/iu;
/** What may follow a date and leave it the event's own. */
const CLOSING =
  /^(?:\s*[,;:()–—]|\W*$|\s+(?:at|in|when|while|after|before|and|local|season|alone|around|from|between|during)\b|\s*[に에]?$)/i;
/** What makes a date the edge of the time that is meant, or one of two. */
const OPEN_ENDED = /^\s*(?:or\b|and\s+(?:before|after|earlier|later)\b|onwards?\b)/i;

/** The first date that starts at an offset or after it. */
export function firstDateFrom(dates: readonly DateMention[], offset: number): number {
  let [low, high] = [0, dates.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (dates[middle].start < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Whether a predicate is still to come, so that "by Friday" is its deadline, and not some time after it happened. */
function isAhead(document: Document, sentence: number, predicate: number): boolean {
  const { tokens } = document.sentences[sentence];
  const helpers = tokens.filter(({ head, relation }) => head === predicate && relation?.startsWith("aux"));
  const isPast = helpers.some(({ xpos, text }) => xpos === "VBD" || /^ha(?:ve|s)$/i.test(text));
  return !isPast && (tokens[predicate].xpos === "VB" || helpers.length > 0 || /^due$/i.test(tokens[predicate].text));
}

function datesPhrase(text: string, phrase: Stretch, date: DateMention, isDeadline: () => boolean): boolean {
  const own = text.slice(phrase.start, date.start);
  const outer = LINK.exec(text.slice(Math.max(0, phrase.start - 20), phrase.start))?.[1] ?? "";
  const isLinked = /^\s*(?:in|on|at|during)\b/i.test(own);
  const lead = `${isLinked ? "" : outer} ${own}`.toLowerCase().replace(/no\s+later\s+than|on\s+or\s+before/, "by");
  const after = text.slice(date.end, phrase.end);
  const fits = (word: string): boolean => {
    if (word === "by") return isDeadline();
    if (word === "from" || word === "between" || word === "for") return date.until !== undefined;
    return WITHIN.has(word);
  };
  if (!(lead.match(/\p{L}+/gu) ?? []).every(fits) || OPEN_ENDED.test(after)) return false;
  // "During the 1990 election" is in 1990, but "on the day of the 1990 law" need not be.
  return CLOSING.test(after) || /^\s*(?:in|during|at)\s+the\s+$|^\s*the\s+$/.test(lead);
}

/**
 * The date that a predicate's phrases of time give it, the most precise if there are several. "Since 2019" and "two days
 * before Friday" hold a date, and give none.
 * @param when - The offsets of those phrases, with or without their prepositions.
 */
export function dateOfEvent(
  document: Document,
  sentence: number,
  predicate: number,
  when: readonly Stretch[],
): EventDate | undefined {
  const { text, dates = [] } = document;
  let best: EventDate | undefined;
  for (const phrase of when) {
    const date = dates[firstDateFrom(dates, phrase.start)];
    if (date?.value === undefined || date.start >= phrase.end) continue;
    if (!datesPhrase(text, phrase, date, () => isAhead(document, sentence, predicate))) continue;
    const { value, until } = date;
    if (!best || value.length > best.date.length) best = until === undefined ? { date: value } : { date: value, until };
  }
  return best;
}
