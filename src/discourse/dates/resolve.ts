// From what a text says of a date to its place in the calendar.
import type { Expression, Named, Shift } from "./expression.js";
import { lastDay, type Period, partsOf, periodAt, periodOf, type Unit, weekdayOf } from "./periods.js";
import { isPast, type Tense } from "./tense.js";
import { ANY_YEAR, type Time } from "./time.js";

/** What a date may be counted from. */
export interface Anchors {
  /** The time of writing. */
  readonly now?: Period;
  /** The story's last date, while it is recent enough to count from. */
  readonly story?: Period;
  /** The same, however long ago it stood. */
  readonly last?: Period;
  /** Which of them a date belongs to that does not say, such as "on 3 May". */
  readonly frame?: "now" | "story";
  readonly isTopical: boolean;
  readonly tense: Tense;
  readonly isOfNoun?: boolean;
}

/** Before an anchor or after it. `strict` ones leave out the anchor's own day or month. */
type Way = "strictly before" | "before" | "after" | "strictly after" | "nearest" | "soon" | "onward";
type Bearing = [anchor: Period | undefined, way: Way];

/** The days by which a date may lie behind its anchor, before next year's is likelier: that of a plan, and of a story. */
const LOOK_BACK: Readonly<Partial<Record<Way, number>>> = { soon: 21, onward: 125 };

const NEAR_DAYS = 45;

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
  return times.find((time) => end(time) >= first - (LOOK_BACK[way] ?? 0));
}

/** The anchor and the way that a pointer gives. */
function pointedBearing({ pointer, month, mayBeTold }: Named, { now, story, frame, tense }: Anchors): Bearing {
  const own = mayBeTold && frame === "story" ? story : now;
  if (pointer === "last") return [own, "strictly before"];
  if (pointer === "next") return [own, "strictly after"];
  if (pointer === "previous") return [story, "strictly before"];
  if (pointer === "following") return [story, "strictly after"];
  if (pointer === "that") return [story, "nearest"];
  return [now, isPast(tense) ? "before" : tense === "future" || month === undefined ? "after" : "nearest"];
}

/** The anchor and the way that a pointer or else the tense gives. */
function bearing(named: Named, anchors: Anchors): Bearing {
  const { now, story, frame, tense, isTopical } = anchors;
  const isShort = named.month === undefined;
  if (named.pointer) return pointedBearing(named, anchors);
  if (frame === "story") {
    if (tense === "present" || tense === "unknown") return [undefined, "nearest"];
    return [story, tense === "earlier" ? "before" : isShort || tense !== "past" ? "after" : "onward"];
  }
  const anchor = frame && now;
  if (isPast(tense)) return [anchor, "before"];
  if (tense === "future" || tense === "later") return [anchor, isShort ? "strictly after" : "soon"];
  if (isShort) return [anchor, tense === "present" ? "after" : "nearest"];
  // In the present a month may be any year's: "The fair is in May."
  return [isTopical || (named.day !== undefined && tense === "present") ? anchor : undefined, "onward"];
}

function weekdayTime(named: Named, weekday: number, anchors: Anchors): Time | undefined {
  const inWeek = (day: number, weeks: number): Time =>
    withLength({ unit: "day", first: day - weekdayOf(day) + weekday + 7 * weeks }, named) as Time;
  const week = named.within && shifted(named.within, anchors);
  if (named.within) return week && inWeek(week.from.first, 0);
  const [anchor, way] = bearing(named, anchors);
  if (anchor?.unit !== "day") return undefined;
  if (named.pointer === "next") return inWeek(anchor.first, 1);
  const times = [-1, 0, 1].map((weeks) => inWeek(anchor.first, weeks));
  const { tense, isOfNoun, frame } = anchors;
  if (named.pointer || frame !== "now" || !(isOfNoun || tense === "unknown")) return choose(times, anchor, way);
  // With no verb of its own, it is the one within two days, or else the tense is all that there is to go by.
  const near = times.find(({ from }) => Math.abs(from.first - anchor.first) <= 2);
  return near ?? (tense === "present" || tense === "unknown" ? undefined : choose(times, anchor, way));
}

function dayTime(named: Named, anchors: Anchors): Time | undefined {
  const [anchor, way] = bearing(named, anchors);
  if (!anchor || !holding("month", anchor)) return undefined;
  const times = [-1, 0, 1].flatMap((months) => {
    const { year, month } = partsOf(periodAt("month", anchor.first, months).first);
    return withLength(periodOf(year, month, named.day), named) ?? [];
  });
  return choose(times, anchor, way);
}

/** A year of two figures lies at most twenty years ahead. */
function fullYear(short: number, now: Period): number {
  const latest = partsOf(now.first).year + 20;
  return latest - ((latest - short) % 100);
}

function monthTime(named: Named, anchors: Anchors): Time | undefined {
  const inYear = (year: number): Time | undefined => withLength(periodOf(year, named.month, named.day), named);
  if (named.year !== undefined) return inYear(named.year);
  if (named.shortYear !== undefined) return anchors.now && inYear(fullYear(named.shortYear, anchors.now));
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

/** Where nothing else gives its year, a day near the time of writing or near a story's last date has theirs. */
function nearby(named: Named, { now, last, story, frame, tense }: Anchors): Time | undefined {
  const isStale = frame === "story" && !story && isPast(tense);
  const anchor = isStale ? last : frame === "now" && tense === "unknown" && named.day !== undefined ? now : undefined;
  if (!anchor || !holding("month", anchor) || named.pointer || named.within || named.shortYear !== undefined)
    return undefined;
  const time = withLength(periodOf(partsOf(anchor.first).year, named.month, named.day), named);
  return time && Math.abs(time.from.first - anchor.first) <= NEAR_DAYS ? time : undefined;
}

function namedTime(named: Named, anchors: Anchors): Time | undefined {
  const { year, month, day, weekday, yearOnly } = named;
  if (month === undefined) {
    if (year !== undefined) return withLength(periodOf(year), named);
    return weekday === undefined ? dayTime(named, anchors) : weekdayTime(named, weekday, anchors);
  }
  const time = monthTime(named, anchors) ?? (year === undefined ? nearby(named, anchors) : undefined);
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
