// From what a text says of a date to its place in the calendar.
import type { Expression, Named, Shift } from "./expression.js";
import { lastDay, type Period, partsOf, periodAt, periodOf, type Unit, weekdayOf } from "./periods.js";
import type { Tense } from "./tense.js";
import { ANY_YEAR, type Time } from "./time.js";

/** What a date may be counted from. */
export interface Anchors {
  /** The time of writing. */
  readonly now?: Period;
  /** The story's last date, while it is recent enough to count from. */
  readonly story?: Period;
  /** Which of them a date belongs to that does not say, such as "on 3 May". */
  readonly frame?: "now" | "story";
  /** Whether the text has spoken of the days around its writing, as news and letters do. */
  readonly isTopical: boolean;
  readonly tense: Tense;
}

/** Before an anchor or after it. `strict` ones leave out the anchor's own day or month. */
type Way = "strictly before" | "before" | "after" | "strictly after" | "nearest" | "onward";

/** A story may look back so many days at a date whose year it does not give. A later one lies ahead. */
const LOOK_BACK = 125;

/** The period of a unit that holds all of an anchor: a day has a month, but a year has none. */
function holding(unit: Unit, anchor?: Period): Period | undefined {
  const period = anchor && periodAt(unit, anchor.first);
  return period && lastDay(anchor as Period) <= lastDay(period) ? period : undefined;
}

function shifted({ from, unit, by, through }: Shift, anchors: Anchors): Time | undefined {
  const origin = holding(unit, anchors[from]);
  if (!origin || by === undefined) return undefined;
  const reached = periodAt(unit, origin.first, by);
  if (!through) return { from: reached };
  return by < 0 ? { from: reached, to: origin } : { from: origin, to: reached };
}

function withLength(from: Period | undefined, { length = 1 }: Named): Time | undefined {
  return from && { from, to: periodAt(from.unit, from.first, length - 1) };
}

/** Of some times in order, the one that lies a given way from an anchor. */
function choose(times: readonly Time[], anchor: Period, way: Way): Time | undefined {
  const [first, last] = [anchor.first, lastDay(anchor)];
  const end = ({ from, to = from }: Time): number => lastDay(to);
  if (way === "strictly before") return times.findLast((time) => end(time) < first);
  if (way === "before") return times.findLast(({ from }) => from.first <= last);
  if (way === "strictly after") return times.find(({ from }) => from.first > last);
  if (way === "nearest")
    return times.toSorted((a, b) => Math.abs(a.from.first - first) - Math.abs(b.from.first - first))[0];
  return times.find((time) => end(time) >= first - (way === "onward" ? LOOK_BACK : 0));
}

/** The anchor and the way that a pointer or else the tense gives. */
function bearing({ pointer, month, day }: Named, anchors: Anchors): [Period | undefined, Way] {
  const { now, story, frame, tense, isTopical } = anchors;
  const isPast = tense === "past" || tense === "earlier";
  if (pointer === "last" || pointer === "next") return [now, pointer === "last" ? "strictly before" : "strictly after"];
  if (pointer === "previous" || pointer === "following")
    return [story, pointer === "previous" ? "strictly before" : "strictly after"];
  if (pointer === "that") return [story, "nearest"];
  if (pointer === "this")
    return [now, isPast ? "before" : tense === "future" || month === undefined ? "after" : "nearest"];
  if (frame === "story" && (isPast || tense === "future"))
    return [story, tense === "earlier" ? "before" : month === undefined || tense === "future" ? "after" : "onward"];
  if (isPast) return [frame && now, "before"];
  if (tense === "future") return [now, month === undefined && day === undefined ? "strictly after" : "after"];
  // In the present a month may be any year's: "The fair is in May."
  if (frame !== "now" || (month !== undefined && !isTopical && (day === undefined || tense === "unknown")))
    return [undefined, "nearest"];
  return [now, month === undefined ? (tense === "present" ? "after" : "nearest") : "onward"];
}

function weekdayTime(named: Named, weekday: number, anchors: Anchors): Time | undefined {
  const inWeek = (day: number, weeks: number): Time =>
    withLength({ unit: "day", first: day - weekdayOf(day) + weekday + 7 * weeks }, named) as Time;
  const week = named.within && shifted(named.within, anchors);
  if (named.within) return week && inWeek(week.from.first, 0);
  const [anchor, way] = bearing(named, anchors);
  if (anchor?.unit !== "day") return undefined;
  if (named.pointer === "next") return inWeek(anchor.first, 1);
  return choose(
    [-1, 0, 1].map((weeks) => inWeek(anchor.first, weeks)),
    anchor,
    way,
  );
}

function dayTime(named: Named, anchors: Anchors): Time | undefined {
  const [anchor, way] = bearing(named, anchors);
  if (!anchor || !holding("month", anchor)) return undefined;
  const times = [-1, 0, 1].flatMap((months) => {
    const { year, month } = partsOf(periodAt("month", anchor.first, months).first);
    return withLength(periodOf(year, month, named.day), named) ?? [];
  });
  return choose(times, anchor, way === "onward" ? "after" : way);
}

function monthTime(named: Named, anchors: Anchors): Time | undefined {
  const inYear = (year: number): Time | undefined => withLength(periodOf(year, named.month, named.day), named);
  if (named.year !== undefined) return inYear(named.year);
  const [anchor, way] = named.within
    ? [shifted(named.within, anchors)?.from, "nearest" as const]
    : bearing(named, anchors);
  const year = anchor && holding("year", anchor) && partsOf(anchor.first).year;
  if (!anchor || year === undefined) return undefined;
  if (anchor.unit === "year" && !way.startsWith("strictly")) return inYear(year);
  const times = [-1, 0, 1].flatMap((years) => inYear(year + years) ?? []);
  // "Monday, 3 May" is in the year in which that day is a Monday.
  if (named.weekday === undefined) return choose(times, anchor, way);
  return times.find(({ from }) => weekdayOf(from.first) === named.weekday);
}

function namedTime(named: Named, anchors: Anchors): Time | undefined {
  const { year, month, day, weekday, yearOnly } = named;
  if (month === undefined) {
    if (year !== undefined) return withLength(periodOf(year), named);
    return weekday === undefined ? dayTime(named, anchors) : weekdayTime(named, weekday, anchors);
  }
  const time = monthTime(named, anchors);
  if (yearOnly) {
    const years = time && { from: periodAt("year", time.from.first), to: periodAt("year", (time.to as Period).first) };
    return year === undefined ? years : { from: periodOf(year) as Period };
  }
  if (time || year !== undefined) return time;
  const yearless = withLength(periodOf(ANY_YEAR, month, day), named);
  return yearless && { ...yearless, yearless: true };
}

/** Nothing, where there is nothing to count from or the calendar has no such day. */
export function resolve(expression: Expression, anchors: Anchors): Time | undefined {
  if (expression.kind === "fixed") return expression;
  return expression.kind === "shift" ? shifted(expression, anchors) : namedTime(expression, anchors);
}
