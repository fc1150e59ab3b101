/** One roleset of the PropBank frame files. */
export interface RolesetEntry {
  /** Such as `give_up.08`. */
  readonly id: string;
  readonly description: string;
  /** The lemmas that evoke it, with `_` between the parts of a phrasal one. */
  readonly aliases: readonly string[];
  /** The description of each numbered role, by its number. */
  readonly roles: Readonly<Record<string, string>>;
}
