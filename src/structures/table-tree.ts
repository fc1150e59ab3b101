import { Table } from "./table.js";
import type { Workspace } from "./workspace.js";

/** What an edge sees of the input: its kind, then ever finer features. */
export type EdgeContext = readonly string[];
/** A table's key is a context, with its parts joined. */
export type TableShape = readonly [key: string, rows: number, columns: number];

export const KEY_JOINER = "\t";

/** How many edges have each context or a finer one, for those with at least `least`. The coarser come first. */
export function frequentKeys(contexts: Iterable<EdgeContext>, least: number): Map<string, number> {
  const counts = new Map<string, number>();
  for (const context of contexts) {
    for (let depth = 2; depth <= context.length; depth++) {
      const key = context.slice(0, depth).join(KEY_JOINER);
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
  }
  return new Map([...counts].filter(([, count]) => count >= least));
}

/**
 * Edge potentials that see the input (Frazee 2008, eq. 4). An edge scores a pair of states by the sum of the weights
 * of its kind and of each of its features that has a table.
 */
export class TableTree {
  readonly tables: readonly Table[];
  readonly weightCount: number;
  private readonly byKey: ReadonlyMap<string, Table>;
  private readonly parents: readonly (Table | undefined)[];

  /** A key stands after the one that it refines. */
  constructor(space: Workspace, shapes: readonly TableShape[]) {
    this.tables = shapes.map(([, rows, columns]) => new Table(space, rows, columns));
    this.weightCount = this.tables.reduce((count, { weights }) => count + weights.length, 0);
    this.byKey = new Map(shapes.map(([key], index) => [key, this.tables[index]]));
    this.parents = shapes.map(([key]) => this.byKey.get(key.split(KEY_JOINER).slice(0, -1).join(KEY_JOINER)));
  }

  /** The table of the finest part of the context that has one. Its kind must. */
  find(context: EdgeContext): Table {
    return this.byKey.get(context.join(KEY_JOINER)) ?? this.find(context.slice(0, -1));
  }

  /** `weights` holds each table's own, in turn. */
  setWeights(weights: Float32Array): void {
    let offset = 0;
    for (const [index, table] of this.tables.entries()) {
      const [own, inherited] = [weights.slice(offset, offset + table.weights.length), this.parents[index]?.weights];
      for (let cell = 0; inherited && cell < own.length; cell++) own[cell] += inherited[cell];
      table.setWeights(own);
      offset += own.length;
    }
  }

  /** Writes each weight's count since the last call, which includes those of the tables that refine its own. */
  takeCounts(out: Float32Array): void {
    let offset = this.weightCount;
    for (let index = this.tables.length - 1; index >= 0; index--) {
      const [counts, inherited] = [this.tables[index].takeCounts(), this.parents[index]?.counts];
      for (let cell = 0; inherited && cell < counts.length; cell++) inherited[cell] += counts[cell];
      offset -= counts.length;
      out.set(counts, offset);
    }
  }
}
