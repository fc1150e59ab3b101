import { Parser } from "htmlparser2";
import type { ElementReader } from "./elements.js";

/** Reads HTML that comes in fragments with other text between them, as it does in Markdown. */
export class FragmentReader {
  private readonly parser: Parser;
  private fragment = "";
  /** The length of the fragments before it. */
  private written = 0;
  /** What turns the parser's offsets into the source's. */
  private shift = 0;

  constructor(readonly elements: ElementReader) {
    this.parser = new Parser(
      {
        onopentag: (name, attributes) => elements.open(name, attributes),
        onclosetag: () => elements.close(),
        ontext: (text) => {
          const [start, end] = [this.parser.startIndex, this.parser.endIndex + 1];
          // Only an entity differs from its source. Other text may have an ignored tag counted into its start.
          const isEntity = !this.fragment.endsWith(text, end - this.written);
          elements.text(text, this.shift + (isEntity ? start : end - text.length), this.shift + end);
        },
      },
      { recognizeSelfClosing: true },
    );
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
}
