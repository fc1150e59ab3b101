// Dates that name a month, a day of the week, a season or a feast.
import { type Expression, type Form, form, type Groups, type Named, type Place } from "./expression.js";
import { isInName } from "./names.js";
import { relativeShift } from "./relative-forms.js";
import {
  ANY_WEEKDAY,
  ERA,
  FULL_MONTH,
  MONTH,
  monthOf,
  numberOf,
  ORDINAL,
  ORDINAL_WORD,
  PART_OF_DAY,
  POINTER,
  pointerOf,
  signOf,
  WEEKDAY,
  weekdayNumber,
} from "./words.js";

const DAY = String.raw`\d\d?(?:st|nd|rd|th)?`;
const LEADING_WEEKDAY = `(?:(?<weekday>${ANY_WEEKDAY}),? )?`;
const LAST_DAY = String.raw`(?:(?:\s*-\s*| (?:to|through) (?:the )?)(?<lastDay>${DAY}))?`;
/** What may follow a month or a day to say its year: "1932", "44 BC", "of that year", or the lawyers' "next". */
const YEAR = `(?:${[
  String.raw`(?:,\s*| of | )(?<year>\d{3,4}(?![:%]|[.,]\d)|\d\d?(?=\s*${ERA}))(?:\s*(?<era>${ERA}))?`,
  `,? (?:of |in )?(?<within>${POINTER}) year(?!')`,
  String.raw` (?<trailing>last|next)(?=\s*(?:[,.;:)]|$))`,
].join("|")})?`;
const LEADING_POINTER = `(?:(?<pointer>${POINTER}) )?`;

/** The first month of each, north of the equator. Only the year is told, so winter, which has two, is left vague. */
const SEASONS: Readonly<Record<string, number>> = { spring: 3, summer: 6, autumn: 9, fall: 9, winter: 12 };
const FEASTS: readonly (readonly [name: RegExp, month: number, day: number])[] = [
  [/^christmas\s+eve/, 12, 24],
  [/^christmas/, 12, 25],
  [/^new.*eve$/s, 12, 31],
  [/^new/, 1, 1],
  [/^halloween/, 10, 31],
];

/** What leads up to a month or a feast that stands alone. */
const LEADS_TO_DATE =
  /\b(?:in|on|of|at|by|for|from|to|since|until|till|through|during|before|after|between|and|or|early|late|mid|around|is|was|'s)[\s-]+$|-\s*$/;
const HABIT = /\b(?:every|each|any|a|one|some|per)\s+(?:(?:other|single|first|second|third|last)\s+)?$/;

function named({ year, era, within, pointer, trailing }: Groups, fields: Omit<Named, "kind">): Named {
  return {
    kind: "named",
    year: year === undefined ? undefined : Number(year) * signOf(era),
    within: within === undefined ? undefined : relativeShift(within, "year"),
    pointer: pointerOf(pointer ?? trailing),
    ...fields,
  };
}

/** Whether the word at an end of the match is a verb or a modal, as "may" and "march" mostly are. */
function isVerb({ syntax, first, last, written }: Place): boolean {
  if (!/\b(?:may|march|mar)\b/.test(written)) return false;
  return (
    syntax.tokens.slice(first, last + 1).some((token, at) => /^ma/.test(token.text) && syntax.isVerb(first + at)) ||
    !/\d{4}|\d[a-z]/.test(written)
  );
}

function dayAndMonth(groups: Groups, place: Place): Expression | undefined {
  const [day, lastDay = day] = [numberOf(groups.day) as number, numberOf(groups.lastDay)];
  const isCount = groups.year === undefined && /^\s*(?:%|:\d|[.,]\d|percent|years?\b)/.test(place.after);
  if (lastDay < day || isCount || isVerb(place)) return undefined;
  const weekday = groups.weekday === undefined ? undefined : weekdayNumber(groups.weekday);
  return named(groups, { month: monthOf(groups.month as string), day, weekday, length: lastDay - day + 1 });
}

function monthAlone(groups: Groups, place: Place): Expression | undefined {
  const { month = "", year, within, pointer } = groups;
  const { syntax, last, before, after } = place;
  if (isVerb(place)) return undefined;
  if (year === undefined && within === undefined) {
    const isLed =
      pointer !== undefined ||
      LEADS_TO_DATE.test(before) ||
      (/\bthe\s+$/.test(before) && syntax.relation(last) === "compound");
    if (!isLed || !new RegExp(FULL_MONTH).test(month) || syntax.isVerb(last) || isInName(place)) return undefined;
    // These months are also people, to whom things are given and whose doings are told.
    const mayBePerson = /^(?:april|may|june|august)/.test(month);
    const isSaidOfPerson = /\b(?:to|for|by|and|or|of|at|on|is|was|'s|that)\s+$/.test(before) || /^'s/.test(after);
    const isDoer = /^(?:nsubj|obj|iobj)/.test(syntax.relation(last));
    if (mayBePerson && (isDoer ? pointer === undefined || pointer === "that" : isSaidOfPerson && pointer === undefined))
      return named(groups, { month: monthOf(month), doubtful: true });
  }
  return named(groups, { month: monthOf(month) });
}

function weekdayAlone(groups: Groups, place: Place): Expression | undefined {
  const { weekday = "", week, leadingWeek } = groups;
  const isCounted =
    /\b(?:the|first|second|third|fourth)\s+$/.test(place.before) && /^\s+(?:of|in|after|before)\b/.test(place.after);
  if (HABIT.test(place.before) || isCounted || isInName(place)) return undefined;
  const within = week ?? leadingWeek;
  return named(groups, { weekday: weekdayNumber(weekday), within: within ? relativeShift(within, "week") : undefined });
}

/** Only with a year or a pointer is a season or a quarter a date. */
function partOfYear(groups: Groups, fields: Omit<Named, "kind">): Expression | undefined {
  return (groups.year ?? groups.within ?? groups.pointer) === undefined ? undefined : named(groups, fields);
}

export const NAMED_FORMS: readonly Form[] = [
  // Friday, 3 May 1932; the third day of May
  form(
    `${LEADING_WEEKDAY}(?:the )?(?<![\\d$£€][.,:]?)(?<day>${DAY}|${ORDINAL_WORD}(?= (?:day )?of))${LAST_DAY}(?: day)?(?: of)? (?<month>${MONTH})${YEAR}`,
    dayAndMonth,
  ),
  // May 3, 1932; May the third
  form(
    `${LEADING_WEEKDAY}${LEADING_POINTER}(?<month>${MONTH}) (?:the )?(?<day>${DAY}|${ORDINAL_WORD}(?! [a-z]))${LAST_DAY}${YEAR}`,
    dayAndMonth,
  ),
  // May 1932; last May
  form(`${LEADING_POINTER}(?<month>${MONTH})${YEAR}`, monthAlone),
  // on the 5th; Friday the 5th
  form(
    String.raw`(?:(?<weekday>${WEEKDAY}),? |(?<=\b(?:on|by|until) ))the (?<day>\d\d?(?:st|nd|rd|th))(?=\s*(?:[,.;!?]|$)| (?:at|and|but|to)\b)`,
    (groups) => named(groups, { day: numberOf(groups.day) }),
  ),
  // last Friday; Friday of next week
  form(
    `(?:(?<leadingWeek>last|next|this) week,? (?:on )?|${LEADING_POINTER})(?<weekday>${WEEKDAY})(?: ${PART_OF_DAY})?(?:,? (?:of )?(?<week>${POINTER}) week)?`,
    weekdayAlone,
  ),
  form(`(?<pointer>${POINTER}) weekend|(?<=\\b(?:over|at) )the weekend`, (groups) =>
    named(groups, { weekday: 5, length: 2 }),
  ),
  // the summer of 1921; last spring
  form(
    `${LEADING_POINTER}(?<season>spring|summer|autumn|fall|winter)${YEAR}`,
    (groups, { syntax, first, last, before }) => {
      const isOtherWord =
        groups.year === undefined &&
        (syntax.isVerb(last) ||
          (/^that/.test(groups.pointer ?? "") && !/^(?:obl|nmod)/.test(syntax.relation(first + 1))));
      if (isOtherWord || (groups.pointer === "last" && /\b(?:the|his|her|their)\s+$/.test(before))) return undefined;
      return partOfYear(groups, { month: SEASONS[groups.season as string], length: 3, yearOnly: true });
    },
  ),
  // Q3 2020; the third quarter of last year
  form(`(?:q(?<number>[1-4])|(?:the )?(?<ordinal>${ORDINAL})[-\\s](?<part>quarter|half))${YEAR}`, (groups) => {
    const length = groups.part === "half" ? 6 : 3;
    const month = ((numberOf(groups.number ?? groups.ordinal) as number) - 1) * length + 1;
    return month > 12 ? undefined : partOfYear(groups, { month, length });
  }),
  form(
    `${LEADING_POINTER}(?<feast>christmas(?: eve| day)?|new year'?s (?:eve|day)|halloween)${YEAR}`,
    (groups, place) => {
      const [, month, day] = FEASTS.find(([name]) => name.test(groups.feast as string)) as (typeof FEASTS)[number];
      const isLed = (groups.pointer ?? groups.year) !== undefined || LEADS_TO_DATE.test(place.before);
      return isLed && place.syntax.relation(place.last) !== "compound" ? named(groups, { month, day }) : undefined;
    },
  ),
];
