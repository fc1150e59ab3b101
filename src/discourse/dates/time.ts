import type { DateMention } from "../../document/document.js";
import { periodOfIso } from "./iso.js";
import { lastDay, type Period, partsOf, type Unit } from "./periods.js";

/** A period, or the stretch from one to another. */
export interface Time {
  readonly from: Period;
  readonly to?: Period;
  /** Set where the year is unknown, and `ANY_YEAR` stands for it. */
  readonly yearless?: boolean;
}

/** A leap year, so that it has every day. */
export const ANY_YEAR = 2000;

/** How many of year, month and day a unit's ends are written with. */
const FIELDS: Readonly<Record<Unit, number>> = {
  day: 3,
  week: 3,
  month: 2,
  quarter: 2,
  year: 1,
  decade: 1,
  century: 1,
};

const padded = (number: number, width: number): string => String(Math.abs(number)).padStart(width, "0");

function written(number: number, unit: Unit, yearless?: boolean): string {
  const { year, month, day } = partsOf(number);
  const first = yearless ? "-" : (year < 0 ? "-" : "") + padded(year || 1, 4);
  return [first, padded(month, 2), padded(day, 2)].slice(0, FIELDS[unit]).join("-");
}

export function valuesOf({ from, to = from, yearless }: Time): Pick<DateMention, "value" | "until"> {
  const [value, until] = [written(from.first, from.unit, yearless), written(lastDay(to), to.unit, yearless)];
  return value === until ? { value } : { value, until };
}

/** What a corrected date says. */
export function timeOf({ value = "", until = "" }: DateMention): Time | undefined {
  const from = periodOfIso(value);
  return from && { from, to: periodOfIso(until) };
}
