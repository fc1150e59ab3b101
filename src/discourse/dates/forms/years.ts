// Which numbers are years.
import type { Expression, Place } from "../expression.js";
import { periodOf } from "../periods.js";
import { type Form, form, type Groups } from "./form.js";
import { fixed } from "./numbers.js";
import { ERA, SPOKEN_YEAR, signOf, YEAR, yearOf } from "./words.js";

/** Not part of a sum, a code, a telephone number or a longer number. */
const ALONE_BEFORE = String.raw`(?<![$£€¥#§№/_@=]\s?|\d[.,:]|\d{3}\)\s|(?<![a-z\d])(?!${YEAR}-)\d+-)`;
const ALONE_AFTER = String.raw`(?![%°/_]|[.,:]\d|-\d{3}(?!\d)|-[3-9]\d{3}|\s*(?:percent|per cent|[mb]illion))`;

const NUMBERED = new RegExp(
  String.raw`\b(?:nos?|number|room|suite|box|pages?|pp?|line|section|article|rule|form|flight|route|model|version|item|ext` +
    String.raw`|bill|resolution|population|at)\.?:?\s*$`,
);
const UNIT_OF_MEASURE = new RegExp(
  String.raw`^[\s-]*(?:[kcm]?m|ft|[km]g|ml|lbs?|mph|rpm|[kmg]?hz|[kmg][wb]|cc|ha|hp|sq|hrs?|hours|utc|gmt|[ap]\.?m` +
    String.raw`|year-old|met(?:er|re)s?|feet|foot|miles?)\b`,
);
const LEADS_TO_YEAR =
  /\b(?:in|since|until|till|during|throughout|circa|ca?\.|early|late|mid|years?|(?:it|year) (?:is|was)|fiscal|fy|born|died|[bd]\.)[\s-]*$/;
const LEADS_TO_NUMBER =
  /\b(?:from|to|by|before|after|of|for|around|about|between|and|or|through|into|than|with|pre|post)[\s-]+$/;
const AFTER_PAUSE = /[-,;:]\s*$|^\P{L}*$/u;

type Verdict = "year" | "doubtful" | undefined;

/** "The 2016 elections" and "in 1987 people left" have years; "the 2000 soldiers" and "at 1600 Mill Road" have none. */
function verdictBeforeNoun(isRound: boolean, noun: number, { syntax, last, before }: Place): Verdict {
  const isPlural = syntax.tag(noun) === "NNS" || (syntax.classOf(noun) === "noun" && !syntax.tokens[noun].xpos);
  const isDetermined = syntax
    .children(noun)
    .some((word) => word < last && /^(?:det|nmod:poss)/.test(syntax.relation(word)));
  if (isPlural && isRound) return undefined;
  if (isDetermined || LEADS_TO_YEAR.test(before)) return "year";
  return isPlural || isRound ? undefined : "doubtful";
}

function verdictOn(number: number, place: Place): Verdict {
  const { syntax, last, before, after } = place;
  if (NUMBERED.test(before) || UNIT_OF_MEASURE.test(after)) return undefined;
  const isRound = number % 50 === 0 || number < 1500;
  if (isRound && /\b(?:up|down)\s+from\s+$/.test(before)) return undefined;
  const noun = /^(?:nummod|compound)/.test(syntax.relation(last)) ? syntax.head(last) : -1;
  if (noun > last && syntax.classOf(noun) !== "other" && /^\s*[\p{L}"“]/u.test(after))
    return verdictBeforeNoun(isRound, noun, place);
  const isCited = /[([][^)\]]*$/.test(before) && /^\s*[)\];,:]/.test(after) && (number >= 1900 || /[([]$/.test(before));
  if (isCited || LEADS_TO_YEAR.test(before)) return "year";
  const hasForeignPreposition = syntax.tokens[last].xpos === undefined && syntax.child(last, "case") >= 0;
  const isLed =
    LEADS_TO_NUMBER.test(before) || AFTER_PAUSE.test(before) || /[([]$/.test(before) || hasForeignPreposition;
  if (isLed && !isRound) return "year";
  return isLed || !isRound ? "doubtful" : undefined;
}

function fourFigures(groups: Groups, place: Place): Expression | undefined {
  const [year, end] = [Number(groups.year), Number(groups.end)];
  const verdict = groups.fiscal ? "year" : verdictOn(year, place);
  if (verdict === undefined) return undefined;
  if (groups.end === undefined) return { kind: "named", year, doubtful: verdict === "doubtful" };
  // 1890–91 and 1999–00 end in a year, and 2019-05 in a month.
  const years = (end - (year % 100) + 100) % 100;
  const endsInYear = end > year % 100 || (years > 0 && years < 10);
  return endsInYear ? fixed(periodOf(year), periodOf(year + years)) : fixed(periodOf(year, end));
}

function threeFigures({ year }: Groups, { syntax, last, before, after }: Place): Expression | undefined {
  if (syntax.relation(last) === "nummod" || /^-/.test(after) || UNIT_OF_MEASURE.test(after)) return undefined;
  return { kind: "named", year: Number(year), doubtful: !/\bthe\s+year\s+$/.test(before) };
}

function withEra({ year, era, laterEra, christian = "" }: Groups, { written }: Place): Expression | undefined {
  // In lower case these are words, in English or in French.
  if (/\b(?:ad|ce)\b/.test(written)) return undefined;
  return { kind: "named", year: yearOf(year ?? christian) * signOf(era ?? laterEra) };
}

export const YEAR_FORMS: readonly Form[] = [
  // 44 BC; the first of "1200–400 BCE"; AD 842
  form(
    withEra,
    String.raw`(?<![\d.,])(?<year>\d\d?,\d{3}|\d{1,5})(?:\s*(?<era>${ERA})`,
    String.raw`|(?=(?:\s*-\s*| (?:to|and) (?:about )?)\d{1,4}\s*(?<laterEra>${ERA})(?![a-z])))`,
    String.raw`|(?:ad|a\.d\.)\s*(?<christian>\d{1,4})`,
  ),
  // 1890; 1890–91
  form(
    fourFigures,
    String.raw`${ALONE_BEFORE}(?<fiscal>fy)?(?<year>${YEAR})(?:\s?[-/]\s?(?<end>\d\d)(?! [a-z]{3,}\.? \d{4}))?${ALONE_AFTER}`,
  ),
  // in 866
  form(threeFigures, String.raw`(?<=\b(?:in|since|until|year|around|from|to|c\.) |\()(?<year>[1-9]\d\d)${ALONE_AFTER}`),
  // in nineteen eighty-four
  form(
    ({ year = "" }, { syntax, last }) =>
      syntax.classOf(last + 1) === "noun" ? undefined : { kind: "named", year: yearOf(year) },
    String.raw`(?<=\b(?:in|since|until|of) )(?<year>${SPOKEN_YEAR})`,
  ),
];
