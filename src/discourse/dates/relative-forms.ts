// Dates that are counted from the time of writing, or from where a story stands.
import { type Form, form, type Place, type Pointer, type Shift } from "./expression.js";
import { isInName } from "./names.js";
import type { Unit } from "./periods.js";
import { tenseAt } from "./tense.js";
import { BELOW_HUNDRED, numberOf, PART_OF_DAY, POINTER, pointerOf } from "./words.js";

const UNIT = "(?:day|week|fortnight|month|quarter|year|decade|century|centuries)";
const VAGUE = "(?:a few|a couple(?: of)?|few|several|many|some)";
const AMOUNT = String.raw`(?:\d+(?:,\d{3})*|${VAGUE}|${BELOW_HUNDRED}|a)`;
/** What makes an amount the end of a longer or looser one, as in "two or three", "a hundred and ten" and "over ten". */
const LONGER_AMOUNT = /(?:\d[.,]|\d\s*-\s*|\b(?:(?:hundred|thousand)(?:\s+and)?|half|or|to|than|over|least|most)\s+)$/;
/** A count of years from here on is a round guess. */
const ROUGH_YEARS = 1000;

const POINTED: Readonly<Record<Pointer, Pick<Shift, "from" | "by">>> = {
  last: { from: "now", by: -1 },
  this: { from: "now", by: 0 },
  next: { from: "now", by: 1 },
  previous: { from: "story", by: -1 },
  that: { from: "story", by: 0 },
  following: { from: "story", by: 1 },
};

/** What "last year" or "the following week" says. */
export function relativeShift(pointer: string, unit: Unit): Shift {
  return { kind: "shift", unit, ...POINTED[pointerOf(pointer) as Pointer] };
}

const days = (from: Shift["from"], by: number): Shift => ({ kind: "shift", from, unit: "day", by });

/** "Two weeks" are fourteen days and "two decades" twenty years, and not the calendar's own weeks and decades. */
const MEASURES: Readonly<Record<string, readonly [Unit, number]>> = {
  ...{ day: ["day", 1], week: ["day", 7], fortnight: ["day", 14], month: ["month", 1], quarter: ["month", 3] },
  ...{ year: ["year", 1], decade: ["year", 10], century: ["year", 100], centuries: ["year", 100] },
};

function counted(from: Shift["from"], amount: string | undefined, measure: string, sign: number): Shift {
  const [unit, size] = MEASURES[measure];
  const count = (numberOf(amount) ?? Number.POSITIVE_INFINITY) * size;
  return { kind: "shift", from, unit, by: count < ROUGH_YEARS ? sign * count : undefined };
}

/** Whether a word such as "before" has a phrase or a clause of its own to count from: "two days before the vote". */
function hasComplement({ syntax, last, after }: Place): boolean {
  return /^(?:case|mark)/.test(syntax.relation(last)) || /^\s+than\b/.test(after);
}

/** "The last year of the war" and "her next day" are counted within something else. */
function isOrdinal({ before, after }: Place): boolean {
  return /\b(?:the|his|her|its|my|our|your|their|'s|very|every)\s+$/.test(before) || /^\s+of\b/.test(after);
}

export const RELATIVE_FORMS: readonly Form[] = [
  form(
    `(?:(?:the )?day (?<twice>before|after) )?(?<day>today|tonight|yesterday|tomorrow)(?: ${PART_OF_DAY})?`,
    ({ twice, day }, place) => {
      if (
        isInName(place) ||
        (/\b(?:week|weeks|year|years|ago|from)\s+$/.test(place.before) &&
          !/\b(?:effective|starting|\w+s|\w+ed)\s+from\s+$/.test(place.before))
      )
        return undefined;
      const by = day === "yesterday" ? -1 : day === "tomorrow" ? 1 : 0;
      return days("now", by + (twice === undefined ? 0 : twice === "before" ? -1 : 1));
    },
  ),
  // last year; the following morning
  form(
    `(?<pointer>${POINTER}) (?<unit>${PART_OF_DAY}|day|week|month|quarter|year|decade|century)`,
    ({ pointer = "", unit = "" }, place) => {
      const { syntax, first, last, before, after } = place;
      const isDay = !(unit in MEASURES) || unit === "day";
      const shift = relativeShift(pointer, isDay ? "day" : (unit as Unit));
      if (/^(?:last|next)$/.test(pointer) && (isOrdinal(place) || (isDay && `${pointer} ${unit}` !== "last night")))
        return undefined;
      if (
        syntax.relation(first) === "mark" ||
        /^-|^\s+(?:as|that)\b/.test(after) ||
        syntax.relation(last) === "compound"
      )
        return undefined;
      if (/^the\s+(?:next|coming)/.test(pointer) && /\b(?:over|in|within|for|during)\s+$/.test(before)) {
        return { ...shift, from: tenseAt(place) === "past" ? "story" : "now", through: true };
      }
      // A story's "on this day" is the story's.
      const isTold = pointer === "this" && /\b(?:in|on|during)\s+$/.test(before) && tenseAt(place) === "past";
      return isTold ? { ...shift, from: "story" } : shift;
    },
  ),
  // three days ago; a few years later
  form(
    `(?:(?<amount>${AMOUNT}) )?(?<unit>${UNIT})s? (?<way>ago|from (?:now|today)|later|afterwards?|after(?: that)?|earlier|before(?: that)?|previously|prior(?! to))`,
    ({ amount, unit = "", way = "" }, place) => {
      if (!/^(?:ago|from|later)|that$/.test(way) && hasComplement(place)) return undefined;
      const exact = LONGER_AMOUNT.test(place.before) ? undefined : amount;
      return counted(
        /^(?:ago|from)/.test(way) ? "now" : "story",
        exact,
        unit,
        /^(?:from|later|after)/.test(way) ? 1 : -1,
      );
    },
  ),
  form(
    `the (?<unit>day|night|week|month|year) (?<way>before|after)(?=\\s*(?:[,.;:!?)]|$)| (?:and|but) )`,
    ({ unit, way }) =>
      relativeShift(way === "before" ? "previous" : "following", unit === "night" ? "day" : (unit as Unit)),
  ),
  // in two weeks
  form(`(?<=\\bin )(?<amount>${AMOUNT}) (?<unit>${UNIT})s?(?<time>'s? time)?`, ({ amount, unit = "", time }, place) => {
    // Said of the past, or of what can be done, it is how long something took.
    const isAhead =
      time !== undefined ||
      (tenseAt(place) === "future" &&
        place.syntax.relation(place.last) !== "nmod" &&
        !/\b(?:can|could|first)\b/.test(place.before));
    return isAhead && !/^-|^\s+of\b/.test(place.after) ? counted("now", amount, unit, 1) : undefined;
  }),
  // the past three years
  form(
    `the (?<way>past|last|next|coming) (?:(?<amount>${AMOUNT}) )?(?<unit>${UNIT})s?`,
    ({ way = "", amount, unit = "" }, place) => {
      if (/^\s+(?:of|before|after)\b/.test(place.after) || (way === "last" && amount === undefined && unit === "day"))
        return undefined;
      const isAhead = way === "next" || way === "coming";
      const isPlural = /s$/i.test(place.written);
      const from = isAhead && tenseAt(place) === "past" ? "story" : "now";
      return { ...counted(from, amount ?? (isPlural ? undefined : "a"), unit, isAhead ? 1 : -1), through: true };
    },
  ),
  // by the end of the year
  form(
    `(?<=\\b(?:end|start|beginning|rest|earlier in|later in)(?: of)? )the (?<unit>week|month|quarter|year)(?! (?:of|in which|\\d))`,
    ({ unit }, place) => relativeShift(tenseAt(place) === "past" ? "that" : "this", unit as Unit),
  ),
];
