import { XMLParser } from "fast-xml-parser";
import { RolecastError } from "../document/error.js";
import type { RoleSpan } from "../document/frame-spans.js";
import type { RolesetEntry } from "../document/rolesets.js";

/** An element as the parser gives it: attributes under `@`, and each kind of child as a list. */
interface XmlElement {
  readonly "#text"?: string;
  readonly [attribute: `@${string}`]: string | undefined;
}

function children(parent: XmlElement, ...path: string[]): XmlElement[] {
  return path.reduce(
    (elements, name) => elements.flatMap((element) => (element as unknown as Record<string, XmlElement[]>)[name] ?? []),
    [parent],
  );
}

/** Notes and links to other lexicons are much of a file, and are cut out before it is parsed. */
const NOTES = "note|usagenotes|lexlinks|rolelinks|amr";
const elements = (names: string): RegExp =>
  new RegExp(String.raw`<(${names})\b[^>]*(?<!/)>.*?</\1>|<!DOCTYPE[^>[]*>`, "gs");

const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: "@",
  alwaysCreateTextNode: true,
  parseTagValue: false,
  isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
});

/** A roleset with all that a model learns from. */
export interface FrameRoleset extends RolesetEntry {
  /** For each alias, the letters of its word classes, such as `nv`. */
  readonly classes?: Readonly<Record<string, string>>;
  /** The function tag of each numbered role, such as `PAG`. */
  readonly functions?: Readonly<Record<string, string>>;
  /** Set on one that only a later edition of the frame files has than the corpus follows. */
  readonly supplementary?: boolean;
}

/** A sentence of a frame file, with the phrases of one predicate. */
export interface FrameExample {
  readonly roleset: string;
  readonly words: readonly string[];
  /** The predicate, then its particles. */
  readonly predicate: readonly number[];
  readonly spans: readonly RoleSpan[];
}

function toEntry(id: string, roleset: XmlElement, lemma = ""): FrameRoleset {
  const listed = children(roleset, "aliases", "alias");
  const classes = new Map<string, string>();
  for (const element of listed.length > 0 ? listed : [{ "#text": lemma } as XmlElement]) {
    const alias = (element["#text"] ?? "").trim().replace(/\s+/g, "_");
    if (alias) classes.set(alias, (classes.get(alias) ?? "") + (element["@pos"] ?? ""));
  }
  const roles = children(roleset, "roles", "role").filter((role) => /^[\dA]$/i.test(role["@n"] ?? ""));
  const byNumber = (value: (role: XmlElement) => string): Record<string, string> =>
    Object.fromEntries(roles.map((role) => [role["@n"]?.toUpperCase(), value(role)]));
  return {
    id,
    description: roleset["@name"] ?? "",
    aliases: [...classes.keys()],
    classes: Object.fromEntries(classes),
    roles: byNumber((role) => role["@descr"] ?? ""),
    functions: byNumber((role) => (role["@f"] ?? "").replace(/\W/g, "").toUpperCase()),
  };
}

/** Nothing for an example whose offsets do not point at its own words. */
function toExample(roleset: string, example: XmlElement): FrameExample[] {
  const wordsOf = (element?: XmlElement): string[] => (element?.["#text"] ?? "").split(/\s+/).filter(Boolean);
  const words = wordsOf(children(example, "text")[0]);
  const [relation] = children(example, "propbank", "rel");
  const predicate = (relation?.["@relloc"] ?? "?").trim().split(/\s+/).map(Number);
  const phrases = children(example, "propbank", "arg");
  const spans = phrases.map((arg) => ({
    role: arg["@type"] ?? "",
    first: Number(arg["@start"]),
    last: Number(arg["@end"]),
  }));
  const same = (found: readonly string[], element: XmlElement): boolean =>
    found.length > 0 && found.join("").toLowerCase() === wordsOf(element).join("").toLowerCase();
  const sound =
    predicate.every((at) => words[at]) &&
    same(
      predicate.map((at) => words[at]),
      relation,
    ) &&
    spans.every(({ first, last }, index) => last < words.length && same(words.slice(first, last + 1), phrases[index]));
  return sound ? [{ roleset, words, predicate, spans }] : [];
}

function mapRolesets<Item>(
  xml: string,
  file: string,
  unused: RegExp,
  read: (id: string, roleset: XmlElement, lemma?: string) => Item | Item[],
): Item[] {
  let root: XmlElement;
  try {
    if (xml.includes("<frameset") && !xml.includes("</frameset>")) throw new Error("it is cut off");
    root = parser.parse(xml.replace(unused, ""));
  } catch (cause) {
    throw new RolecastError("invalid-input", `expected a PropBank frame file (${(cause as Error).message})`, {
      file,
      cause,
    });
  }
  return children(root, "frameset", "predicate").flatMap((predicate) =>
    children(predicate, "roleset").flatMap((roleset) => {
      const id = roleset["@id"];
      return id ? read(id, roleset, predicate["@lemma"]) : [];
    }),
  );
}

/** The rolesets of one PropBank frame file. */
export function parseFrameFile(xml: string, file: string): FrameRoleset[] {
  return mapRolesets(xml, file, elements(`example|${NOTES}`), toEntry);
}

/** The examples of a frame file of PropBank 3.4 or later. Earlier ones give no offsets. */
export function parseFrameExamples(xml: string, file: string): FrameExample[] {
  return mapRolesets(xml, file, elements(NOTES), (id, roleset) =>
    children(roleset, "example").flatMap((example) => toExample(id, example)),
  );
}
