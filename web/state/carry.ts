// Corrections follow their sentence through an edit of its own words.
import { diffArrays } from "diff";
import type { Sentence } from "../../src/document/index.js";
import {
  type Anchor,
  anchorKey,
  anchorsOf,
  type Change,
  type Correction,
  inForce,
  type LooseFrame,
  loosened,
  ofKind,
  wordsAt,
} from "./corrections.js";
import { rowsOf, type Work } from "./session.js";

/** Two sentences are versions of one if they share this much of their words, in order. */
const LEAST_SHARED = 0.6;

/** Where each word that survives an edit now stands. */
type Moves = ReadonlyMap<number, number>;

/** A word that was replaced by one other, as when a slip is mended, keeps its place. `shared` leaves those out. */
function align(before: string[], after: string[]): { moves: Moves; shared: number } {
  const moves = new Map<number, number>();
  const parts = diffArrays(before, after);
  let [from, to, same] = [0, 0, 0];
  for (const [at, { added, removed, count }] of parts.entries()) {
    if (added && count === 1 && parts[at - 1]?.removed && parts[at - 1].count === 1) moves.set(from - 1, to);
    if (!added && !removed) for (let word = 0; word < count; word++, same++) moves.set(from + word, to + word);
    [from, to] = [added ? from : from + count, removed ? to : to + count];
  }
  return { moves, shared: (2 * same) / (before.length + after.length) };
}

/** The frame on the new words, with the model's roles for words that were added. Nothing if it has lost a word. */
function movedFrame(frame: LooseFrame, moves: Moves, sentence: Sentence): LooseFrame | undefined {
  const needed = frame.arguments.flatMap(({ head, range = [], otherHeads = [] }) => [head, ...range, ...otherHeads]);
  if (![frame.predicate, ...needed].every((word) => moves.has(word))) return undefined;
  const move = (word: number): number => moves.get(word) as number;
  const kept = frame.arguments.map(({ head, range, otherHeads, ...rest }) => ({
    ...rest,
    head: move(head),
    ...(range && { range: [move(range[0]), move(range[1])] as const }),
    ...(otherHeads && { otherHeads: otherHeads.map(move) }),
  }));
  const fresh = sentence.frames.find(({ predicate }) => predicate === move(frame.predicate));
  const old = new Set(moves.values());
  const added = (fresh ? loosened(sentence, fresh).arguments : []).filter(
    ({ head, range: [first, last] = [head, head] }) =>
      !old.has(head) && kept.every(({ head: own, range: [from, to] = [own, own] }) => last < from || to < first),
  );
  return { ...frame, happened: fresh?.happened, predicate: move(frame.predicate), arguments: [...kept, ...added] };
}

/** What a person said of the frames, one by one. Frames that they only accepted go back to the model. */
function frameChanges(changes: readonly Correction[]): Change[] {
  const isMarked = (frame: LooseFrame): boolean => [frame, ...frame.arguments].some(({ corrected }) => corrected);
  const edited = new Set(ofKind(changes, "frame").map(({ at }) => at));
  return ofKind(changes, "sentence").flatMap(({ words, repeat, value: frames }) =>
    frames
      .filter((frame) => isMarked(frame) && !edited.has(frame.predicate))
      .map((value): Change => ({ words, repeat, kind: "frame", at: value.predicate, value })),
  );
}

/** One new word can overturn a status, and a date's own words give its value, so those must be as they were. */
function moved(change: Change, moves: Moves, anchor: Anchor, sentence: Sentence): Change | undefined {
  const at = moves.get(change.at);
  if (at === undefined) return undefined;
  const [before, after] = [wordsAt(change), wordsAt(anchor)];
  if (change.kind === "date" && change.value) {
    const words = before.slice(change.at, change.value.last + 1);
    const value = { ...change.value, last: at + words.length - 1 };
    return words.every((word, own) => word === after[at + own]) ? { ...change, ...anchor, at, value } : undefined;
  }
  if (before[change.at] !== after[at]) return undefined;
  if (change.kind === "frame" && change.value) {
    const value = movedFrame(change.value, moves, sentence);
    return value && { ...change, ...anchor, at, value };
  }
  return change.kind === "status" && moves.size < Math.max(before.length, after.length)
    ? undefined
    : { ...change, ...anchor, at };
}

export interface Carried {
  readonly changes: readonly Change[];
  /** The edited sentences that got corrections, and the corrected ones of which something stays behind. */
  readonly carried: number;
  readonly left: number;
}

/** The corrections of `earlier` whose sentences `later` no longer has word for word, moved to what those have become. */
export function carry(all: readonly Correction[], earlier: Work, later: Work): Carried {
  const [rows, said, saidLater] = [rowsOf(later), inForce(all, earlier.session), inForce(all, later.session)];
  const [before, after] = [anchorsOf(rowsOf(earlier)), anchorsOf(rows)];
  const [had, has] = [before, after].map((anchors) => new Set(anchors.map(anchorKey)));
  const fresh = new Set([...after.keys()].filter((row) => !had.has(anchorKey(after[row]))));
  const result = { changes: [] as Change[], carried: 0, left: 0 };
  for (const anchor of before) {
    const own = said.get(anchorKey(anchor));
    if (!own || has.has(anchorKey(anchor))) continue;
    const [best] = [...fresh]
      .map((row) => ({ row, ...align(wordsAt(anchor), wordsAt(after[row])) }))
      .filter(({ shared }) => shared >= LEAST_SHARED)
      .sort((a, b) => b.shared - a.shared);
    if (best && saidLater.has(anchorKey(after[best.row]))) continue;
    const wanted = [...frameChanges(own), ...own.filter(({ kind }) => kind !== "sentence")];
    const changes = best
      ? wanted.flatMap((one) => moved(one, best.moves, after[best.row], rows[best.row].sentence) ?? [])
      : [];
    fresh.delete(best?.row);
    result.changes.push(...changes);
    if (changes.length > 0) result.carried++;
    if (changes.length < Math.max(1, wanted.length)) result.left++;
  }
  return result;
}
