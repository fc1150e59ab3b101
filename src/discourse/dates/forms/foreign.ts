// Other languages' dates, as far as they state their year, and so mean the same whatever stands around them.
import type { Expression, Place } from "../expression.js";
import { periodOf } from "../periods.js";
import { type Form, form, type Groups } from "./form.js";
import { fixed } from "./numbers.js";
import { YEAR } from "./words.js";

/** Those of the multilingual model that give months names. */
const LANGUAGES = ["cs", "de", "es", "fi", "fr", "id", "it", "nl", "pt", "ro", "ru"];
/** A month alone, and beside a day, where Czech, Finnish and Russian inflect it. */
const STYLES: readonly Intl.DateTimeFormatOptions[] = [{ month: "long" }, { month: "long", day: "numeric" }];

function monthNames(language: string, style: Intl.DateTimeFormatOptions): [name: string, month: number][] {
  const format = new Intl.DateTimeFormat(language, { ...style, timeZone: "UTC" });
  return Array.from({ length: 12 }, (_, at) => {
    const words = format.format(Date.UTC(2000, at)).toLowerCase().split(/\s/);
    return [words.at(-1) as string, at + 1];
  });
}

/** From the engine's own locale data, once a text needs them. */
let months: ReadonlyMap<string, number> | undefined;

const optionalNumber = (written?: string): number | undefined => (written === undefined ? undefined : Number(written));

function inFigures({ year, month, day }: Groups): Expression | undefined {
  return fixed(periodOf(Number(year), optionalNumber(month), optionalNumber(day)));
}

function withMonthName({ year, month: name = "", day }: Groups, { syntax, last }: Place): Expression | undefined {
  // Only English words have the finer tags.
  if (syntax.tokens[last].xpos !== undefined) return undefined;
  months ??= new Map(LANGUAGES.flatMap((language) => STYLES.flatMap((style) => monthNames(language, style))));
  const month = months.get(name.toLowerCase());
  return month === undefined ? undefined : fixed(periodOf(Number(year), month, optionalNumber(day)));
}

export const FOREIGN_FORMS: readonly Form[] = [
  // 3. Mai 1932; 3 de mayo de 1932; 3 мая 1932 года
  form(
    withMonthName,
    String.raw`(?:(?<day>\d\d?)(?:\.|er|º|°)? (?:de )?)?(?<![à-žА-я])(?<month>[a-zà-žА-я]{3,12})`,
    ` (?:del? )?(?<year>${YEAR})(?: год[ау])?`,
  ),
  // 1932年5月3日; 1932년 5월 3일
  form(
    inFigures,
    String.raw`(?<year>${YEAR})\s*[年년](?![代前後后間间대간])`,
    String.raw`(?:\s*(?<month>\d\d?)\s*[月월](?:\s*(?<day>\d\d?)\s*[日号일])?)?`,
  ),
  // im Jahr 1932; в 1932 году
  form(inFigures, String.raw`(?<=\b(?:jahre?|roce|roku|vuonna|tahun|năm) )(?<year>${YEAR})`),
  form(inFigures, `(?<year>${YEAR}) год[ау]`),
  // 3 tháng 5 năm 1932; 3. 5. 1932
  form(inFigures, String.raw`(?:(?<day>\d\d?) )?tháng (?<month>\d\d?),? (?:năm )?(?<year>${YEAR})`),
  form(inFigures, String.raw`(?<day>\d\d?)\. (?<month>\d\d?)\. (?<year>${YEAR})`),
];
