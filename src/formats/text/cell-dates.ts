/** Which of a date's first two numbers is its day. */
export type DayOrder = "day-first" | "month-first";

const ISO_DATE = /^(\d{4})(?:-(\d\d)(?:-(\d\d)(?:[T ]\d\d:\d\d(?::\d\d(?:[.,]\d+)?)?(?:Z|[+-]\d\d(?::?\d\d)?)?)?)?)?$/;
const MONTHS = "january february march april may june july august september october november december".split(" ");
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /i;
const TIME = /(?:,? (?:at )?|T)(\d{1,2}):(\d\d)(:\d\d)?(?:[.,]\d+)? ?(?:([ap])\.?m\.?)? ?(Z|UTC|GMT|[+-]\d\d:?\d\d)?$/i;
const YEAR_LAST = /^(\d{1,2})([-/.]) ?(\d{1,2})\2 ?(\d{4}|\d\d)$/;
/** Spreadsheets count days from the last but one of 1899. */
const SERIAL_DAY = /^[2-7]\d{4}(?:[.,]\d+)?$/;

const twoDigits = (value: number): string => String(value).padStart(2, "0");

/** The day in ISO 8601, if the calendar has it. A year of two digits is one from 1969 to 2068. */
function isoDay(year: string, month: number, day: number): string | undefined {
  const full = year.length === 4 ? Number(year) : Number(year) + (Number(year) < 69 ? 2000 : 1900);
  const date = new Date(Date.UTC(full, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.toISOString().slice(0, 10) : undefined;
}

export function isIsoDate(text: string): boolean {
  const [, year, month = "1", day = "1"] = ISO_DATE.exec(text) ?? [];
  return year !== undefined && isoDay(year, Number(month), Number(day)) !== undefined;
}

const withoutTime = (cell: string): string => cell.replace(/\s+/g, " ").replace(WEEKDAY, "").replace(TIME, "");

/** The order that a cell proves, as 13/03/2026 does. With dots between the numbers, the day comes first. */
export function dayOrderOf(cell: string): DayOrder | undefined {
  const [, first, mark, second] = YEAR_LAST.exec(withoutTime(cell)) ?? [];
  if (Number(second) > 12) return "month-first";
  return Number(first) > 12 || mark === "." ? "day-first" : undefined;
}

/** The days that a text can mean: none, one, or two where the order is open. */
function daysOf(text: string, order?: DayOrder): (string | undefined)[] {
  if (SERIAL_DAY.test(text))
    return [new Date(Date.UTC(1899, 11, 30 + Number.parseInt(text, 10))).toISOString().slice(0, 10)];
  const yearFirst = /^(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})$/.exec(text) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(text);
  if (yearFirst) return [isoDay(yearFirst[1], Number(yearFirst[2]), Number(yearFirst[3]))];
  const [, first, , second, year] = YEAR_LAST.exec(text) ?? [];
  if (year) {
    const dayFirst = order === "month-first" ? undefined : isoDay(year, Number(second), Number(first));
    return [dayFirst, order === "day-first" ? undefined : isoDay(year, Number(first), Number(second))];
  }
  const parts = text
    .toLowerCase()
    .replace(/(?<=\d)(?:st|nd|rd|th)\b/, "")
    .split(/[ ,./-]+/);
  const month = MONTHS.findIndex((name) => parts.some((part) => part.length > 2 && name.startsWith(part))) + 1;
  const numbers = parts.filter((part) => /^\d+$/.test(part));
  if (month === 0 || parts.length !== numbers.length + 1) return [];
  if (numbers.length === 1 && numbers[0].length === 4) return [`${numbers[0]}-${twoDigits(month)}`];
  const [day, itsYear] = numbers[0]?.length === 4 ? numbers.toReversed() : numbers;
  return numbers.length === 2 && /^(?:\d\d){1,2}$/.test(itsYear) ? [isoDay(itsYear, month, Number(day))] : [];
}

function timeOf(cell: string): string {
  const [, hour, minute, second = "", half, zone = ""] = TIME.exec(cell.replace(/\s+/g, " ")) ?? [];
  if (hour === undefined) return "";
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hour);
  return `T${twoDigits(hours)}:${minute}${second}${zone.replace(/^[a-z]+$/i, "Z").replace(/(?<=^.\d\d)(?=\d)/, ":")}`;
}

/** Each date in ISO 8601 that a cell can mean, as people and spreadsheets write them. `order` is its column's. */
export function datesOfCell(cell: string, order?: DayOrder): string[] {
  if (isIsoDate(cell)) return [cell.replace(" ", "T")];
  const days = new Set(daysOf(withoutTime(cell), dayOrderOf(cell) ?? order));
  return [...days].flatMap((day) => (day ? [day + timeOf(cell)] : []));
}
