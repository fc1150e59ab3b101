import { PART_1 } from "./meanings-data/part-1.js";
import { PART_2 } from "./meanings-data/part-2.js";
import { PART_3 } from "./meanings-data/part-3.js";
import { PART_4 } from "./meanings-data/part-4.js";

/** Lines of `id|name|other aliases|0PAG role|1PPT role`, in the order of their ids. They are searched unparsed. */
const PARTS: readonly string[] = [PART_1, PART_2, PART_3, PART_4];

/** What the frame files call a roleset, and its roles and their function tags by number. */
export interface RolesetNames {
  readonly description: string;
  readonly roles: Readonly<Record<string, string>>;
  readonly functions: Readonly<Record<string, string>>;
}

const idAt = (part: string, start: number): string => part.slice(start, part.indexOf("|", start));

function findLine(id: string): string | undefined {
  const part = PARTS.findLast((candidate) => idAt(candidate, 0) <= id) ?? "";
  for (let low = 0, high = part.length; low < high; ) {
    const start = part.lastIndexOf("\n", ((low + high) >> 1) - 1) + 1;
    const end = part.indexOf("\n", start);
    const found = idAt(part, start);
    if (found === id) return part.slice(start, end);
    if (found < id) low = end + 1;
    else high = start;
  }
  return undefined;
}

function parseLine(line: string): RolesetNames {
  const fields = line.split("|");
  const roles: Record<string, string> = {};
  const functions: Record<string, string> = {};
  for (let at = 3; at < fields.length; at++) {
    const field = fields[at];
    const space = field.indexOf(" ");
    roles[field[0]] = field.slice(space + 1);
    functions[field[0]] = field.slice(1, space);
  }
  return { description: fields[1], roles, functions };
}

/** The frame files list only a few of the light verbs that corpora use. */
const LIGHT_VERB: RolesetNames = { description: "light verb", roles: {}, functions: {} };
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
  for (const [, id, others] of PARTS.join("").matchAll(/^([^|\n]+)\|[^|]*\|([^|\n]*)/gm)) {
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
