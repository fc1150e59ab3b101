import { VOTES } from "./embedded.js";

/** How sure people are that a verb's clause is true, from -1 to 1, when the verb is affirmed, negated or under "if". */
export interface Votes {
  readonly affirmed: number;
  readonly negated: number;
  readonly supposed: number;
}

let table: Map<string, string> | undefined;

/** By `name form`, where the name is a verb's or a class's. */
export function voteTable(): Map<string, string> {
  table ??= new Map(VOTES.split("\n").map((line) => line.split("|") as [string, string]));
  return table;
}

/**
 * The mean of MegaVeridicality's votes for these verbs or classes, if it has any.
 * @param form - `that`, `to`, `object-to`, `passive-that` or `passive-to`.
 */
export function votesOf(names: readonly string[], form: string): Votes | undefined {
  const rows = names.flatMap((name) => voteTable().get(`${name} ${form}`) ?? []).map((row) => row.split(" "));
  const mean = (at: number): number => rows.reduce((sum, row) => sum + Number(row[at] ?? 0), 0) / rows.length / 10;
  return rows.length > 0 ? { affirmed: mean(0), negated: mean(1), supposed: mean(2) } : undefined;
}
