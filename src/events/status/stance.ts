import type { Source, Status } from "../types.js";

/** A status before negation: a forbidden event is a negated one that is required. */
export type Mood = Exclude<Status, "denied" | "forbidden">;

/** How the text stands to a clause. Each word above the clause, and each of its own, makes a new one from the last. */
export interface Stance {
  readonly mood: Mood;
  readonly negated: boolean;
  readonly source?: Source;
  /** The words that a statement of the clause must keep to be true. */
  readonly cues: readonly number[];
  /** How far a reader believes it, from 0 to 1, where the words above it tell. */
  readonly trust?: number;
  /** Within a report: the report's stance, which is also that of what the report takes for granted. */
  readonly report?: Stance;
  /** Set where the words above it leave the model's `happened` no say. */
  readonly isSettled?: boolean;
}

/** A cue that no statement can keep, such as a question mark or a quotation's marks. */
export const OUTSIDE = -1;

/** Every other stance is made from this one. It has every field, since objects of one shape are copied faster. */
export const FACT: Stance = {
  mood: "fact",
  negated: false,
  source: undefined,
  cues: [],
  trust: undefined,
  report: undefined,
  isSettled: false,
};

export const isDuty = (mood: Mood): boolean => mood === "required" || mood === "allowed";
export const isFact = ({ mood, negated }: Stance): boolean => mood === "fact" && !negated;

export function statusOf({ mood, negated }: Stance): Status {
  if (!negated || mood === "allowed" || mood === "asked" || mood === "unclear") return mood;
  return mood === "required" ? "forbidden" : "denied";
}

/** The same, with one more word that a statement must keep. */
export const cued = (stance: Stance, cue: number): Stance => ({ ...stance, cues: [...stance.cues, cue] });

export const inMood = (stance: Stance, mood: Mood, cue: number): Stance => ({
  ...stance,
  mood,
  cues: [...stance.cues, cue],
});

export const negate = (stance: Stance, cue: number): Stance => ({
  ...stance,
  negated: !stance.negated,
  trust: undefined,
  cues: [...stance.cues, cue],
});

/** The opposite, by a word such as "fail" or "deny", which the model does not see through. */
export const ruledOut = (stance: Stance, cue: number): Stance => ({ ...negate(stance, cue), trust: 0.1 });

/** A mood in place of whatever was said above, a denial included. */
export const turned = (stance: Stance, mood: Mood, cue: number): Stance => ({
  ...stance,
  mood,
  negated: false,
  cues: [...stance.cues, cue],
  trust: undefined,
});

/** How far a report is believed where no votes tell. */
const USUAL_TRUST = 0.8;

/** What someone says or thinks. Without a source of its own, it keeps the one above. */
export function reported(stance: Stance, cue: number, source?: Source, trust: number = USUAL_TRUST): Stance {
  const cues = [...stance.cues, cue];
  const report: Stance = { ...FACT, mood: "reported", source: source ?? stance.source, cues, trust };
  return { ...report, report };
}

/** The stance that a person has given. Where it overrules the text's words, no statement in them holds but that of a fact. */
export function corrected(stance: Stance, status: Status, ground: Stance): Stance {
  if (status === statusOf(stance)) return { ...stance, isSettled: true };
  const negated = status === "denied" || status === "forbidden";
  const mood = status === "denied" ? "fact" : status === "forbidden" ? "required" : status;
  if (status === "fact") return { ...ground, cues: stance.negated ? [OUTSIDE] : [], isSettled: true };
  return { ...FACT, mood, negated, source: stance.source, cues: [OUTSIDE], isSettled: true };
}

const UNDER_HALF = 0.49;
const MOST_WHEN_NEGATED = 0.25;

/** For each status: `happened` where the model gives none, and the least and the most that it can be. */
const HAPPENED: Readonly<Record<Status, readonly [usual: number, least: number, most: number]>> = {
  fact: [0.92, 0.75, 1],
  denied: [0.1, 0, MOST_WHEN_NEGATED],
  reported: [0.9, 0, 1],
  possible: [0.45, 0, 0.9],
  planned: [0.25, 0, UNDER_HALF],
  wanted: [0.35, 0, UNDER_HALF],
  required: [0.25, 0, UNDER_HALF],
  allowed: [0.35, 0, UNDER_HALF],
  forbidden: [0.1, 0, MOST_WHEN_NEGATED],
  conditional: [0.4, 0, UNDER_HALF],
  asked: [0.45, 0, UNDER_HALF],
  unclear: [0.6, 0, 1],
};

/** The share of `happened` that the votes on the word above give. The model, which sees the context, gives the rest. */
const WEIGHT_OF_TRUST = 0.6;
/** The model already knows that what is planned, wanted or ordered has not happened. */
const WEIGHT_FOR_WHAT_LIES_AHEAD = 0.2;

/** The model's judgement, drawn towards the stance's trust and held within what its status allows. */
export function happenedOf(stance: Stance, judged: number | undefined): number {
  const { trust, negated } = stance;
  const [usual, least, most] = HAPPENED[statusOf(stance)];
  const own = judged ?? usual;
  const weight = most === UNDER_HALF ? WEIGHT_FOR_WHAT_LIES_AHEAD : WEIGHT_OF_TRUST;
  const mixed = trust === undefined ? own : own + weight * (trust - own);
  return Math.round(Math.min(Math.max(mixed, least), negated ? MOST_WHEN_NEGATED : most) * 1e4) / 1e4;
}
