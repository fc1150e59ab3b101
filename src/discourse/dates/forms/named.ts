// Dates that name a month, a day of the week, a season or a feast.
import type { Expression, Named, Place } from "../expression.js";
import { isHabitual } from "../tense.js";
import { type Form, form, type Groups, isInName } from "./form.js";
import { relativeShift } from "./relative.js";
import {
  ANY_WEEKDAY,
  ERA,
  MONTH,
  MONTHS,
  monthOf,
  numberOf,
  ORDINAL,
  ORDINAL_WORD,
  PART_OF_DAY,
  POINTER,
  pointerOf,
  SPOKEN_YEAR,
  signOf,
  WEEKDAY,
  weekdayNumber,
  yearOf,
} from "./words.js";

const DAY = String.raw`\d\d?(?:st|nd|rd|th)?`;
const NO_SUM = String.raw`(?<![\d$£€][.,:]?)`;
const LEADING_WEEKDAY = `(?:(?<weekday>${ANY_WEEKDAY}),? )?`;
const LEADING_POINTER = `(?:(?<pointer>${POINTER}) )?`;
const LAST_DAY = String.raw`(?:(?:\s*-\s*| (?:to|through) (?:the )?)(?<lastDay>${DAY}))?`;
const AT_PAUSE = String.raw`(?=\s*(?:[,.;:!?)]|$))`;
/** Not the count in "on 3 May, 2000 people marched". */
const YEAR_NUMBER = [
  String.raw`(?!\d\d[05]0 (?:people|[a-z]{3,}s)\b)[12]\d{3}(?![:%]|[.,]\d)`,
  String.raw`\d{3}(?=\s*(?:[,.;)](?!\d)|$))`,
  String.raw`\d{1,4}(?=\s*${ERA}(?![a-z]))`,
  SPOKEN_YEAR,
].join("|");
/** What may follow a month or a day to say its year: "1932", "44 BC", "of that year", or the lawyers' "next". */
const YEAR = `(?:${[
  String.raw`(?:,\s*| of | in | )(?<year>${YEAR_NUMBER})(?:\s*(?<era>${ERA}))?`,
  `,? (?:of |in )?(?<within>${POINTER}) year(?!')`,
  ` (?<trailing>last|next)${AT_PAUSE}`,
].join("|")})?`;

/** The first month of each, north of the equator. Only their years are told. */
const SEASONS: Readonly<Record<string, number>> = { spring: 3, summer: 6, autumn: 9, fall: 9, winter: 12 };
const FEASTS: readonly (readonly [name: RegExp, month: number, day: number])[] = [
  [/^christmas\s+eve/, 12, 24],
  [/^christmas/, 12, 25],
  [/^new.*eve$/s, 12, 31],
  [/^new/, 1, 1],
  [/^halloween/, 10, 31],
];

/** What stands before a month or a feast, and what may as well stand before a woman called May. */
const LEADS_TO_TIME =
  /\b(?:in|since|until|till|through|during|early|late|mid|(?:end|start|beginning|middle) of)[\s-]+$/;
const LEADS_TO_ANYTHING = /\b(?:on|of|at|by|for|from|to|before|after|between|and|or|around|is|was|'s)\s+$|-\s*$/;
const ALSO_A_NAME = /^(?:april|may|june|august)$/;
const ANY_ONE = /\b(?:every|each|any|a|one|some|per)\s+(?:(?:other|single|first|second|third|last)\s+)?$/;
const COUNTS_SOMETHING = /^\s*(?:%|[:.,]\d|percent|years?\b)/;

function named({ year, era, within, pointer, trailing }: Groups, fields: Omit<Named, "kind">): Named {
  return {
    kind: "named",
    year: year === undefined ? undefined : yearOf(year) * signOf(era),
    within: within === undefined ? undefined : relativeShift(within, "year"),
    pointer: pointerOf(pointer ?? trailing),
    mayBeTold: trailing !== undefined,
    ...fields,
  };
}

/** Whether "may" or "march", in lower case, is the verb that it mostly is. */
function isVerb({ syntax, first, last }: Place): boolean {
  return syntax.tokens
    .slice(first, last + 1)
    .some(({ text }, at) => /^ma(?:y|r|rch)$/.test(text) && syntax.isVerb(first + at));
}

function dayAndMonth(groups: Groups, place: Place): Expression | undefined {
  const [day, lastDay = day] = [numberOf(groups.day) as number, numberOf(groups.lastDay)];
  const isCount = groups.year === undefined && COUNTS_SOMETHING.test(place.after);
  const mayBeVerb =
    groups.year === undefined && /^\d+\s+ma(?:y|r|rch)$/.test(place.written) && !/\bon\s+$/.test(place.before);
  if (lastDay < day || day > 31 || isCount || mayBeVerb || isVerb(place)) return undefined;
  const weekday = groups.weekday === undefined ? undefined : weekdayNumber(groups.weekday);
  return named(groups, { month: monthOf(groups.month as string), day, weekday, length: lastDay - day + 1 });
}

function monthAlone(groups: Groups, place: Place): Expression | undefined {
  const { month: name = "", year, within, pointer } = groups;
  const { syntax, last, before } = place;
  const month = monthOf(name);
  if (isVerb(place)) return undefined;
  if ((year ?? within) !== undefined) return named(groups, { month });
  const isOtherWord = syntax.isVerb(last) || syntax.classOf(last) === "adjective" || !MONTHS.includes(name);
  if (isOtherWord || isInName(place)) return undefined;
  const isModifier = /\bthe\s+$/.test(before) && syntax.relation(last) === "compound";
  if ((pointer !== undefined && pointer !== "that") || isModifier || LEADS_TO_TIME.test(before))
    return named(groups, { month });
  if (pointer === undefined && !LEADS_TO_ANYTHING.test(before)) return undefined;
  return named(groups, { month, doubtful: ALSO_A_NAME.test(name) });
}

function weekdayAlone(groups: Groups, place: Place): Expression | undefined {
  const { weekday = "", pointer, leadingWeek, week = leadingWeek } = groups;
  const isCounted =
    /\b(?:the|first|second|third|fourth)\s+$/.test(place.before) && /^\s+(?:of|in|after|before)\b/.test(place.after);
  const isAnyWeek = ANY_ONE.test(place.before) || ((pointer ?? week) === undefined && isHabitual(place));
  if (isAnyWeek || isCounted || isInName(place)) return undefined;
  return named(groups, { weekday: weekdayNumber(weekday), within: week ? relativeShift(week, "week") : undefined });
}

/** Only with a year or a pointer is a season or a quarter a date. */
function partOfYear(groups: Groups, fields: Omit<Named, "kind">): Expression | undefined {
  return (groups.year ?? groups.within ?? groups.pointer) === undefined ? undefined : named(groups, fields);
}

function season(groups: Groups, { syntax, last, before }: Place): Expression | undefined {
  const isAdverbial = /^(?:obl|nmod)/.test(syntax.relation(last));
  const isOtherWord =
    syntax.isVerb(last) || syntax.relation(last) === "compound" || (groups.pointer === "that" && !isAdverbial);
  const isFinal = groups.pointer === "last" && /\b(?:the|his|her|their)\s+$/.test(before);
  if (groups.year === undefined && (isOtherWord || isFinal)) return undefined;
  return partOfYear(groups, { month: SEASONS[groups.season as string], length: 3, yearOnly: true });
}

function quarterOrHalf(groups: Groups): Expression | undefined {
  const length = groups.part === "half" ? 6 : 3;
  const month = ((numberOf(groups.number ?? groups.ordinal) as number) - 1) * length + 1;
  return month > 12 ? undefined : partOfYear(groups, { month, length });
}

function feast(groups: Groups, { syntax, last, before }: Place): Expression | undefined {
  const [, month, day] = FEASTS.find(([name]) => name.test(groups.feast as string)) as (typeof FEASTS)[number];
  const isLed =
    (groups.pointer ?? groups.year) !== undefined || LEADS_TO_TIME.test(before) || LEADS_TO_ANYTHING.test(before);
  return isLed && syntax.relation(last) !== "compound" ? named(groups, { month, day }) : undefined;
}

export const NAMED_FORMS: readonly Form[] = [
  // Friday, 3 May 1932; the third day of May
  form(
    dayAndMonth,
    `${LEADING_WEEKDAY}(?:the )?${NO_SUM}(?<day>${DAY}|${ORDINAL_WORD}(?= (?:day )?of))`,
    `${LAST_DAY}(?: day)?(?: of)? (?<month>${MONTH})${YEAR}`,
  ),
  // May 3, 1932; May the third
  form(
    dayAndMonth,
    `${LEADING_WEEKDAY}${LEADING_POINTER}(?<month>${MONTH}) (?:the )?`,
    `(?<day>${DAY}|${ORDINAL_WORD}(?! [a-z]))${LAST_DAY}${YEAR}`,
  ),
  // The first day of "on 3 and 5 May", and the last of "May 3 and 5, 1932"
  form(
    dayAndMonth,
    String.raw`(?<=\b(?:on|between) (?:the )?)(?<day>${DAY})(?= (?:and|or) (?:the )?${DAY} (?:of )?(?<month>${MONTH})(?![a-z]))`,
  ),
  form(dayAndMonth, String.raw`(?<=\b(?<month>${MONTH}) ${DAY} (?:and|or) )(?<day>${DAY})(?! [a-z]{3,}s\b)${YEAR}`),
  // May 1932; last May
  form(monthAlone, `${LEADING_POINTER}(?<month>${MONTH})${YEAR}`),
  // on the 5th; Friday the 5th
  form(
    (groups) => named(groups, { day: numberOf(groups.day) }),
    String.raw`(?:${WEEKDAY},? |(?<=\b(?:on|by|until) ))the (?<day>\d\d?(?:st|nd|rd|th))`,
    String.raw`(?:${AT_PAUSE}|(?= (?:at|and|but)\b))`,
  ),
  // last Friday; Friday of next week
  form(
    weekdayAlone,
    `(?:(?<leadingWeek>last|next|this) week,? (?:on )?|${LEADING_POINTER})`,
    `(?<weekday>${WEEKDAY})(?: ${PART_OF_DAY})?(?:,? (?:of )?(?<week>${POINTER}) week)?`,
  ),
  // next weekend; over the weekend
  form(
    (groups, place) => (isHabitual(place) ? undefined : named(groups, { weekday: 5, length: 2 })),
    String.raw`(?<pointer>${POINTER}) weekend|(?<=\b(?:over|at) )the weekend`,
  ),
  // the summer of 1921; last spring
  form(season, `${LEADING_POINTER}(?<season>${Object.keys(SEASONS).join("|")})${YEAR}`),
  // Q3 2020; the first half of last year
  form(
    quarterOrHalf,
    String.raw`(?:q(?<number>[1-4])|(?:the )?(?<ordinal>${ORDINAL})[-\s](?<part>quarter|half))${YEAR}`,
  ),
  form(feast, `${LEADING_POINTER}(?<feast>christmas(?: eve| day)?|new year'?s (?:eve|day)|halloween)${YEAR}`),
];
