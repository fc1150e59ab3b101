import type { Mood } from "./stance.js";

/**
 * What follows for a word's clause. `yes`: it stands as the word itself does. `no`: the opposite. `granted`: it is taken
 * for granted, whatever becomes of the word. `disputed`: someone says that it is not so.
 */
export type Outcome = "yes" | "no" | "granted" | "disputed" | "forbidden" | Exclude<Mood, "fact">;

/** The outcomes when the word is affirmed and when it is negated, after Nairn, Condoravdi and Karttunen (2006). */
export const KINDS = {
  regret: ["granted", "granted"],
  discover: ["yes", "granted"],
  manage: ["yes", "no"],
  cause: ["yes", "unclear"],
  fail: ["no", "yes"],
  refuse: ["no", "unclear"],
  hesitate: ["unclear", "yes"],
  say: ["reported", "unclear"],
  disclose: ["reported", "granted"],
  think: ["reported", "disputed"],
  hear: ["reported", "granted"],
  deny: ["disputed", "reported"],
  pretend: ["disputed", "unclear"],
  seem: ["possible", "no"],
  risk: ["possible", "unclear"],
  plan: ["planned", "no"],
  promise: ["planned", "unclear"],
  want: ["wanted", "unclear"],
  try: ["wanted", "no"],
  request: ["required", "unclear"],
  oblige: ["required", "allowed"],
  undertake: ["required", "unclear"],
  expect: ["required", "forbidden"],
  allow: ["allowed", "forbidden"],
  forbid: ["forbidden", "allowed"],
  ask: ["asked", "unclear"],
  suppose: ["conditional", "conditional"],
  unknown: ["unclear", "unclear"],
} as const satisfies Record<string, readonly [affirmed: Outcome, negated: Outcome]>;

/** A way of taking a clause, named after a verb that has it. */
export type Kind = keyof typeof KINDS;

/** A table from each of the names, which have commas between them, to its kind. */
export const byName = (lists: Partial<Record<Kind, string>>): ReadonlyMap<string, Kind> =>
  new Map(
    Object.entries(lists).flatMap(([kind, list]) =>
      list.split(",").map((name): [string, Kind] => [name.trim(), kind as Kind]),
    ),
  );
