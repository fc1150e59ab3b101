import type { DateMention, Document, Excerpt, Token } from "../../document/document.js";
import { WITHIN_A_DATE } from "../../grammar/english.js";
import { firstEndingAfter } from "../speakers/quotations.js";

type Stretch = Pick<Excerpt, "start" | "end">;

/** When an event happened: on `date`, or within or throughout the stretch from there to `until`. */
export interface EventDate {
  readonly date: string;
  readonly until?: string;
}

/** In the other languages of the multilingual model: "in", "on", "the", "of", "year" and "day". */
const WITHIN_A_FOREIGN_DATE: ReadonlySet<string> = new Set(
  `en el del de em no na le au im jahr jahre nel il op în pe pada tahun tanggal v ve roce dne vuonna vào ngày năm
  в на 在 于`.split(/\s+/),
);
const DEADLINE = /not?\s+later\s+than|on\s+or\s+before/;
/** A preposition that changes what a date says, where it stands outside a phrase that comes without it. */
const LINK = new RegExp(
  String.raw`(?:^|\P{L})(${DEADLINE.source}|from|between|for|by|since|until|till|before|after|than|to)\s+$`,
  "iu",
);
const LONGEST_LINK = 20;
/** What may follow a date and leave it the event's own. */
const CLOSING = /^\s*[,;:()–—]|^[\P{L}には에]*$/u;
const GOES_ON = /^\s+(?:at|in|when|while|after|before|and|local|season|alone|around|from|between|during)\b/i;
/** What makes a date the edge of the time that is meant, or one of two. */
const OPEN_ENDED = /^\s*(?:or\b|and\s+(?:before|after|earlier|later)\b|onwards?\b)/i;

/** Whether a predicate is still to come, so that "by Friday" is its deadline, and not some time after it happened. */
function isAhead(tokens: readonly Token[], predicate: number): boolean {
  const helpers = tokens.filter(({ head, relation }) => head === predicate && relation?.startsWith("aux"));
  const isPast = helpers.some(({ xpos, text }) => xpos === "VBD" || /^ha(?:ve|s)$/i.test(text));
  return !isPast && (tokens[predicate].xpos === "VB" || helpers.length > 0 || /^due$/i.test(tokens[predicate].text));
}

/** Whether a phrase says that something happened at a date in it, and not before it, since it or when something else did. */
function standsAt(text: string, phrase: Stretch, date: DateMention, hasDeadline: () => boolean): boolean {
  const own = text.slice(phrase.start, date.start);
  const link = /^\s*(?:in|on|at|during)\b/i.test(own)
    ? undefined
    : LINK.exec(text.slice(Math.max(0, phrase.start - LONGEST_LINK), phrase.start));
  const lead = `${link?.[1] ?? ""} ${own}`.toLowerCase().replace(DEADLINE, "by");
  const after = text.slice(date.end, phrase.end);
  const fits = (word: string): boolean => {
    if (word === "by") return hasDeadline();
    if (word === "from" || word === "between" || word === "for") return date.until !== undefined;
    return WITHIN_A_DATE.has(word) || WITHIN_A_FOREIGN_DATE.has(word);
  };
  if (!(lead.match(/\p{L}+/gu) ?? []).every(fits) || OPEN_ENDED.test(after)) return false;
  // "During the 1990 election" is in 1990, but "on the day of the 1990 law" need not be.
  return CLOSING.test(after) || GOES_ON.test(after) || /^\s*(?:(?:in|during|at)\s+)?the\s+$/.test(lead);
}

/** The phrases "on 3 May" and "in 1990" that the tree hangs from a predicate, for which a model may give no role. */
function hangingPhrases({ dates = [] }: Document, tokens: readonly Token[], predicate: number): Stretch[] {
  const phrases: Stretch[] = [];
  const sentenceEnd = tokens[tokens.length - 1].end;
  for (let at = firstEndingAfter(dates, tokens[0].start); dates[at]?.end <= sentenceEnd; at++) {
    const [first, last] = [dates[at].start, dates[at].end - 1].map((offset) => firstEndingAfter(tokens, offset));
    const hangs = tokens.slice(first, last + 1).some(({ head, relation }) => head === predicate && relation === "obl");
    const isClosed = !/^(?:or|['’]s|and)$/i.test(tokens[last + 1]?.text ?? "");
    // A second word beside the preposition may turn it, as in "except in 1990".
    const isPlain =
      /^[io]n$/i.test(tokens[first - 1]?.text ?? "") && tokens[first - 2]?.head !== tokens[first - 1].head;
    if (hangs && isClosed && isPlain) phrases.push({ start: tokens[first - 1].start, end: dates[at].end });
  }
  return phrases;
}

/** A phrase in another language, with the words on either side that may turn it, as "antes" does "de 1980". */
function widened(tokens: readonly Token[], phrase: Stretch): Stretch {
  let [first, last] = [phrase.start, phrase.end - 1].map((offset) => firstEndingAfter(tokens, offset));
  if (!tokens[last] || tokens[last].xpos !== undefined) return phrase;
  while (/^AD[PV]$/.test(tokens[first - 1]?.pos ?? "") && (tokens[first - 1].head ?? 0) >= first - 1) first--;
  if (tokens[first].text === "de" && first > 0) first--;
  while (tokens[last + 1]?.pos === "ADP" && (tokens[last + 1].head ?? 0) <= last) last++;
  return { start: tokens[first].start, end: tokens[last].end };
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
  if (dates.length === 0) return undefined;
  const { tokens } = document.sentences[sentence];
  let best: EventDate | undefined;
  const phrases =
    when.length > 0 ? when.map((own) => widened(tokens, own)) : hangingPhrases(document, tokens, predicate);
  for (const phrase of phrases) {
    const date = dates[firstEndingAfter(dates, phrase.start)];
    if (date?.value === undefined || date.start >= phrase.end) continue;
    if (!standsAt(text, phrase, date, () => isAhead(tokens, predicate))) continue;
    const { value, until } = date;
    if (!best || (value !== best.date && value.startsWith(best.date)))
      best = until === undefined ? { date: value } : { date: value, until };
  }
  return best;
}
