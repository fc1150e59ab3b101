import { RolecastError } from "../../../document/error.js";
import type { ProseBuilder } from "./prose.js";

const names = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

/** Elements that hold code, pictures, controls or text that was struck out. */
export const SKIPPED: ReadonlySet<string> = names(`
  audio canvas datalist del iframe math noembed noframes noscript object pre rp rt s script select strike style svg
  template textarea video xmp`);

const BLOCKS = names(`
  address article aside blockquote body button caption center dd details dialog div dl dt fieldset figcaption figure
  footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main menu nav ol option p pre section select summary table
  td textarea th title tr ul`);

/** A parser's work on each tag grows with the number that are open. */
const DEEPEST = 10_000;

export function checkDepth(depth: number): void {
  if (depth <= DEEPEST) return;
  throw new RolecastError("limit-exceeded", "the markup nests past the limit of 10,000 elements; close its tags");
}

export type Attributes = Readonly<Record<string, string>>;

function isHidden({ hidden, style = "", "aria-hidden": ariaHidden }: Attributes): boolean {
  return (hidden !== undefined && hidden !== "until-found") || ariaHidden === "true" || /display:\s*none/i.test(style);
}

export interface ElementOptions {
  /** Whether `<pre>` holds prose, and not code. */
  readonly readsPre?: boolean;
  /** A paragraph to stand for an element and all that it holds, if any does. */
  readonly standIn?: (name: string, attributes: Attributes) => string | undefined;
}

/** Takes a parser's elements and text, and adds to a builder what a reader would see of them. */
export class ElementReader {
  /** Characters inside `<pre>`, outside any `<code>`; and those of the prose, outside titles and links. */
  readonly lengths = { pre: 0, code: 0, body: 0 };
  private readonly opened: string[] = [];
  /** How many elements of each name are open. */
  private readonly counts: Map<string, number> = new Map();
  /** How many elements are open around the one that is being skipped. */
  private skippedAt?: number;

  constructor(
    private readonly prose: ProseBuilder,
    private readonly options: ElementOptions = {},
  ) {}

  /** Whether the present element holds no prose. */
  get skipping(): boolean {
    return this.skippedAt !== undefined;
  }

  open(name: string, attributes: Attributes): void {
    if (!this.skipping) {
      if (BLOCKS.has(name)) this.prose.separate("\n\n");
      if (name === "br") this.prose.breakLine();
      const standIn = this.options.standIn?.(name, attributes);
      if (standIn) this.prose.addParagraph(standIn);
      if (standIn !== undefined || this.holdsNoProse(name, attributes)) this.skippedAt = this.opened.length;
    }
    this.counts.set(name, (this.counts.get(name) ?? 0) + 1);
    checkDepth(this.opened.push(name));
  }

  close(): void {
    const name = this.opened.pop() as string;
    this.counts.set(name, (this.counts.get(name) ?? 1) - 1);
    if (this.skippedAt === this.opened.length) this.skippedAt = undefined;
    if (BLOCKS.has(name) && !this.skipping) this.prose.separate("\n\n");
  }

  /** Text that is the source's from `start` to `end`, or stands for that. */
  text(text: string, start: number, end: number): void {
    const inPre = this.isIn("pre");
    if (inPre) this.lengths[this.isIn("code") ? "code" : "pre"] += text.trim().length;
    if (this.skipping) return;
    if (!["title", "h1", "a"].some((name) => this.isIn(name))) this.lengths.body += text.trim().length;
    if (inPre) this.prose.addLines(text, start, end);
    else this.prose.add(text, start, end);
  }

  private isIn(name: string): boolean {
    return (this.counts.get(name) ?? 0) > 0;
  }

  private holdsNoProse(name: string, attributes: Attributes): boolean {
    const isNoteLink = this.opened.at(-1) === "sup" || /^doc-(?:noteref|backlink)$/.test(attributes.role ?? "");
    const isFootnoteMark = name === "a" && attributes.href?.startsWith("#") && isNoteLink;
    return (SKIPPED.has(name) && !(name === "pre" && this.options.readsPre)) || isHidden(attributes) || isFootnoteMark;
  }
}
