// Dates that stand together, as a range or in a list, and what each learns from the other.
import type { Named } from "./expression.js";
import type { Found } from "./scan.js";
import { tenseAt } from "./tense.js";

/** Years in a list are so near each other. */
export const NEAR_YEARS = 120;

const ROUGHLY = /\s*\b(?:ca?\.|about|around|early|late|mid-?|the)$/;
/** In "moved from Monday to Friday" there is no stretch. */
const MOVED_FROM = /\b(?:mov|chang|postpon|push|shift|reschedul|brought|delay)\w*\b.*\bfrom\s+$/s;

export function jointOf(text: string, one: Found, other: Found): "range" | "list" | undefined {
  const between = text.slice(one.end, other.start).trim().toLowerCase().replace(ROUGHLY, "");
  const { before } = one.place;
  if (/^(?:[-‐-―−]|--|through|thru|until|till)$/.test(between)) return "range";
  if (between === "to") return MOVED_FROM.test(before) ? "list" : "range";
  if (between === "and" && /\bbetween\s+(?:\w+\s+)?$/.test(before)) return "range";
  return /^(?:,|,?\s*(?:and|or))$/.test(between) ? "list" : undefined;
}

/** In "from March to May 2011" the first date has the last one's year, and neither is a woman's name. */
function joinedMonths(own: Named, next: Named): [Named, Named] {
  const wraps = (own.month as number) > (next.month as number);
  const year = next.year === undefined ? undefined : next.year - (wraps ? 1 : 0);
  const hasYear = own.year !== undefined || own.pointer || own.within;
  const shared = hasYear ? {} : { year, within: wraps ? undefined : next.within };
  const doubtful =
    own.doubtful && next.doubtful && own.year === undefined && (own.month as number) >= (next.month as number);
  return [
    { ...own, ...shared, doubtful },
    { ...next, doubtful },
  ];
}

/** Beside a year, a number near it is one too. */
function joinedYears(own: Named, next: Named): [Named, Named] {
  if (Math.abs((own.year as number) - (next.year as number)) > NEAR_YEARS) return [own, next];
  const doubtful = own.doubtful && next.doubtful && (own.year as number) < 1900;
  return [
    { ...own, doubtful },
    { ...next, doubtful },
  ];
}

const isYear = ({ year, month }: Named): boolean => year !== undefined && month === undefined;
const isBareWeekday = ({ weekday, month, pointer }: Named): boolean => weekday !== undefined && !month && !pointer;

/** A sentence's dates once each has learnt from its neighbours. "Open from Monday to Friday" has none. */
export function joined(text: string, found: readonly Found[]): Found[] {
  const all = [...found];
  const dropped = new Set<number>();
  for (let at = all.length - 2; at >= 0; at--) {
    const [own, next] = [all[at].expression, all[at + 1].expression];
    const joint = jointOf(text, all[at], all[at + 1]);
    if (own.kind !== "named" || next.kind !== "named" || !joint) continue;
    const isEveryWeek = joint === "range" && ["present", "unknown"].includes(tenseAt(all[at].place));
    if (isBareWeekday(own) && isBareWeekday(next) && isEveryWeek) dropped.add(at).add(at + 1);
    const pair =
      own.month && next.month
        ? joinedMonths(own, next)
        : isYear(own) && isYear(next)
          ? joinedYears(own, next)
          : [own, next];
    all[at] = { ...all[at], expression: pair[0] };
    all[at + 1] = { ...all[at + 1], expression: pair[1] };
  }
  return all.filter((_, at) => !dropped.has(at));
}
