import { decodeXML } from "entities/decode";
import type { Attributes } from "../markup/elements.js";
import { walkXml } from "../markup/xml.js";

/** An attribute of Word's, under whichever prefix. */
export function attribute(attributes: Attributes, name = "val"): string | undefined {
  return attributes[`w:${name}`] ?? Object.entries(attributes).find(([key]) => key.endsWith(`:${name}`))?.[1];
}

/** Which list a paragraph is an item of, and how deep. */
export interface ListPlace {
  list?: string;
  level?: number;
}

interface Level {
  start: number;
  format: string;
  /** Such as `(%2)`, where `%2` is the count at the second level. */
  pattern: string;
}

interface List {
  definition: string;
  /** The levels that start afresh, and from what. */
  readonly restarts: Map<number, number>;
}

const ROMAN = Object.entries({
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
});
const LEVELS = 9;

function roman(count: number): string {
  const [letters, value] = ROMAN.find(([, own]) => own <= count) ?? [];
  return letters && value ? letters + roman(count - value) : "";
}

function counted(count: number, format = ""): string {
  if (!/Letter|Roman/.test(format) || !(count >= 1 && count < 4000)) return String(count);
  const letters = format.endsWith("Roman")
    ? roman(count)
    : String.fromCharCode(97 + ((count - 1) % 26)).repeat(Math.ceil(count / 26));
  return format.startsWith("upper") ? letters.toUpperCase() : letters;
}

/** The bullets and numbers of a Word file's lists. The file holds only the rules for them. */
export class Numbering {
  private readonly definitions: Map<string, Level[]> = new Map();
  private readonly lists: Map<string, List> = new Map();
  private readonly styles: Map<string, ListPlace & { basedOn?: string }> = new Map();
  /** The last count at each level, by definition. */
  private readonly counts: Map<string, number[]> = new Map();

  constructor(numberingXml: string, stylesXml: string) {
    this.readDefinitions(numberingXml);
    this.readStyles(stylesXml);
  }

  /** The marker of the next paragraph, if it is an item. */
  next(own: ListPlace, style?: string): string | undefined {
    const inherited = this.placeOf(style);
    const list = this.lists.get(own.list ?? inherited.list ?? "");
    const depth = own.level ?? inherited.level ?? 0;
    const levels = list && this.definitions.get(list.definition);
    if (!list || !levels?.[depth]) return undefined;
    const counts = this.counts.get(list.definition) ?? [];
    counts[depth] = list.restarts.get(depth) ?? (counts[depth] === undefined ? levels[depth].start : counts[depth] + 1);
    counts.length = depth + 1;
    list.restarts.delete(depth);
    this.counts.set(list.definition, counts);
    const { format, pattern } = levels[depth];
    if (format === "bullet") return pattern.trim() && "•";
    return pattern.replace(/%(\d)/g, (_, number) => {
      const level = levels[number - 1];
      return level?.format === "none" ? "" : counted(counts[number - 1] ?? level?.start ?? 1, level?.format);
    });
  }

  private placeOf(name?: string, hops = LEVELS): ListPlace {
    const style = this.styles.get(name ?? "");
    return style && hops > 0 ? { ...this.placeOf(style.basedOn, hops - 1), ...style } : {};
  }

  private readDefinitions(xml: string): void {
    let levels: Level[] = [];
    let level: Level = { start: 1, format: "", pattern: "" };
    let list: List = { definition: "", restarts: new Map() };
    let depth = 0;
    const open = (name: string, attributes: Attributes): void => {
      const value = attribute(attributes) ?? "";
      if (name === "lvl" || name === "lvlOverride") depth = Math.min(Number(attribute(attributes, "ilvl")), LEVELS);
      if (name === "abstractNum" || name === "num") levels = [];
      if (name === "abstractNum") this.definitions.set(attribute(attributes, "abstractNumId") ?? "", levels);
      else if (name === "lvl") level = levels[depth] = { start: 1, format: "decimal", pattern: "" };
      else if (name === "start") level.start = Number(value);
      else if (name === "numFmt") level.format = value;
      else if (name === "lvlText") level.pattern = decodeXML(value).slice(0, 40);
      else if (name === "abstractNumId") list.definition = value;
      else if (name === "startOverride") list.restarts.set(depth, Number(value));
      else if (name === "num") {
        list = { definition: "", restarts: new Map() };
        this.lists.set(attribute(attributes, "numId") ?? "", list);
      }
    };
    walkXml(xml, { open, close() {} });
  }

  private readStyles(xml: string): void {
    let style: ListPlace & { basedOn?: string } = {};
    const open = (name: string, attributes: Attributes): void => {
      if (name === "style") {
        style = {};
        this.styles.set(attribute(attributes, "styleId") ?? "", style);
      } else if (name === "basedOn") style.basedOn = attribute(attributes);
      else if (name === "numId") style.list = attribute(attributes);
      else if (name === "ilvl") style.level = Number(attribute(attributes));
    };
    walkXml(xml, { open, close() {} });
  }
}
