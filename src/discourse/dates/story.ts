// Where a text stands in time, sentence by sentence.
import type { Document } from "../../document/document.js";
import { firstEndingAfter } from "../speakers/quotations.js";
import { type Quoted, quotedStretches } from "../speakers/quote-marks.js";
import type { Expression } from "./expression.js";
import { periodOfIso } from "./iso.js";
import { lastDay, type Period, weekdayOf } from "./periods.js";
import type { Anchors } from "./resolve.js";
import type { Found } from "./scan.js";
import { ancestorsOf, isHabitual, isOfNoun, type Tense, tenseAt } from "./tense.js";
import type { Time } from "./time.js";

/** What the next piece of a document needs to know of those before it. Plain data. */
export interface DateMemory {
  /** The time of writing. */
  readonly now?: Period;
  /** The last date that the story has reached. */
  readonly story?: Period;
  /** How many sentences ago it was reached. */
  readonly age: number;
  /** Whether that date only described something, as in "the 1990 law", and was of no main event. */
  readonly isIncidental: boolean;
  /** Whether the text has spoken of the days around its writing, as news and letters do. */
  readonly isTopical: boolean;
  /** How many sentences have been read. */
  readonly sentences: number;
}

/** After so many sentences without a date, the story may have moved on unseen. */
const OLDEST_STORY = 8;
/** So many sentences after a look at the past, news is back in its own time. */
const LONGEST_ASIDE = 2;
/** The sentences in which a text has its heading, and has not yet shown whether it is news. */
const OPENING_SENTENCES = 4;
/** In days: how near the time of writing a date is topical, and how far from it a story is of another time. */
const [TOPICAL, FAR] = [14, 183];

const DATELINE_LABEL = /^\W*(?:(?:date|sent|published|posted)\W+)?$/;
const SAYS_THE_DAY = /(?:\btoday(?: is|'s)|(?:^|[,.]|\b(?:so|and|well|okay|alright))\W*it(?: is|'s)(?: now)?)\s+$/;

const gap = (one: Period, other: Period): number => Math.max(one.first - lastDay(other), other.first - lastDay(one), 0);

const isWeekday = (expression: Expression): boolean =>
  expression.kind === "named" && expression.weekday !== undefined && expression.month === undefined;

/** Whether a date is part of a description: "the 1990 law", "a man who left in 1990". */
function isIncidental({ place: { syntax, last } }: Found): boolean {
  if (/^(?:compound|nummod|amod)/.test(syntax.relation(last)) && syntax.head(last) > last) return true;
  return ancestorsOf(syntax, syntax.head(last)).some((word) => /^(?:acl|appos)/.test(syntax.relation(word)));
}

/** Whether a date leaves the story where it was: a citation, a look back, or a "today" that means nowadays. */
function isAside({ expression, place }: Found): boolean {
  if (/[([][^)\]]*$/.test(place.before)) return true;
  if (expression.kind !== "shift") return false;
  if (expression.through || (expression.from === "story" && (expression.by ?? 0) < 0)) return true;
  return /^today/i.test(place.written) && ["present", "unknown"].includes(tenseAt(place));
}

export class Story {
  private readonly state: { -readonly [Field in keyof DateMemory]: DateMemory[Field] };
  private quotations?: readonly Quoted[];

  constructor(
    private readonly document: Document,
    earlier?: DateMemory,
  ) {
    const now = document.date === undefined ? undefined : periodOfIso(document.date);
    this.state = earlier ? { ...earlier } : { now, age: 0, isIncidental: false, isTopical: false, sentences: 0 };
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
  }

  /** What a date may count from. The end of a range is the first such date after its `opening`. */
  anchorsFor(found: Found, opening?: Time): Anchors {
    if (this.contradictsNow(found)) this.state.now = undefined;
    const { now, age, isTopical, story: last } = this.state;
    const tense = tenseAt(found.place);
    if (opening)
      return { now, story: opening.from, frame: opening.yearless ? undefined : "story", isTopical, tense: "later" };
    const anchors = {
      now,
      story: age <= OLDEST_STORY ? last : undefined,
      last,
      isTopical,
      tense,
      isOfNoun: isOfNoun(found.place),
    };
    const isElsewhen = last !== undefined && (now === undefined || gap(last, now) > (last.unit === "year" ? 0 : FAR));
    if (isHabitual(found.place)) return anchors;
    if (!isElsewhen) return { ...anchors, frame: "now" };
    // Those who speak in a story of the past do not speak on the day of writing.
    if (!isTopical && this.isQuoted(found))
      return { ...anchors, now: undefined, frame: tense === "future" ? undefined : "story" };
    return { ...anchors, frame: this.frameOf(found, last, tense) };
  }

  /** Whether a date that does not say so is of the story, which stands at another time, or of the time of writing. */
  private frameOf({ expression }: Found, last: Period, tense: Tense): Anchors["frame"] {
    const { age, isTopical, isIncidental, sentences } = this.state;
    const mayBeNews = isTopical || (sentences <= OPENING_SENTENCES && last.unit !== "day");
    if (
      (tense === "future" && age > 0 && !(expression.kind === "named" && expression.mayBeTold)) ||
      (mayBeNews && isWeekday(expression)) ||
      (isTopical && age > LONGEST_ASIDE)
    )
      return "now";
    return isIncidental || (isTopical && last.unit === "year" && age > 0) ? undefined : "story";
  }

  /** Takes note of a date, with its time if it has one. */
  tell(found: Found, time?: Time): void {
    const { state } = this;
    if (isAside(found) || time?.yearless) return;
    if (!time) {
      // "Years later" leaves the story at an unknown time; "the next day" within a known year does not.
      if (found.expression.kind === "shift" && found.expression.unit === "year") state.story = undefined;
      return;
    }
    const { from, to: reached = from } = time;
    if (this.isDateline(found, time)) state.now = from;
    if (state.now && from.unit === "day" && gap(from, state.now) <= TOPICAL) state.isTopical = true;
    const incidental = isIncidental(found);
    const looksBack = state.story && state.age <= LONGEST_ASIDE && reached.first < state.story.first;
    if (incidental && !state.isIncidental && state.story && (state.age === 0 || looksBack)) return;
    // From a day back to a bare year is mostly a glance at the background.
    const isBackground = state.story?.unit === "day" && reached.unit === "year" && lastDay(reached) < state.story.first;
    Object.assign(state, { story: reached, age: 0, isIncidental: incidental || isBackground });
  }

  private isQuoted({ start }: Found): boolean {
    this.quotations ??= quotedStretches(this.document.text);
    return this.quotations[firstEndingAfter(this.quotations, start)]?.start <= start;
  }

  /** Whether a day heads the text or a diary's entry, as its whole sentence. */
  private isDateline({ expression, place }: Found, { from, to = from }: Time): boolean {
    const { now, sentences } = this.state;
    const isStated = expression.kind === "fixed" || (expression.kind === "named" && expression.year !== undefined);
    const isAlone = DATELINE_LABEL.test(place.before) && /^\W*$/.test(place.after);
    if (!isStated || !isAlone || from.unit !== "day" || to.first !== from.first) return false;
    // A document's own date outranks its heading, but not the entries that follow.
    if (sentences <= OPENING_SENTENCES) return this.document.date === undefined;
    return (
      now !== undefined &&
      gap(from, now) <= 2 * FAR &&
      (/day\b/i.test(place.written) || this.document.date === undefined)
    );
  }

  /** "It is Tuesday", where the document's date is a Monday, shows that the text was not all made on that day. */
  private contradictsNow({ expression, place }: Found): boolean {
    const { now } = this.state;
    if (now?.unit !== "day" || expression.kind !== "named" || expression.weekday === undefined) return false;
    return SAYS_THE_DAY.test(place.before) && !expression.pointer && expression.weekday !== weekdayOf(now.first);
  }
}
