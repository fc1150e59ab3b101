import { decodeXML } from "entities/decode";
import { checkFileLimit } from "../limits.js";
import type { Attributes } from "../markup/elements.js";
import type { XmlHandler } from "../markup/xml.js";
import { attribute, type ListPlace, type Numbering } from "./numbering.js";

/** Deleted and moved text, earlier formatting, ruby, formulas, and a drawing's copy for older programs. */
const SKIPPED: ReadonlySet<string> = new Set(["del", "moveFrom", "pPrChange", "rPrChange", "rt", "oMath", "Fallback"]);
/** What makes a run hidden or struck out. */
const HIDING: ReadonlySet<string> = new Set(["vanish", "strike", "dstrike"]);
const CHARACTERS: ReadonlyMap<string, string> = new Map(
  Object.entries({ tab: " ", br: "\n", cr: "\n", noBreakHyphen: "-" }),
);

interface Paragraph extends ListPlace {
  text: string;
  style?: string;
}

/** Collects the paragraphs of a part of a Word file, with its tracked changes accepted. */
export class ParagraphReader implements XmlHandler {
  readonly paragraphs: string[] = [];
  private length = 0;
  private readonly path: string[] = [];
  /** A text box has paragraphs inside a paragraph. */
  private readonly unfinished: Paragraph[] = [];
  private skippedAt?: number;

  constructor(private readonly numbering: Numbering) {}

  open(name: string, attributes: Attributes): void {
    const parent = this.path.at(-1);
    this.path.push(name);
    if (this.skippedAt !== undefined) return;
    const paragraph = this.unfinished.at(-1);
    if (SKIPPED.has(name)) this.skippedAt = this.path.length;
    else if (name === "p") this.unfinished.push({ text: "" });
    else if (!paragraph) return;
    else if (parent === "r") paragraph.text += CHARACTERS.get(name) ?? "";
    else if (name === "pStyle") paragraph.style = attribute(attributes);
    else if (name === "numId") paragraph.list = attribute(attributes);
    else if (name === "ilvl") paragraph.level = Number(attribute(attributes));
    else if (HIDING.has(name) && this.path.at(-3) === "r" && !/^(?:0|false|off)$/.test(attribute(attributes) ?? "")) {
      this.skippedAt = this.path.length - 2;
    }
  }

  close(name: string): void {
    if (this.skippedAt === undefined && name === "p") this.finish(this.unfinished.pop() as Paragraph);
    if (this.skippedAt === this.path.length) this.skippedAt = undefined;
    this.path.pop();
  }

  text(written: string, _start: number, isData: boolean): void {
    const paragraph = this.unfinished.at(-1);
    if (!paragraph || this.skippedAt !== undefined || this.path.at(-1) !== "t") return;
    this.length += written.length;
    checkFileLimit("proseLength", this.length);
    paragraph.text += isData ? written : decodeXML(written);
  }

  private finish(paragraph: Paragraph): void {
    const text = paragraph.text
      .replace(/\s+/g, (space) => (space.includes("\n") ? "\n" : space.length > 1 ? " " : space))
      .trim();
    // A table of contents repeats the headings, with page numbers.
    if (!text || /^TOC\d$/i.test(paragraph.style ?? "")) return;
    const marker = this.numbering.next(paragraph, paragraph.style)?.trim();
    this.paragraphs.push(marker ? `${marker} ${text}` : text);
  }
}
