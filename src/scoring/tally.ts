import { ROLE_GROUPS, roleGroup } from "../document/roles.js";
import { type Metric, type MetricRules, RULES, type ScoredFrame, type Unit, unitKey } from "./metrics.js";
import { type Counts, measure, percentage, rounded, type Scores, sumCounts } from "./scores.js";
import { countViolations } from "./violations.js";

/** One sentence's share of the labelled and the argument score. */
export interface SentenceCounts {
  readonly labeled: Counts;
  readonly arguments: Counts;
}

/** A place matches as many times as the shorter side has labels there. */
function sharedPlaces(gold: readonly Unit[], system: readonly Unit[]): number {
  const left = new Map<string, number>();
  for (const { place } of gold) left.set(place, (left.get(place) ?? 0) + 1);
  return system.filter(({ place }) => (left.set(place, (left.get(place) ?? 0) - 1).get(place) as number) >= 0).length;
}

/** Adds up the scores of a corpus, sentence by sentence. */
export class Tally {
  private readonly rules: MetricRules;
  private readonly roles = new Map<string, { right: number; system: number; gold: number }>();
  private readonly frames = { system: 0, gold: 0, found: 0, senses: 0, propositions: 0 };
  private readonly violations = { system: { U: 0, C: 0, R: 0 }, gold: { U: 0, C: 0, R: 0 } };
  private placesRight = 0;
  /** The system's arguments under predicates that gold has too. */
  private onGoldPredicates = 0;
  private sentences = 0;
  private sentencesRight = 0;

  constructor(private readonly metric: Metric) {
    this.rules = RULES[metric];
  }

  add(gold: readonly ScoredFrame[], system: readonly ScoredFrame[]): SentenceCounts {
    const { rules, frames } = this;
    const units = { right: 0, system: 0, gold: 0 };
    const count = (side: keyof Counts, found: readonly Unit[]): readonly Unit[] => {
      for (const { role } of found) {
        const own = this.roles.get(role) ?? { right: 0, system: 0, gold: 0 };
        own[side]++;
        this.roles.set(role, own);
      }
      units[side] += found.length;
      return found;
    };
    const expected = new Map(
      gold.map((frame) => [frame.predicate, { frame, units: count("gold", rules.units(frame)) }]),
    );
    let senses = 0;
    let propositions = 0;
    for (const frame of system) {
      const given = count("system", rules.units(frame));
      const truth = expected.get(frame.predicate);
      if (!truth) continue;
      const senseIsRight = rules.sameSense(truth.frame.roleset, frame.roleset);
      const keys = new Set(truth.units.map(unitKey));
      const shared = given.filter((unit) => keys.has(unitKey(unit)));
      const right = count("right", rules.credited?.(shared, senseIsRight) ?? shared).length;
      frames.found++;
      this.onGoldPredicates += given.length;
      this.placesRight += sharedPlaces(truth.units, given);
      if (senseIsRight) senses++;
      if ((senseIsRight || !rules.countsSenses) && right === given.length && right === keys.size) propositions++;
    }
    frames.senses += senses;
    frames.propositions += propositions;
    this.countFrames("gold", gold);
    this.countFrames("system", system);
    this.sentences++;
    if (propositions === gold.length && propositions === system.length) this.sentencesRight++;
    return {
      labeled: this.pooled(units, { right: senses, system: system.length, gold: gold.length }),
      arguments: units,
    };
  }

  scores(): Scores {
    const { system, gold, found, senses, propositions } = this.frames;
    const roles = [...this.roles].sort(([a], [b]) => (a < b ? -1 : 1));
    const units = sumCounts([...this.roles.values()]);
    const groups = ROLE_GROUPS.map((group) => {
      const members = roles.filter(([role]) => roleGroup(role) === group);
      return [group, measure(sumCounts(members.map(([, counts]) => counts)))];
    });
    return {
      metric: this.metric,
      sentences: this.sentences,
      labeled: measure(this.pooled(units, { right: senses, system, gold })),
      unlabeled: measure(this.pooled({ ...units, right: this.placesRight }, { right: found, system, gold })),
      arguments: measure(units),
      ...(this.metric === "spans" && { onGoldPredicates: measure({ ...units, system: this.onGoldPredicates }) }),
      predicates: measure({ right: senses, system, gold }),
      propositions: measure({ right: propositions, system, gold }),
      senseAccuracy: rounded(percentage(senses, found)),
      exactMatch: rounded(percentage(this.sentencesRight, this.sentences)),
      byRole: Object.fromEntries(roles.map(([role, counts]) => [role, measure(counts)])),
      byGroup: Object.fromEntries(groups),
      violations: structuredClone(this.violations),
    };
  }

  private countFrames(side: "gold" | "system", frames: readonly ScoredFrame[]): void {
    const found = countViolations(frames);
    for (const kind of ["U", "C", "R"] as const) this.violations[side][kind] += found[kind];
    this.frames[side] += frames.length;
  }

  private pooled(units: Counts, predicates: Counts): Counts {
    return this.rules.countsSenses ? sumCounts([units, predicates]) : units;
  }
}
