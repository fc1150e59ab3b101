import type { HeadFrame } from "../document/analysis.js";
import type { RoleSpan } from "../document/frame-spans.js";
import { baseRole, readRole, roleGroup } from "../document/roles.js";

export const METRICS = ["conll09", "strict", "spans"] as const;
export type Metric = (typeof METRICS)[number];

export const ALIGNMENTS = ["words", "characters"] as const;
export type Alignment = (typeof ALIGNMENTS)[number];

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
  credited?(shared: readonly Unit[], senseIsRight: boolean): Unit[];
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

/** Joins each `C-X` to the last `X` before it. One that has none is an `X`. */
function spanUnits(frame: ScoredFrame): Unit[] {
  const units: { role: string; place: string }[] = [];
  for (const { role, place } of separateUnits(frame)) {
    const continues = roleGroup(role) === "continuation";
    const begun = continues ? units.findLast((unit) => unit.role === baseRole(role)) : undefined;
    if (begun) begun.place += `,${place}`;
    else units.push({ role: continues ? baseRole(role) : role, place });
  }
  return units;
}

/**
 * Joins each `C-X` to the frame's first `X`, before or after it; one that has none is an `X`. An `R-X` takes in the
 * place of that first `X`, less its `C-` parts, and so is right only with it.
 */
function strictUnits(frame: ScoredFrame): Unit[] {
  const separate = separateUnits(frame);
  const continues = ({ role }: Unit): boolean => roleGroup(role) === "continuation";
  const units = separate
    .filter((unit) => !continues(unit))
    .map(({ role, place }) => {
      const referent = roleGroup(role) === "reference" && separate.find((unit) => unit.role === baseRole(role));
      return { role, places: [referent ? `${place}>${referent.place}` : place] };
    });
  for (const { role, place } of separate.filter(continues)) {
    const whole = units.find((unit) => unit.role === baseRole(role));
    if (whole) whole.places.push(place);
    else units.push({ role: baseRole(role), places: [place] });
  }
  return units.map(({ role, places }) => ({ role, place: places.sort().join() }));
}

/** A verb's particle, `C-V`, is a part of `V`, and is left out with it. */
const withoutVerb = (units: readonly Unit[]): Unit[] => units.filter(({ role }) => role !== "V");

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
    units: (frame) => withoutVerb(strictUnits(frame)),
    credited: (shared, senseIsRight) => shared.filter(({ role }) => senseIsRight || !readRole(role).number),
  },
  // CoNLL-2005.
  spans: {
    countsSenses: false,
    sameSense: sameRoleset,
    units: (frame) => withoutVerb(spanUnits(frame)),
  },
};
