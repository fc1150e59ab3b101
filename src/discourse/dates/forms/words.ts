// The English words of the calendar, as parts of patterns, and their values.
import type { Pointer } from "../expression.js";

const words = (list: string): string[] => list.split(/\s+/);
const anyOf = (list: readonly string[]): string => `(?:${list.join("|")})`;

export const MONTHS = words("january february march april may june july august september october november december");
const WEEKDAYS = words("monday tuesday wednesday thursday friday saturday sunday");
const SMALL_NUMBERS = words(`one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen`);
const SMALL_ORDINALS =
  words(`first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth
  fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth`);
const TENS = words("twenty thirty forty fifty sixty seventy eighty ninety");

const VALUES: ReadonlyMap<string, number> = new Map([
  ...[SMALL_NUMBERS, SMALL_ORDINALS].flatMap((list) => list.map((word, at): [string, number] => [word, at + 1])),
  ...TENS.map((word, at): [string, number] => [word, 20 + 10 * at]),
  ...Object.entries({ a: 1, twentieth: 20, thirtieth: 30 }),
]);

export const YEAR: string = String.raw`(?:1\d{3}|20\d\d|2100)`;
export const MONTH: string = `(?:${anyOf(MONTHS)}|${anyOf([...MONTHS.map((name) => name.slice(0, 3)), "sept"])}\\.?)`;
export const WEEKDAY: string = anyOf(WEEKDAYS);
/** As it may stand before a date. */
export const ANY_WEEKDAY: string = `(?:${WEEKDAY}|(?:mon|tues?|wed|thu(?:rs?)?|fri|sat|sun)\\.?)`;
export const BELOW_HUNDRED: string = `(?:${anyOf(TENS)}(?:[-\\s]${anyOf(SMALL_NUMBERS.slice(0, 9))})?|${anyOf(SMALL_NUMBERS)})`;
export const ORDINAL_WORD: string = `(?:(?:(?:twenty|thirty)[-\\s])?${anyOf(SMALL_ORDINALS)}|twentieth|thirtieth)`;
export const ORDINAL: string = `(?:\\d\\d?(?:st|nd|rd|th)|${ORDINAL_WORD})`;
export const SPOKEN_YEAR: string = `(?:(?:fif|six|seven|eigh|nine)teen|twenty) (?:oh |(?!${anyOf(SMALL_NUMBERS.slice(0, 9))}\\b))${BELOW_HUNDRED}`;
export const PART_OF_DAY = "(?:morning|afternoon|evening|night)";
const BEFORE_CHRIST = "(?:bce?|b\\.\\s?c\\.(?:e\\.)?)";
export const ERA: string = `(?:${BEFORE_CHRIST}|ad|ce|a\\.d\\.|c\\.e\\.)`;
export const POINTER =
  "(?:last|this past|next|this coming|the coming|this|that same|that|the (?:same|previous|preceding|following|next))";

const POINTERS: Readonly<Record<string, Pointer>> = {
  ...{ last: "last", past: "last", next: "next", coming: "next", this: "this" },
  ...{ that: "that", same: "that", previous: "previous", preceding: "previous", following: "following" },
};

export function pointerOf(written?: string): Pointer | undefined {
  if (written === undefined) return undefined;
  return /^the\s+next/.test(written) ? "following" : POINTERS[words(written).at(-1) as string];
}

/** From 1. */
export const monthOf = (name: string): number => MONTHS.findIndex((month) => month.startsWith(name.slice(0, 3))) + 1;

/** From 0, Monday. */
export const weekdayNumber = (name: string): number => WEEKDAYS.findIndex((day) => day.startsWith(name.slice(0, 3)));

/** The value of "21", "21st", "twenty-one" or "twenty-first"; nothing for "a few". */
export function numberOf(written?: string): number | undefined {
  if (written === undefined) return undefined;
  if (/^\d/.test(written)) return Number.parseInt(written.replaceAll(",", ""), 10);
  const sum = written.split(/[-\s]+/).reduce((total, word) => total + (VALUES.get(word) ?? Number.NaN), 0);
  return Number.isNaN(sum) ? undefined : sum;
}

/** The value of "1984" or "nineteen eighty-four". */
export function yearOf(written: string): number {
  const [hundreds, ...rest] = words(written).filter((word) => word !== "oh");
  return (numberOf(hundreds) as number) * (rest.length > 0 ? 100 : 1) + (numberOf(rest.join(" ")) ?? 0);
}

/** A year before Christ is negative. */
export const signOf = (era: string = ""): number => (era.startsWith("b") ? -1 : 1);
