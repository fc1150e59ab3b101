import { INPUT_LIMITS, limitExceeded } from "../../document/limits.js";
import { OVERLONG } from "../lines.js";

/** One sentence of a table format with the comments before it and the blank lines after it, line ends included. */
export interface Block {
  readonly lines: string[];
  /** The number of its first line. */
  readonly line: number;
}

/** Room for the words, and for comments, multiword tokens and empty nodes among them. */
const BLOCK_LINES = 3 * INPUT_LIMITS.sentenceWords;

export type LineKind = "blank" | "comment" | "row";

export function lineKind(line: string): LineKind {
  const first = line[0] > " " && line[0] <= "~" ? line[0] : line.trimStart()[0];
  return first === undefined ? "blank" : first === "#" ? "comment" : "row";
}

/** Groups lines into sentences and loses none of them. */
export class BlockCollector {
  private block: Block = { lines: [], line: 1 };
  private size = 0;
  private state: "before" | "rows" | "after" = "before";
  /** Comments after a sentence's blank line: they open the next sentence, or close the file. */
  private opening: string[] = [];

  constructor(private readonly file?: string) {}

  /** Takes the next line, and gives back the last sentence when this line is a new one's first row. */
  add(line: string | typeof OVERLONG): Block | undefined {
    const { block } = this;
    const count = block.lines.length + this.opening.length;
    if (line === OVERLONG) throw limitExceeded("recordLength", { file: this.file, line: block.line + count });
    const kind = lineKind(line);
    if (this.state === "after" && kind === "row") {
      this.block = { lines: [...this.opening, line], line: block.line + block.lines.length };
      this.size = line.length;
      this.opening = [];
      this.state = "rows";
      return block;
    }
    this.size += line.length;
    if (count >= BLOCK_LINES || this.size > INPUT_LIMITS.recordLength) {
      throw limitExceeded(count >= BLOCK_LINES ? "sentenceWords" : "recordLength", {
        file: this.file,
        line: block.line,
      });
    }
    if (this.state === "after" && (kind === "comment" || this.opening.length > 0)) this.opening.push(line);
    else block.lines.push(line);
    if (kind === "row") this.state = "rows";
    else if (kind === "blank" && this.state === "rows") this.state = "after";
    return undefined;
  }

  /** The last sentence, if there is any. */
  finish(): Block | undefined {
    return this.state === "before" ? undefined : { ...this.block, lines: [...this.block.lines, ...this.opening] };
  }
}
