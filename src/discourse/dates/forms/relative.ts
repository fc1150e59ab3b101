// Dates that are counted from the time of writing, or from where a story stands.
import type { Place, Pointer, Shift } from "../expression.js";
import type { Unit } from "../periods.js";
import { isPast, tenseAt } from "../tense.js";
import { type Form, form, type Groups, isInName } from "./form.js";
import { BELOW_HUNDRED, numberOf, PART_OF_DAY, POINTER, pointerOf } from "./words.js";

/** "Two weeks" are fourteen days and "two decades" twenty years, and not the calendar's own weeks and decades. */
const MEASURES: Readonly<Record<string, readonly [Unit, number]>> = {
  ...{ day: ["day", 1], week: ["day", 7], fortnight: ["day", 14], month: ["month", 1], quarter: ["month", 3] },
  ...{ year: ["year", 1], decade: ["year", 10], century: ["year", 100], centuries: ["year", 100] },
};
const POINTED: Readonly<Record<Pointer, Pick<Shift, "from" | "by">>> = {
  last: { from: "now", by: -1 },
  this: { from: "now", by: 0 },
  next: { from: "now", by: 1 },
  previous: { from: "story", by: -1 },
  that: { from: "story", by: 0 },
  following: { from: "story", by: 1 },
};
const HEDGE = /\b(?:nearly|almost|about|around|roughly|some)\s+$/;
/** A count from here on is a round guess. */
const ROUGH_COUNT = 1000;

const MEASURE = `(?<measure>${Object.keys(MEASURES).join("|")})(?<plural>s)?`;
const AMOUNT = String.raw`(?<amount>\d+(?:,\d{3})*|a few|a couple(?: of)?|few|several|many|some|${BELOW_HUNDRED}|a)`;
/** What makes an amount the end of a longer or looser one, as in "two or three", "a hundred and ten" and "over ten". */
const LONGER_AMOUNT = /(?:\d[.,]|\d\s*-\s*|\b(?:(?:hundred|thousand)(?:\s+and)?|half|or|to|than|over|least|most)\s+)$/;
const OWNED = /\b(?:the|his|her|its|my|our|your|their|'s|very|every)\s+$/;
/** "The last year of the war" is counted within something else. */
const OF_SOMETHING = /^\s+(?:of|before|after)\b/;

/** What "last year" or "the following week" says. */
export function relativeShift(pointer: string, unit: Unit): Shift {
  return { kind: "shift", unit, ...POINTED[pointerOf(pointer) as Pointer] };
}

function counted(from: Shift["from"], amount: string | undefined, measure: string, sign: number): Shift {
  const [unit, size] = MEASURES[measure];
  const count = (numberOf(amount) ?? Number.POSITIVE_INFINITY) * size;
  return { kind: "shift", from, unit, by: count < ROUGH_COUNT ? sign * count : undefined };
}

/** A part of a day is in that day. */
const unitOf = (word: string): Unit => (word in MEASURES ? (word as Unit) : "day");

function nearDay({ further, day }: Groups, place: Place): Shift | undefined {
  // "A week today" and "three years ago tomorrow" are other days.
  if (isInName(place) || /\b(?:a week|weeks|ago)\s+$/.test(place.before)) return undefined;
  const by = day === "yesterday" ? -1 : day === "tomorrow" ? 1 : 0;
  return { kind: "shift", from: "now", unit: "day", by: by + (further === "before" ? -1 : further ? 1 : 0) };
}

function pointed({ pointer = "", unit = "" }: Groups, place: Place): Shift | undefined {
  const { syntax, first, last, before, after } = place;
  const shift = relativeShift(pointer, unitOf(unit));
  const isFinal = OWNED.test(before) || /^\s+of\b/.test(after) || (shift.unit === "day" && unit !== "night");
  const isOtherPhrase =
    syntax.relation(first) === "mark" || syntax.relation(last) === "compound" || /^-|^\s+as\b/.test(after);
  if (isOtherPhrase || /\bago\s+$/.test(before) || ((pointer === "last" || pointer === "next") && isFinal))
    return undefined;
  const isTold = isPast(tenseAt(place));
  if (/^the\s+(?:next|coming)/.test(pointer) && /\b(?:over|in|within|for|during)\s+$/.test(before))
    return { ...shift, from: isTold ? "story" : "now", through: true };
  // A story's "in this year" is the story's year.
  return pointer === "this" && isTold && /\b(?:in|on|during)\s+$/.test(before) ? { ...shift, from: "story" } : shift;
}

function away({ amount, measure = "", back, ahead, onward, edge }: Groups, place: Place): Shift | undefined {
  // "Two days before the vote" and "a year later than planned" count from something else.
  const hasComplement =
    /^(?:case|mark)/.test(place.syntax.relation(place.last)) || /^\s+(?:than|to the)\b/.test(place.after);
  if (hasComplement && (edge !== undefined || /^\s+than\b/.test(place.after))) return undefined;
  const isRough = LONGER_AMOUNT.test(place.before) || (MEASURES[measure][1] >= 10 && HEDGE.test(place.before));
  const exact = isRough ? undefined : amount;
  const isAhead = (ahead ?? onward) !== undefined || edge === "after";
  return counted((back ?? ahead) === undefined ? "story" : "now", exact, measure, isAhead ? 1 : -1);
}

/** Said of the past, or of what can be done, "in two weeks" is how long something takes. */
function ahead({ amount, measure = "", time }: Groups, place: Place): Shift | undefined {
  const isAhead = tenseAt(place) === "future" && place.syntax.relation(place.last) !== "nmod";
  return (time !== undefined || isAhead) && !/^-|^\s+of\b/.test(place.after)
    ? counted("now", amount, measure, 1)
    : undefined;
}

function stretch(
  { way, plural, amount = plural ? undefined : "a", measure = "" }: Groups,
  place: Place,
): Shift | undefined {
  if (OF_SOMETHING.test(place.after) || (way === "last" && measure === "day" && !plural)) return undefined;
  const isAhead = way === "next" || way === "coming";
  const from = isAhead && isPast(tenseAt(place)) ? "story" : "now";
  return { ...counted(from, amount, measure, isAhead ? 1 : -1), through: true };
}

export const RELATIVE_FORMS: readonly Form[] = [
  form(
    nearDay,
    "(?:(?:the )?day (?<further>before|after) )?",
    `(?<day>today|tonight|yesterday|tomorrow)(?: ${PART_OF_DAY})?`,
  ),
  // last year; the following morning
  form(pointed, `(?<pointer>${POINTER}) (?<unit>${PART_OF_DAY}|day|week|month|quarter|year|decade|century)`),
  // three days ago; a few years later
  form(
    away,
    `(?:${AMOUNT} )?${MEASURE} (?:(?<back>ago)|(?<ahead>from (?:now|today))|(?<onward>later|afterwards?|after that)`,
    "|earlier|previously|before that|(?<edge>before|after|prior))",
  ),
  // the year before
  form(
    ({ unit = "", way }) => relativeShift(way === "before" ? "previous" : "following", unitOf(unit)),
    String.raw`the (?<unit>day|night|week|month|year) (?<way>before|after)(?=\s*(?:[,.;:!?)]|$)| (?:and|but) )`,
  ),
  // the week before last
  form(
    ({ unit = "", back }) => ({ kind: "shift", from: "now", unit: unitOf(unit), by: back ? -2 : 2 }),
    `the (?<unit>week|month|year) (?:(?<back>before last)|after next)(?! (?:week|month|year))`,
  ),
  // in two weeks
  form(ahead, String.raw`(?<=\bin )${AMOUNT} ${MEASURE}(?<time>'s? time)?`),
  // the past three years
  form(stretch, `the (?<way>past|last|next|coming) (?:${AMOUNT} )?${MEASURE}`),
  // by the end of the year
  form(
    ({ unit = "" }, place) => relativeShift(isPast(tenseAt(place)) ? "that" : "this", unitOf(unit)),
    String.raw`(?<=\b(?:(?:end|start|beginning|rest) of|(?:earlier|later) in) )`,
    String.raw`the (?<unit>week|month|quarter|year)(?! (?:of|in which|\d))`,
  ),
];
