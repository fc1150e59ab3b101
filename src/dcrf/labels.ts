import type { HeadFrame, HeadRole } from "../document/analysis.js";
import { readRole } from "../document/roles.js";
import type { Observation } from "./encoder.js";

/** The label of a word without a role. */
export const NULL_LABEL = 0;
/** The gold label of an argument whose roles the model does not know. */
export const UNKNOWN_LABEL = -1;

/** An observation with the gold label of each node. */
export interface Example extends Observation {
  readonly labels: Int32Array;
}

function rolesOn(frame: HeadFrame, word: number): string[] {
  const roles = frame.arguments.filter(({ head }) => head === word).map(({ role }) => role);
  return roles.length > 1 ? [...new Set(roles)].sort() : roles;
}

/** The states of a role chain. Each is a set of roles: none, one, or several that one word bore together. */
export class LabelSet {
  private readonly numbers: ReadonlyMap<string, number>;
  private readonly ruledOut = new Map<string, readonly number[]>();

  constructor(readonly labels: readonly (readonly string[])[]) {
    this.numbers = new Map(labels.map((roles, label) => [roles.join("\t"), label]));
  }

  /** The null label, then the others from the most frequent down. */
  static learn(frames: readonly HeadFrame[]): LabelSet {
    const counts = new Map<string, number>();
    for (const frame of frames) {
      for (const { head } of frame.arguments) {
        const key = rolesOn(frame, head).join("\t");
        counts.set(key, (counts.get(key) ?? 0) + 1);
      }
    }
    return new LabelSet([[], ...[...counts].sort((a, b) => b[1] - a[1]).map(([key]) => key.split("\t"))]);
  }

  get roles(): string[] {
    return [...new Set(this.labels.flat())];
  }

  /** The labels that hold a numbered role outside those that a roleset defines; none if it may have any. */
  undefinedAmong(defined: readonly string[] | undefined): readonly number[] {
    if (!defined) return [];
    const key = defined.join("");
    const isUndefined = (role: string): boolean =>
      /\d/.test(readRole(role).number ?? "") && !defined.includes(readRole(role).number as string);
    const labels =
      this.ruledOut.get(key) ?? [...this.labels.keys()].filter((label) => this.labels[label].some(isUndefined));
    this.ruledOut.set(key, labels);
    return labels;
  }

  /** An argument that relation selection dropped has no node, and so no label. */
  example(observation: Observation, frames: readonly HeadFrame[]): Example {
    const labels = observation.chains.flatMap((words, chain) =>
      words.map((word) => this.numbers.get(rolesOn(frames[chain], word).join("\t")) ?? UNKNOWN_LABEL),
    );
    return { ...observation, labels: Int32Array.from(labels) };
  }

  /** Each chain's arguments. A role's confidence is the marginal of all the labels that hold it. */
  argumentsOf({ chains }: Observation, labels: readonly number[], marginals?: readonly Float32Array[]): HeadRole[][] {
    const confidence = (node: Float32Array, role: string): number =>
      Math.min(
        1,
        this.labels.reduce((sum, roles, label) => (roles.includes(role) ? sum + node[label] : sum), 0),
      );
    let next = 0;
    return chains.map((words) =>
      words.flatMap((head) => {
        const node = next++;
        return this.labels[labels[node]].map((role) =>
          marginals ? { role, head, confidence: confidence(marginals[node], role) } : { role, head },
        );
      }),
    );
  }
}
