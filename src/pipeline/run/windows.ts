import type {
  AnalyseOptions,
  Analyser,
  Analysis,
  HeadFrame,
  MentionHead,
  PlacedFrame,
  Task,
} from "../../document/analysis.js";
import type { Word } from "../../document/document.js";

export interface WholeAnalysis extends Analysis {
  readonly frames: readonly PlacedFrame[];
  readonly windowed?: boolean;
}

/** The model sees the words from `start` to `end`, and answers for those from `ownStart` to `ownEnd`. */
interface Window {
  readonly start: number;
  readonly end: number;
  readonly ownStart: number;
  readonly ownEnd: number;
}

/** The share of a window that the next one sees again. */
const OVERLAP = 1 / 3;
/** The relation of a word that only the stitching attached. */
const UNSPECIFIED = "dep";

/** The end of the longest run from `start` that fits, found by doubling and halving. One word always does. */
function windowEnd(words: readonly Word[], start: number, analyser: Analyser): number {
  let fitting = start + 1;
  let over = words.length + 1;
  while (over - fitting > 1) {
    const end = Math.min(2 * fitting - start, (fitting + over) >> 1);
    if (analyser.fits(words.slice(start, end))) fitting = end;
    else over = end;
  }
  return fitting;
}

function windowsOf(words: readonly Word[], analyser: Analyser): Window[] {
  const windows: Window[] = [];
  for (let start = 0, ownStart = 0; ownStart < words.length; ) {
    let end = windowEnd(words, start, analyser);
    if (end <= ownStart) [start, end] = [ownStart, windowEnd(words, ownStart, analyser)];
    const shared = end === words.length ? 0 : Math.floor((end - start) * OVERLAP);
    const ownEnd = Math.max(end - (shared >> 1), ownStart + 1);
    windows.push({ start, end, ownStart, ownEnd });
    [start, ownStart] = [end - shared, ownEnd];
  }
  return windows;
}

function taskIn({ words, predicates }: Task, { start, end, ownStart, ownEnd }: Window): Task {
  const seen = words.slice(start, end).map((word) => {
    if (typeof word.head !== "number") return word;
    return { ...word, head: word.head >= start && word.head < end ? word.head - start : null };
  });
  const own = predicates?.filter((at) => at >= ownStart && at < ownEnd).map((at) => at - start);
  return own ? { words: seen, predicates: own } : { words: seen };
}

function shifted(frame: HeadFrame, by: number): PlacedFrame {
  return {
    ...frame,
    predicate: frame.predicate + by,
    arguments: frame.arguments.map((role) => ({ ...role, head: role.head + by })),
    boundariesFrom: by,
    steps: frame.steps?.map((step) => shifted(step, by)),
  };
}

/** Heads from several windows may have several roots and cycles. Each but the first is hung on the first. */
function joinIntoTree(words: Word[]): void {
  const rootRelation = words.find(({ head }) => head === null)?.relation ?? "root";
  const reachedFrom = new Int32Array(words.length).fill(-1);
  const tops: number[] = [];
  for (let from = 0; from < words.length; from++) {
    let at: number | null | undefined = from;
    while (typeof at === "number" && reachedFrom[at] < 0) {
      reachedFrom[at] = from;
      const head: number | null | undefined = words[at].head;
      if (head === null || (head !== undefined && reachedFrom[head] === from)) tops.push(at);
      at = head;
    }
  }
  const root = tops.find((top) => words[top].head === null) ?? tops[0];
  for (const top of tops) {
    words[top] = {
      ...words[top],
      head: top === root ? null : root,
      relation: top === root ? rootRelation : UNSPECIFIED,
    };
  }
}

function stitch(windows: readonly Window[], parts: readonly Analysis[]): WholeAnalysis {
  const words: Word[] = [];
  const frames: PlacedFrame[] = [];
  const mentions: MentionHead[] = [];
  windows.forEach(({ start, ownStart, ownEnd }, index) => {
    const isOwn = (word: number): boolean => word + start >= ownStart && word + start < ownEnd;
    for (const word of parts[index].words.slice(ownStart - start, ownEnd - start)) {
      words.push(typeof word.head === "number" ? { ...word, head: word.head + start } : word);
    }
    for (const frame of parts[index].frames) {
      if (isOwn(frame.predicate)) frames.push(shifted(frame, start));
    }
    for (const mention of parts[index].mentions ?? []) {
      if (isOwn(mention.head)) mentions.push({ ...mention, head: mention.head + start });
    }
  });
  joinIntoTree(words);
  return { words, frames, mentions, windowed: windows.length > 0 };
}

/** Analyses sentences of any length: those that do not fit the model go through it in overlapping windows. */
export async function analyseWhole(
  analyser: Analyser,
  tasks: readonly Task[],
  options: AnalyseOptions,
): Promise<WholeAnalysis[]> {
  // A sentence without words has no window, and so never reaches the model.
  const plans = tasks.map(({ words }) =>
    words.length > 0 && analyser.fits(words) ? undefined : windowsOf(words, analyser),
  );
  const parts = await analyser.analyse(
    tasks.flatMap((task, index) => plans[index]?.map((window) => taskIn(task, window)) ?? task),
    options,
  );
  let next = 0;
  return plans.map((windows) => {
    const first = next;
    next += windows?.length ?? 1;
    return windows ? stitch(windows, parts.slice(first, next)) : parts[first];
  });
}
