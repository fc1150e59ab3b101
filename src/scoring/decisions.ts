import type { ScoredFrame } from "./metrics.js";

/** The label of a word that bears no role, and of one that is no predicate. */
export const NULL_LABEL = "Null";

/** What gold and two systems say of one predicate's sense, or of one word's or phrase's role under it. */
export interface Decision {
  readonly predicate: number;
  /** The first and last token that would bear the role; absent for the sense. */
  readonly words?: readonly [first: number, last: number];
  readonly gold: string;
  readonly a: string;
  readonly b: string;
}

/** Counts by gold's label and then by a system's. Zeros are left out. */
export type Matrix = Readonly<Record<string, Readonly<Record<string, number>>>>;

/** Lyu et al. (2019), figure 2, over all roles. */
export interface Matrices {
  readonly confusionA: Matrix;
  readonly confusionB: Matrix;
  /** A's errors that B does not make, by gold's label and A's. */
  readonly corrected: Matrix;
  /** B's errors that A does not make, by gold's label and B's. */
  readonly introduced: Matrix;
}

/** Every sense and role that any of the three gives in a sentence, in the order of predicates and words. */
export function decisions(sides: readonly (readonly ScoredFrame[])[]): Decision[] {
  const found = new Map<string, { predicate: number; words?: [number, number]; labels: Set<string>[] }>();
  const note = (side: number, label: string, predicate: number, words?: [number, number]): void => {
    const key = `${predicate} ${words}`;
    const decision = found.get(key) ?? { predicate, words, labels: sides.map(() => new Set<string>()) };
    found.set(key, decision);
    decision.labels[side].add(label);
  };
  for (const [side, frames] of sides.entries()) {
    for (const frame of frames) {
      note(side, frame.roleset || "?", frame.predicate);
      for (const { role, first, last } of frame.arguments) note(side, role, frame.predicate, [first, last]);
    }
  }
  return [...found.values()]
    .sort((x, y) => x.predicate - y.predicate || (x.words?.[0] ?? -1) - (y.words?.[0] ?? -1))
    .map(({ predicate, words, labels }) => {
      const [gold, a, b] = labels.map((own) => [...own].sort().join("|") || NULL_LABEL);
      return { predicate, ...(words && { words }), gold, a, b };
    });
}

export class MatrixCounter {
  private readonly rows = new Map<string, Map<string, number>>();

  /** Words that neither side gives a role are not counted. */
  add(gold: string, system: string): void {
    if (gold === NULL_LABEL && system === NULL_LABEL) return;
    const row = this.rows.get(gold) ?? new Map<string, number>();
    this.rows.set(gold, row.set(system, (row.get(system) ?? 0) + 1));
  }

  matrix(): Matrix {
    return Object.fromEntries([...this.rows].map(([gold, row]) => [gold, Object.fromEntries(row)]));
  }
}
