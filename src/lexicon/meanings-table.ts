import { ROLESETS } from "./embedded.js";

/**
 * The table's first line names the classes. The others are `id|name|other aliases|classes' numbers|0PAG role|1PPT role`,
 * in the order of their ids, and are searched unparsed.
 */
const FIRST_ROLESET = ROLESETS.indexOf("\n") + 1;
let classNames: readonly string[] | undefined;

/** What the frame files call a roleset, and its roles and their function tags by number. */
export interface RolesetNames {
  readonly description: string;
  /** Its FrameNet frames, then its VerbNet classes. */
  readonly classes: readonly string[];
  readonly roles: Readonly<Record<string, string>>;
  readonly functions: Readonly<Record<string, string>>;
}

function findLine(id: string): string | undefined {
  for (let low = FIRST_ROLESET, high = ROLESETS.length; low < high; ) {
    const start = ROLESETS.lastIndexOf("\n", ((low + high) >> 1) - 1) + 1;
    const end = ROLESETS.indexOf("\n", start);
    const found = ROLESETS.slice(start, ROLESETS.indexOf("|", start));
    if (found === id) return ROLESETS.slice(start, end);
    if (found < id) low = end + 1;
    else high = start;
  }
  return undefined;
}

function className(number: string): string {
  classNames ??= ROLESETS.slice(0, FIRST_ROLESET - 1).split(" ");
  return classNames[Number.parseInt(number, 36)];
}

function parseLine(line: string): RolesetNames {
  const fields = line.split("|");
  const roles: Record<string, string> = {};
  const functions: Record<string, string> = {};
  for (let at = 4; at < fields.length; at++) {
    const field = fields[at];
    const space = field.indexOf(" ");
    roles[field[0]] = field.slice(space + 1);
    functions[field[0]] = field.slice(1, space);
  }
  return { description: fields[1], classes: fields[3] ? fields[3].split(" ").map(className) : [], roles, functions };
}

/** The frame files list only a few of the light verbs that corpora use. */
const LIGHT_VERB: RolesetNames = { description: "light verb", classes: [], roles: {}, functions: {} };
const parsed = new Map<string, RolesetNames>();

/**
 * A roleset in the package's own copy of the frame files.
 * @param id - Such as `sell.01`.
 * @example
 * rolesetNames("sell.01")?.roles[0]; // "seller"
 */
export function rolesetNames(id: string): RolesetNames | undefined {
  let names = parsed.get(id);
  if (names) return names;
  if (id.endsWith(".LV")) return LIGHT_VERB;
  const line = findLine(id);
  if (line === undefined) return undefined;
  names = parseLine(line);
  parsed.set(id, names);
  return names;
}

let byAlias: Map<string, string[]> | undefined;

function indexAliases(): Map<string, string[]> {
  const index = new Map<string, string[]>();
  for (const [, id, others] of ROLESETS.matchAll(/^([^|\n]+)\|[^|]*\|([^|\n]*)/gm)) {
    const aliases = [id.replace(/\.[^.]*$/, ""), ...(others ? others.split(" ") : [])];
    for (const alias of new Set(aliases.flatMap((whole) => [whole, whole.split("_")[0]]))) {
      index.set(alias, [...(index.get(alias) ?? []), id]);
    }
  }
  return index;
}

/**
 * The rolesets that a lemma evokes, alone or as the first word of a phrase.
 * @param lemma - In lower case.
 * @example
 * rolesetsOf("decision"); // ["decide.01", ...]
 */
export function rolesetsOf(lemma: string): readonly string[] {
  byAlias ??= indexAliases();
  return byAlias.get(lemma) ?? [];
}
