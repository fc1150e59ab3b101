export const ROLE_GROUPS = ["core", "adjunct", "reference", "continuation"] as const;
export type RoleGroup = (typeof ROLE_GROUPS)[number];

/** The number of a core role, or `A` for `AA`, however the corpus spells it: `A0`, `ARG0`, `arg0-agt`. */
export function coreNumber(role: string): string | undefined {
  return /^A(?:RG)?([\dA])(?:$|[-_])/i.exec(role)?.[1].toUpperCase();
}

export function roleGroup(role: string): RoleGroup {
  if (role.startsWith("R-")) return "reference";
  if (role.startsWith("C-")) return "continuation";
  return coreNumber(role) === undefined ? "adjunct" : "core";
}

/** The role that an `R-` role refers to, or that a `C-` role continues. */
export function baseRole(role: string): string {
  return role.slice("R-".length);
}
