// Dates in figures: years, decades, centuries and 2026-03-10.
import { type Expression, type Form, form, type Groups, type Place } from "./expression.js";
import { dayNumber, type Period, periodAt, periodOf, type Unit } from "./periods.js";
import { BELOW_HUNDRED, ERA, MONTH, monthOf, numberOf, ORDINAL, signOf } from "./words.js";

const YEAR = String.raw`(?:1\d|20)\d\d|2100`;
/** What joins a number to a sum, a code or a longer number. */
const ALONE_BEFORE = String.raw`(?<![$£€¥#§№/_@=]\s?|\d[.,:]|\d{3}\)\s|(?<![a-z\d])(?!(?:${YEAR})-)\d+-)`;
const ALONE_AFTER = String.raw`(?![%°/_]|[.,:]\d|\s*(?:percent|per cent|million|billion))`;

const NUMBERED =
  /\b(?:no|nos|number|room|suite|box|page|pages|pp?|line|section|article|rule|form|flight|route|model|version|item|ext|bill|resolution|population)\.?:?\s*$/;
const MEASURE =
  /^[\s-]*(?:[kcm]?m|ft|kg|mg|ml|lbs?|mph|rpm|[kmg]?hz|[kmg]w|[kmg]b|cc|ha|hp|sq|hrs?|hours|utc|gmt|[ap]\.?m|year-old|met(?:er|re)s?|feet|foot|miles?)\b/;
const SURE_LEAD =
  /\b(?:in|since|until|till|during|throughout|circa|c\.|ca\.|early|late|mid|year|years|fiscal|fy|born|died|b\.|d\.)[\s-]*$/;
const ANY_LEAD =
  /\b(?:from|to|by|before|after|of|for|around|about|between|and|or|through|into|than|is|was|'s|pre|post)[\s-]+$|[-(,;:[]\s*$|^\W*$/;

const fixed = (from?: Period, to?: Period): Expression | undefined => from && { kind: "fixed", from, to };
const starting = (unit: Unit, year: number): Period => periodAt(unit, dayNumber(year, 1, 1));

/** Whether a number of four figures is a year: surely, perhaps, or not. */
function yearhood(year: number, { syntax, last, before, after }: Place): "sure" | "doubtful" | undefined {
  if (NUMBERED.test(before) || MEASURE.test(after)) return undefined;
  const isRound = year % 50 === 0 || year < 1500;
  const noun = syntax.head(last);
  if (
    /^(?:nummod|compound)/.test(syntax.relation(last)) &&
    noun > last &&
    syntax.classOf(noun) !== "other" &&
    /^\s+[a-z"“]/.test(after)
  ) {
    const isPlural =
      syntax.tag(noun) === "NNS" || (syntax.classOf(noun) === "noun" && syntax.tokens[noun].xpos === undefined);
    const isDetermined = syntax
      .children(noun)
      .some((word) => word < last && /^(?:det|nmod:poss)/.test(syntax.relation(word)));
    if (isDetermined) return isPlural && isRound ? undefined : "sure";
    if (SURE_LEAD.test(before) && !(isPlural && isRound)) return "sure";
    return isPlural || isRound || /\bat\s+$/.test(before) ? undefined : "doubtful";
  }
  if (SURE_LEAD.test(before)) return "sure";
  const isLed = ANY_LEAD.test(before) || (syntax.tokens[last].xpos === undefined && syntax.child(last, "case") >= 0);
  if (isLed && !isRound) return "sure";
  return isLed || !isRound ? "doubtful" : undefined;
}

function yearAlone({ year, end }: Groups, place: Place): Expression | undefined {
  const first = Number(year);
  const kind = yearhood(first, place);
  if (kind === undefined) return undefined;
  if (end === undefined) return { kind: "named", year: first, doubtful: kind === "doubtful" };
  // 1890–91 and 1999–00 end in a year, and 2019-05 in a month.
  const lastYear = first + ((Number(end) - (first % 100) + 100) % 100);
  if (lastYear > first && (Number(end) > first % 100 || lastYear - first < 10))
    return fixed(periodOf(first), periodOf(lastYear));
  return fixed(periodOf(first, Number(end)));
}

/** Dots put the day first. With slashes it is first in some countries only, so 3/10/2026 tells no more than its year. */
function inFigures({ one, mark, other, year }: Groups): Expression | undefined {
  const [a, b] = [Number(one), Number(other)];
  const [dayFirst, monthFirst] = [periodOf(Number(year), b, a), periodOf(Number(year), a, b)];
  if (mark !== "." && a !== b && dayFirst && monthFirst) return fixed(periodOf(Number(year)));
  return fixed(dayFirst ?? monthFirst);
}

function century({ ordinal, lastOrdinal = ordinal, era }: Groups): Expression | undefined {
  const [first, last] = [ordinal, lastOrdinal].map((number) => numberOf(number) as number);
  if (signOf(era) < 0)
    return first < last ? undefined : fixed(periodOf(-100 * first), periodOf(Math.min(-1, 99 - 100 * last)));
  return first > last
    ? undefined
    : fixed(starting("century", 100 * first - 100), starting("century", 100 * last - 100));
}

export const NUMBER_FORMS: readonly Form[] = [
  form(
    String.raw`(?<![-/.])(?<year>${YEAR})(?<mark>[-/.])(?<month>\d\d?)\k<mark>(?<day>\d\d?)(?:t[\d:.]*\dz?)?(?![-/]\d)`,
    ({ year, month, day }) => fixed(periodOf(Number(year), Number(month), Number(day))),
  ),
  form(String.raw`(?<![/.])(?<one>\d\d?)(?<mark>[-/.])(?<other>\d\d?)\k<mark>(?<year>${YEAR})`, inFigures),
  form(String.raw`(?<day>\d\d?)[-/](?<month>${MONTH})[-/](?<year>${YEAR})`, ({ year, month = "", day }) =>
    fixed(periodOf(Number(year), monthOf(month), Number(day))),
  ),
  form(
    String.raw`${ALONE_BEFORE}(?<year>${YEAR})(?:[-/](?<end>\d\d))?${ALONE_AFTER}(?!-\d{3}(?!\d)|-[3-9]\d{3})`,
    yearAlone,
  ),
  // 44 BC; AD 842; 1200–400 BCE
  form(
    String.raw`(?<![\d.,])(?<year>\d\d?,\d{3}|\d{1,5})(?:\s*(?<era>${ERA})|(?=(?:\s*-\s*| (?:to|and) )\d{1,4}\s*(?<laterEra>${ERA})(?![a-z])))|(?:ad|a\.d\.)\s*(?<christian>\d{1,4})`,
    ({ year, era, laterEra, christian }, { written }) =>
      /\b(?:ad|ce)\b/.test(written)
        ? undefined
        : { kind: "named", year: (numberOf(year ?? christian) as number) * signOf(era ?? laterEra) },
  ),
  // in 866
  form(
    String.raw`(?<=\b(?:in|since|until|year|around|from|to|c\.) )(?<year>[1-9]\d\d)${ALONE_AFTER}`,
    ({ year }, { syntax, last, before, after }) => {
      if (syntax.relation(last) === "nummod" || /^-/.test(after) || MEASURE.test(after)) return undefined;
      return {
        kind: "named",
        year: Number(year),
        doubtful: true,
        pointer: /^\s*in\s+$|\byear\s+$/.test(before) ? "this" : undefined,
      };
    },
  ),
  // in nineteen eighty-four
  form(
    `(?<=\\b(?:in|since|until|of) )(?<hundreds>(?:fif|six|seven|eigh|nine)teen|twenty) (?<rest>oh ${BELOW_HUNDRED}|${BELOW_HUNDRED})`,
    ({ hundreds, rest = "" }, { syntax, last }) => {
      const [high, low] = [numberOf(hundreds), numberOf(rest.replace(/^oh\s+/, ""))] as number[];
      const isCount = (low < 10 && !rest.startsWith("oh")) || syntax.classOf(last + 1) === "noun";
      return isCount ? undefined : { kind: "named", year: 100 * high + low };
    },
  ),
  // the late 1990s
  form(String.raw`(?:the )?(?:(?:early|mid|late)[-\s]+)?(?<year>(?:1\d|20)\d0)'?s`, ({ year }) =>
    fixed(starting(Number(year) % 100 === 0 && Number(year) < 2000 ? "century" : "decade", Number(year))),
  ),
  form(String.raw`the (?:(?:early|mid|late)[-\s]+)?'?(?<tens>[3-9]0)'?s`, ({ tens }, { before }) =>
    /degrees|temperature|\b(?:highs?|lows?)\b/.test(before)
      ? undefined
      : fixed(starting("decade", 1900 + Number(tens))),
  ),
  form(
    String.raw`(?:the )?(?:(?:early|mid|late)[-\s]+)?(?<ordinal>${ORDINAL})(?:(?:\s*-\s*| (?:and|to) (?:the )?(?:(?:early|late) )?)(?<lastOrdinal>${ORDINAL}))?[-\s]+centur(?:y|ies)(?: (?<era>${ERA}))?`,
    (groups, { after }) => (/^\s+(?:fox|of|after)\b/.test(after) ? undefined : century(groups)),
  ),
];
