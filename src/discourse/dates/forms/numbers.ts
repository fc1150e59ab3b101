// Days in figures, decades and centuries.
import type { Expression, Place } from "../expression.js";
import { dayNumber, type Period, periodAt, periodOf, type Unit } from "../periods.js";
import { ANY_YEAR } from "../time.js";
import { type Form, form, type Groups } from "./form.js";
import { ERA, MONTH, monthOf, numberOf, ORDINAL, signOf, YEAR } from "./words.js";

const PART = String.raw`(?:(?:early|mid|late)[-\s]+)?`;

export const fixed = (from?: Period, to?: Period): Expression | undefined => from && { kind: "fixed", from, to };

const starting = (unit: Unit, year: number): Period => periodAt(unit, dayNumber(year, 1, 1));

function dayInFigures({ year, month = "", day }: Groups): Expression | undefined {
  return fixed(periodOf(Number(year), /^\d/.test(month) ? Number(month) : monthOf(month), Number(day)));
}

/** Dots put the day first. With slashes it is first in some countries only, so 3/10/2026 tells no more than its year. */
function yearLast({ one, mark, other, year }: Groups, { before }: Place): Expression | undefined {
  if (/\b(?:version|v\.?)\s*$/.test(before)) return undefined;
  const [a, b] = [Number(one), Number(other)];
  const [dayFirst, monthFirst] = [periodOf(Number(year), b, a), periodOf(Number(year), a, b)];
  const isAmbiguous = mark !== "." && a !== b && dayFirst && monthFirst;
  return fixed(isAmbiguous ? periodOf(Number(year)) : (dayFirst ?? monthFirst));
}

/** 3/14/26 and "on 14/3", where the figures tell which is the day. */
function withoutCentury({ one, other, year }: Groups, { before }: Place): Expression | undefined {
  const [month, day] = [Number(one), Number(other)].sort((a, b) => a - b);
  const isDate = periodOf(ANY_YEAR, month, day) && (year !== undefined || /\b(?:on|by|until|due)\s+$/.test(before));
  if (!isDate || (day <= 12 && day !== month)) return undefined;
  return { kind: "named", month, day, shortYear: year === undefined ? undefined : Number(year) };
}

/** "The 1800s" are a century, and "the 2000s" a decade. */
function decade({ year, tens }: Groups, { before }: Place): Expression | undefined {
  const first = year === undefined ? 1900 + Number(tens) : Number(year);
  if (year === undefined && /degrees|temperature|\b(?:highs?|lows?|aged?)\b/.test(before)) return undefined;
  return fixed(starting(first % 100 === 0 && first < 2000 ? "century" : "decade", first));
}

function century({ ordinal, lastOrdinal = ordinal, era }: Groups, { after }: Place): Expression | undefined {
  const [first, last] = [ordinal, lastOrdinal].map((number) => numberOf(number) as number);
  if (/^\s+(?:of|after)\b/.test(after) || (last - first) * signOf(era) < 0) return undefined;
  if (signOf(era) < 0) return fixed(periodOf(-100 * first), periodOf(99 - 100 * last));
  return fixed(starting("century", 100 * first - 100), starting("century", 100 * last - 100));
}

export const NUMBER_FORMS: readonly Form[] = [
  // 2026-03-10T09:30
  form(
    dayInFigures,
    String.raw`(?<![/.])(?<year>${YEAR})(?<mark>[-/.])(?<month>\d\d?)\k<mark>(?<day>\d\d?)`,
    String.raw`(?:t[\d:.]*\dz?|(?![-/]\d))`,
  ),
  // 10-Mar-2026; 10/03/2026
  form(dayInFigures, String.raw`(?<day>\d\d?)[-/](?<month>${MONTH})[-/](?<year>${YEAR})`),
  form(yearLast, String.raw`(?<![/.])(?<one>\d\d?)(?<mark>[-/.])(?<other>\d\d?)\k<mark>(?<year>${YEAR})`),
  form(withoutCentury, String.raw`(?<!/)(?<one>\d\d?)/(?<other>\d\d?)(?:/(?<year>\d\d))?(?!/| of)`),
  // the late 1990s; the '90s
  form(decade, String.raw`(?:(?:the )?${PART}(?<year>(?:1\d|20)\d0)|the ${PART}'?(?<tens>[3-9]0))'?s`),
  // the 18th and 19th centuries
  form(
    century,
    `(?:the )?${PART}(?<ordinal>${ORDINAL})`,
    String.raw`(?:(?:\s*-\s*| (?:and|to) (?:the )?${PART})(?<lastOrdinal>${ORDINAL}))?`,
    String.raw`[-\s]+centur(?:y|ies)(?: (?<era>${ERA}))?`,
  ),
];
