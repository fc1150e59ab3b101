import { Parser } from "htmlparser2";
import { RolecastError } from "../../../document/error.js";
import type { ProseBuilder } from "./prose.js";

const names = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

/** Elements that hold code, pictures, controls or text that was struck out. */
const SKIPPED = names(`
  audio canvas datalist del iframe math noembed noframes noscript object pre rp rt s script select strike style svg
  template textarea video xmp`);

const BLOCKS = names(`
  address article aside blockquote body button caption center dd details dialog div dl dt fieldset figcaption figure
  footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main menu nav ol option p pre section select summary table
  td textarea th title tr ul`);

/** The parser's work on each tag grows with the number that are open. */
const DEEPEST = 10_000;

type Attributes = Readonly<Record<string, string>>;

function isHidden({ hidden, style = "", "aria-hidden": ariaHidden }: Attributes): boolean {
  return (hidden !== undefined && hidden !== "until-found") || ariaHidden === "true" || /display:\s*none/i.test(style);
}

/** Reads HTML into a builder. It may come in fragments with other text between them, as it does in Markdown. */
export class HtmlReader {
  private readonly parser: Parser;
  private readonly open: string[] = [];
  /** How many elements are open around the one that is being skipped. */
  private skippedAt?: number;
  private fragment = "";
  /** The length of the fragments before it. */
  private written = 0;
  /** What turns the parser's offsets into the source's. */
  private shift = 0;

  constructor(prose: ProseBuilder) {
    this.parser = new Parser({
      onopentag: (name, attributes) => {
        if (BLOCKS.has(name) && !this.skipping) prose.separate("\n\n");
        if (name === "br" && !this.skipping) prose.breakLine();
        if (SKIPPED.has(name) || isHidden(attributes) || this.isFootnoteMark(name, attributes)) {
          this.skippedAt ??= this.open.length;
        }
        if (this.open.push(name) > DEEPEST) {
          throw new RolecastError("limit-exceeded", "the HTML nests past the limit of 10,000 elements; close its tags");
        }
      },
      onclosetag: (name) => {
        this.open.pop();
        if (this.skippedAt === this.open.length) this.skippedAt = undefined;
        if (BLOCKS.has(name) && !this.skipping) prose.separate("\n\n");
      },
      ontext: (text) => {
        if (this.skipping) return;
        const [start, end] = [this.parser.startIndex, this.parser.endIndex + 1];
        // Only an entity differs from its source. Other text may have an ignored tag counted into its start.
        const isEntity = !this.fragment.endsWith(text, end - this.written);
        prose.add(text, this.shift + (isEntity ? start : end - text.length), this.shift + end);
      },
    });
  }

  /** Whether the last fragment ended inside an element that holds no prose. */
  get skipping(): boolean {
    return this.skippedAt !== undefined;
  }

  /** Reads a fragment that starts at this offset of the source. */
  read(html: string, start: number): void {
    this.shift = start - this.written;
    this.fragment = html;
    this.parser.write(html);
    this.written += html.length;
  }

  end(): void {
    this.parser.end();
  }

  private isFootnoteMark(name: string, { href }: Attributes): boolean {
    return name === "a" && href?.startsWith("#") === true && this.open.at(-1) === "sup";
  }
}
