type Modifier =
  | ("ADJ" | "ADV" | "CAU" | "COM" | "CXN" | "DIR" | "DIS" | "DSP" | "EXT" | "GOL" | "LOC")
  | ("LVB" | "MNR" | "MOD" | "NEG" | "PNC" | "PRD" | "PRP" | "PRR" | "REC" | "TMP");
type BaseRole = `ARG${0 | 1 | 2 | 3 | 4 | 5 | "A"}` | `ARGM-${Modifier}`;

/** Any string, as corpora name roles in their own ways. An editor offers English PropBank's names. */
export type Role = BaseRole | `${"R" | "C"}-${BaseRole}` | "C-V" | (string & {});

export const ROLE_GROUPS = ["core", "adjunct", "reference", "continuation"] as const;
export type RoleGroup = (typeof ROLE_GROUPS)[number];

/** What a role's name says, however the corpus spells it: `A0`, `ARG0`, `arg0-agt`, `R-AM-TMP`. */
export interface RoleName {
  readonly group: RoleGroup;
  /** The role without its `R-` or `C-`. */
  readonly base: string;
  /** The number of the base role, or `A` for `ARGA`. */
  readonly number?: string;
  /** The kind of a modifier, such as `TMP`. */
  readonly modifier?: string;
}

const ROLE_NAME = /^(?:([RC])-)?(A(?:RG)?(?:([\dA])(?=$|[-_])|M[-_]([A-Z]+))?.*|.*)$/is;

export function readRole(role: string): RoleName {
  const [, link, base, number, modifier] = ROLE_NAME.exec(role) as (string | undefined)[];
  const linked = link?.toUpperCase() === "R" ? "reference" : "continuation";
  return {
    group: link ? linked : number ? "core" : "adjunct",
    base: base as string,
    number: number?.toUpperCase(),
    modifier: modifier?.toUpperCase(),
  };
}

/** The number of a core role; nothing for one that only refers to it or continues it. */
export function coreNumber(role: string): string | undefined {
  const { group, number } = readRole(role);
  return group === "core" ? number : undefined;
}

export const roleGroup = (role: string): RoleGroup => readRole(role).group;

/** The role that an `R-` role refers to, or that a `C-` role continues. */
export const baseRole = (role: string): string => readRole(role).base;

/** What PropBank's modifiers mean. The frame files describe only the numbered roles. */
export const MODIFIER_MEANINGS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    ADJ: "what kind",
    ADV: "circumstance",
    CAU: "why",
    COM: "with whom",
    CXN: "construction",
    DIR: "which way",
    DIS: "discourse marker",
    DSP: "direct speech",
    EXT: "how much",
    GOL: "for whom or where to",
    LOC: "where",
    LVB: "light verb",
    MNR: "how",
    MOD: "modal",
    NEG: "negation",
    PNC: "what for",
    PRD: "in what state",
    PRP: "what for",
    PRR: "predicate of a light verb",
    PRX: "predicate of a light verb",
    REC: "oneself or each other",
    TMP: "when",
  }),
);
