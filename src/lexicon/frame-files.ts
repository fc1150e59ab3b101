import { XMLParser } from "fast-xml-parser";
import { RolecastError } from "../document/error.js";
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

/** Examples, notes and links to other lexicons are most of a file, and are not needed. */
const UNUSED = /<(example|note|usagenotes|lexlinks|rolelinks)\b[^>]*(?<!\/)>.*?<\/\1>|<!DOCTYPE[^>[]*>/gs;

const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: "@",
  alwaysCreateTextNode: true,
  parseTagValue: false,
  isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
});

function toEntry(id: string, roleset: XmlElement, lemma = ""): RolesetEntry {
  const listed = children(roleset, "aliases", "alias").map((alias) => alias["#text"] ?? "");
  const aliases = (listed.length > 0 ? listed : [lemma]).map((alias) => alias.trim().replace(/\s+/g, "_"));
  const roles = children(roleset, "roles", "role")
    .filter((role) => /^[\dA]$/i.test(role["@n"] ?? ""))
    .map((role) => [role["@n"]?.toUpperCase(), role["@descr"] ?? ""]);
  return {
    id,
    description: roleset["@name"] ?? "",
    aliases: [...new Set(aliases.filter(Boolean))],
    roles: Object.fromEntries(roles),
  };
}

/** The rolesets of one PropBank frame file. */
export function parseFrameFile(xml: string, file: string): RolesetEntry[] {
  let root: XmlElement;
  try {
    if (xml.includes("<frameset") && !xml.includes("</frameset>")) throw new Error("it is cut off");
    root = parser.parse(xml.replace(UNUSED, ""));
  } catch (cause) {
    throw new RolecastError("invalid-input", `expected a PropBank frame file (${(cause as Error).message})`, {
      file,
      cause,
    });
  }
  return children(root, "frameset", "predicate").flatMap((predicate) =>
    children(predicate, "roleset").flatMap((roleset) => {
      const id = roleset["@id"];
      return id ? toEntry(id, roleset, predicate["@lemma"]) : [];
    }),
  );
}
