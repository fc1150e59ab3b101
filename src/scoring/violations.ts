import { baseRole, coreNumber, roleGroup } from "../document/roles.js";
import type { ScoredFrame } from "./metrics.js";

/** How many predicates break each constraint of Lyu et al. (2019), table 6. */
export interface Violations {
  /** A core role appears more than once. */
  readonly U: number;
  /** A `C-X` has no `X` before it. */
  readonly C: number;
  /** An `R-X` has no `X` in its frame. */
  readonly R: number;
}

/** A0 to A5 and AA, in any spelling. A thematic label, as in `arg0-agt`, is ignored; PropBank's `ARG1-DSP` may repeat. */
function uniqueRole(role: string): string | [] {
  return (/-[A-Z]/.test(role) ? undefined : coreNumber(role)) ?? [];
}

export function countViolations(frames: readonly ScoredFrame[]): Violations {
  const counts = { U: 0, C: 0, R: 0 };
  for (const frame of frames) {
    const roles = frame.arguments.map(({ role }) => role);
    const core = roles.flatMap(uniqueRole);
    const lacksBase = (role: string, among: readonly string[]): boolean => !among.includes(baseRole(role));
    if (new Set(core).size < core.length) counts.U++;
    // The predicate itself is the `V` that `C-V` continues.
    if (roles.some((role, i) => roleGroup(role) === "continuation" && lacksBase(role, ["V", ...roles.slice(0, i)])))
      counts.C++;
    if (roles.some((role) => roleGroup(role) === "reference" && lacksBase(role, roles))) counts.R++;
  }
  return counts;
}
