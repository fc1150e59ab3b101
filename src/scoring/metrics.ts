import type { HeadFrame } from "../document/analysis.js";
import type { RoleSpan } from "../document/frame-spans.js";
import { baseRole, roleGroup } from "../document/roles.js";

export const METRICS = ["conll09", "strict", "spans"] as const;
export type Metric = (typeof METRICS)[number];

/** A frame as it is scored: each role is on a head word or over a phrase, in the order of the words. */
export interface ScoredFrame {
  readonly predicate: number;
  readonly roleset: string;
  readonly arguments: readonly RoleSpan[];
}

/** One thing that is right or wrong as a whole: a role and the words that bear it. */
export interface Unit {
  readonly role: string;
  readonly place: string;
}

export interface MetricRules {
  /** Whether predicates and their senses count beside the arguments. */
  readonly countsSenses: boolean;
  sameSense(gold: string, system: string): boolean;
  units(frame: ScoredFrame): Unit[];
  /** Of the units that both frames have, those that count as right. */
  credited?(shared: readonly Unit[], gold: readonly Unit[], senseIsRight: boolean): Unit[];
}

export function onHeads({ predicate, roleset, arguments: roles }: HeadFrame): ScoredFrame {
  const spans = roles.map(({ role, head }) => ({ role, first: head, last: head }));
  return { predicate, roleset, arguments: spans.sort((a, b) => a.first - b.first) };
}

export function unitKey({ role, place }: Unit): string {
  return `${place} ${role}`;
}

function separateUnits(frame: ScoredFrame): Unit[] {
  const units = frame.arguments.map(({ role, first, last }) => ({ role, place: `${first}-${last}` }));
  return [...new Map(units.map((unit) => [unitKey(unit), unit])).values()];
}

/** Joins each `C-X` to the last `X` before it. `orphan` names the role of one that has none. */
function joinedUnits(frame: ScoredFrame, orphan: (role: string) => string): Unit[] {
  const units: { role: string; place: string }[] = [];
  for (const { role, place } of separateUnits(frame)) {
    const continues = roleGroup(role) === "continuation";
    const begun = continues ? units.findLast((unit) => unit.role === baseRole(role)) : undefined;
    if (begun) begun.place += `,${place}`;
    else units.push({ role: continues ? orphan(role) : role, place });
  }
  return units;
}

/** With exactly one dot the sense is what follows it. Digits alone compare as numbers. */
function officialSense(roleset: string): string {
  const parts = roleset.split(".");
  const sense = parts.length === 2 ? parts[1] : roleset;
  return /^\d+$/.test(sense) ? sense.replace(/^0+(?=\d)/, "") : sense;
}

const sameRoleset = (gold: string, system: string): boolean => gold === system;

export const RULES: Readonly<Record<Metric, MetricRules>> = {
  conll09: {
    countsSenses: true,
    sameSense: (gold, system) => officialSense(gold) === officialSense(system),
    units: separateUnits,
  },
  // PriMeSRL: Jindal et al. (2023).
  strict: {
    countsSenses: true,
    sameSense: sameRoleset,
    units: (frame) => joinedUnits(frame, (role) => role),
    credited(shared, gold, senseIsRight) {
      const isCore = (role: string): boolean => roleGroup(role.replace(/^(?:[CR]-)+/, "")) === "core";
      const standing = shared.filter(({ role }) => senseIsRight || !isCore(role));
      const count = (units: readonly Unit[], role: string): number => units.filter((unit) => unit.role === role).length;
      const referentIsRight = (role: string): boolean => count(standing, role) === count(gold, role);
      return standing.filter(({ role }) => roleGroup(role) !== "reference" || referentIsRight(baseRole(role)));
    },
  },
  // CoNLL-2005. A verb's particle, `C-V`, is a part of `V`, and is left out with it.
  spans: {
    countsSenses: false,
    sameSense: sameRoleset,
    units: (frame) => joinedUnits(frame, baseRole).filter(({ role }) => role !== "V"),
  },
};
