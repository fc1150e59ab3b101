// Where a text stands in time, sentence by sentence.
import type { Document } from "../../document/document.js";
import { periodOfIso } from "./iso.js";
import { lastDay, type Period, weekdayOf } from "./periods.js";
import type { Anchors } from "./resolve.js";
import type { Found } from "./scan.js";
import { tenseAt } from "./tense.js";
import type { Time } from "./time.js";

/** What the next piece of a document needs to know of those before it. Plain data. */
export interface DateMemory {
  /** The time of writing. */
  readonly now?: Period;
  /** The last date that the story has reached. */
  readonly story?: Period;
  /** How many sentences ago it was reached. */
  readonly age: number;
  /** Whether the text has spoken of the days around its writing. */
  readonly isTopical: boolean;
  /** How many sentences have been read. */
  readonly sentences: number;
}

/** After so many sentences without a date, the story may have moved on unseen. */
const OLDEST_STORY = 8;
/** So many sentences after a look at the past, news is back in its own time. */
const LONGEST_ASIDE = 2;
const YEAR = 366;
/** A date alone among the first sentences says when the text was written. */
const HEADING_SENTENCES = 4;

const gap = (one: Period, other: Period): number => Math.max(one.first - lastDay(other), other.first - lastDay(one), 0);

const isInBrackets = ({ place }: Found): boolean => /[([][^)\]]*$/.test(place.before);

/** Whether a date is that of a main event, and not part of a name or an aside: "the 1990 law", "who left in 1990". */
function isOfMainClause({ place: { syntax, first, last } }: Found): boolean {
  if (/^(?:compound|nummod|amod)/.test(syntax.relation(last)) && syntax.head(last) > last) return false;
  for (
    let word = syntax.head(first), steps = 0;
    word >= 0 && steps < syntax.tokens.length;
    word = syntax.head(word), steps++
  )
    if (/^(?:acl|appos)/.test(syntax.relation(word))) return false;
  return true;
}

export class Story {
  private state: { -readonly [Field in keyof DateMemory]: DateMemory[Field] };
  /** Whether a main clause of this sentence has had a date. */
  private isDated = false;

  constructor({ date }: Document, earlier?: DateMemory) {
    const now = date === undefined ? undefined : periodOfIso(date);
    this.state = earlier ? { ...earlier } : { now, age: 0, isTopical: false, sentences: 0 };
  }

  get memory(): DateMemory {
    return this.state;
  }

  /** The last date, however long ago it stood. */
  get last(): Period | undefined {
    return this.state.story;
  }

  nextSentence(): void {
    this.state.age++;
    this.state.sentences++;
    this.isDated = false;
  }

  anchorsFor({ place }: Found, isQuoted: () => boolean): Anchors {
    const { now, age, isTopical, story: last } = this.state;
    const story = age <= OLDEST_STORY ? last : undefined;
    const tense = tenseAt(place);
    const isElsewhen =
      last !== undefined && (now === undefined || gap(last, now) > (last.unit === "year" ? 0 : YEAR / 2));
    if (!isElsewhen) return { now, story, frame: "now", isTopical, tense };
    // Those who speak in a story of the past do not speak on the day of writing.
    if (!isTopical)
      return {
        now: isQuoted() ? undefined : now,
        story,
        frame: tense === "future" && !/\bwould\b/.test(place.before) && age > 0 ? "now" : "story",
        isTopical,
        tense,
      };
    const isWeekday = /day$/i.test(place.written);
    const frame = age > LONGEST_ASIDE || isWeekday ? "now" : last.unit === "year" && age > 0 ? undefined : "story";
    return { now, story, frame, isTopical, tense };
  }

  /** Takes note of a date, with its time if it has one. */
  tell(found: Found, time?: Time): void {
    const { expression, place } = found;
    const { state } = this;
    if (this.contradictsNow(found)) state.now = undefined;
    if (isInBrackets(found) || time?.yearless) return;
    const isAside =
      expression.kind === "shift" && (expression.through || (expression.from === "story" && (expression.by ?? 0) < 0));
    if (!time) {
      // "Years later" leaves the story at an unknown time; "the next day" within a known year does not.
      if (expression.kind === "shift" && expression.unit === "year" && !isAside) state.story = undefined;
      return;
    }
    if (this.isDateline(found, time)) state.now = time.from;
    const isNowadays = /^today/i.test(place.written) && tenseAt(place) !== "future" && tenseAt(place) !== "past";
    if (isAside || isNowadays) return;
    const isMain = isOfMainClause(found);
    if (state.now && time.from.unit === "day" && gap(time.from, state.now) <= 14) state.isTopical = true;
    if (!isMain && (this.isDated || (state.age <= LONGEST_ASIDE && state.story))) return;
    this.isDated ||= isMain;
    state.story = time.to ?? time.from;
    state.age = 0;
  }

  /** Whether a day heads the text or a diary's entry, as its whole sentence. */
  private isDateline({ expression, place }: Found, { from, to = from }: Time): boolean {
    const { now, sentences } = this.state;
    const isStated = expression.kind === "fixed" || (expression.kind === "named" && expression.year !== undefined);
    const isAlone = /^\W*(?:(?:date|sent|published|posted)\W+)?$/.test(place.before) && /^\W*$/.test(place.after);
    if (!isStated || !isAlone || from.unit !== "day" || to.first !== from.first) return false;
    // A document's own date outranks its heading, but not the entries that follow.
    return now
      ? sentences > HEADING_SENTENCES && gap(from, now) <= YEAR && /day\b/i.test(place.written)
      : sentences <= HEADING_SENTENCES;
  }

  /** "It is Tuesday", where the document's date is a Monday, shows that the text was not all made on that day. */
  private contradictsNow({ expression, place }: Found): boolean {
    const { now } = this.state;
    if (now?.unit !== "day" || expression.kind !== "named" || expression.weekday === undefined) return false;
    const isStated = /(?:\btoday(?: is|'s)|(?:^|[,.]|\b(?:so|and|well|okay|alright))\W*it(?: is|'s)(?: now)?)\s+$/.test(
      place.before,
    );
    return isStated && expression.pointer === undefined && expression.weekday !== weekdayOf(now.first);
  }
}
