// Other languages' dates, as far as they state their year, and so mean the same whatever stands around them.
import { type Expression, type Form, form, type Groups } from "./expression.js";
import { periodOf } from "./periods.js";

/** Those of the multilingual model that give months names. */
const LANGUAGES = ["cs", "de", "es", "fi", "fr", "id", "it", "nl", "pt", "ro", "ru"];
/** A month alone, and beside a day, where Czech, Finnish and Russian inflect it. */
const STYLES: readonly Intl.DateTimeFormatOptions[] = [{ month: "long" }, { month: "long", day: "numeric" }];

let months: Map<string, number> | undefined;

/** The names come from the engine's own locale data, once a text needs them. */
function monthNamed(name: string): number | undefined {
  months ??= new Map(
    LANGUAGES.flatMap((language) =>
      STYLES.flatMap((style) => {
        const format = new Intl.DateTimeFormat(language, { ...style, timeZone: "UTC" });
        return Array.from({ length: 12 }, (_, at): [string, number] => [
          format
            .format(Date.UTC(2000, at))
            .toLowerCase()
            .replace(/^1\.?\s(?:de\s)?|\s1$/, ""),
          at + 1,
        ]);
      }),
    ),
  );
  return months.get(name.toLowerCase());
}

function dated({ year, day }: Groups, month?: number): Expression | undefined {
  const from = periodOf(Number(year), month, day === undefined ? undefined : Number(day));
  return from && { kind: "fixed", from };
}

export const FOREIGN_FORMS: readonly Form[] = [
  // 3. Mai 1932; 3 de mayo de 1932; 3 мая 1932 года
  form(
    String.raw`(?:(?<day>\d\d?)(?:\.|er|º|°)? (?:de )?)?(?<month>[a-zà-žА-я]{3,12}) (?:del? )?(?<year>[12]\d{3})(?: (?:года|году|г\.))?`,
    (groups, { syntax, last }) => {
      const month = syntax.tokens[last].xpos === undefined ? monthNamed(groups.month as string) : undefined;
      return month === undefined ? undefined : dated(groups, month);
    },
  ),
  // 1932年5月3日; 1932년 5월 3일
  form(
    String.raw`(?<year>[12]\d{3})\s*[年년](?![代前後后間间대간])(?:\s*(?<month>\d\d?)\s*[月월](?:\s*(?<day>\d\d?)\s*[日号일])?)?`,
    (groups) => dated(groups, groups.month === undefined ? undefined : Number(groups.month)),
  ),
  // ngày 3 tháng 5 năm 1932; 3. 5. 1932
  form(String.raw`(?:(?<day>\d\d?) )?tháng (?<month>\d\d?),? năm (?<year>[12]\d{3})`, (groups) =>
    dated(groups, Number(groups.month)),
  ),
  form(String.raw`(?<day>\d\d?)\. (?<month>\d\d?)\. (?<year>[12]\d{3})`, (groups) =>
    dated(groups, Number(groups.month)),
  ),
];
