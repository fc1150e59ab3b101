import { RolecastError } from "../../document/error.js";
import { INPUT_LIMITS, limitExceeded } from "../../document/limits.js";
import type { Entry } from "../entry.js";
import { failedEntry } from "../text/plain-text.js";
import { jsonEntry } from "./jsonl.js";

interface Item {
  readonly json: string;
  readonly line: number;
}

/** Finds where each item of an array ends, or each of several objects in a row, so that they are parsed one by one. */
class ItemSplitter {
  private place: "start" | "array" | "objects" | "end" = "start";
  private line = 1;
  /** The item so far, and its first line; 0 between items. */
  private item = "";
  private itemLine = 0;
  private depth = 0;
  private inString = false;
  private escaped = false;

  constructor(private readonly file?: string) {}

  *split(chunk: string): Generator<Item> {
    let from = 0;
    for (let at = 0; at < chunk.length; at++) {
      const character = chunk[at];
      if (character === "\n") this.line++;
      if (this.itemLine === 0) {
        if (!this.startsItem(character)) continue;
        [from, this.itemLine] = [at, this.line];
      }
      const isBare = this.depth === 0 && !this.inString;
      const endsBefore = isBare && (character === "," || character === "]");
      if (!endsBefore && !this.closesItem(character)) continue;
      yield { json: this.item + chunk.slice(from, endsBefore ? at : at + 1), line: this.itemLine };
      [this.item, this.itemLine] = ["", 0];
      if (endsBefore && character === "]") this.place = "end";
    }
    if (this.itemLine > 0) this.item += chunk.slice(from);
    if (this.item.length > INPUT_LIMITS.recordLength) {
      throw limitExceeded("recordLength", { file: this.file, line: this.itemLine });
    }
  }

  finish(): void {
    if (this.itemLine > 0 || this.place === "array")
      throw this.error("the JSON is cut off, or a bracket or quote is missing");
  }

  private startsItem(character: string): boolean {
    if (character <= " ") return false;
    if (this.place === "end") throw this.error("expected nothing after the array; several documents go in one array");
    if (this.place === "array") {
      if (character === "]") this.place = "end";
      return character !== "]" && character !== ",";
    }
    if (character === "{") this.place = "objects";
    else if (character === "[" && this.place === "start") this.place = "array";
    else throw this.error('expected a JSON array, or an object such as {"text": "..."}');
    return character === "{";
  }

  private closesItem(character: string): boolean {
    if (this.inString) {
      this.inString = this.escaped || character !== '"';
      this.escaped = !this.escaped && character === "\\";
      return !this.inString && this.depth === 0;
    }
    if (character === '"') this.inString = true;
    else if (character === "{" || character === "[") this.depth++;
    else if (this.depth > 0 && (character === "}" || character === "]")) return --this.depth === 0;
    return false;
  }

  private error(message: string): RolecastError {
    return new RolecastError("invalid-input", message, { file: this.file, line: this.itemLine || this.line });
  }
}

/** An entry for each item of a JSON array, as if it were a JSON line. A string stands for `{"text": ...}`. */
export async function* readJsonValues(chunks: AsyncIterable<string>, file?: string): AsyncGenerator<Entry> {
  const splitter = new ItemSplitter(file);
  for await (const chunk of chunks) {
    for (const { json, line } of splitter.split(chunk)) {
      const origin = { format: "jsonl", file, line } as const;
      const object = json.startsWith('"') ? `{"text":${json}}` : json;
      if (!object.startsWith("{")) {
        const message = 'expected a string or an object such as {"text": "..."} as each item';
        yield failedEntry(new RolecastError("invalid-input", message, origin), origin);
        continue;
      }
      const entry = await jsonEntry(object, origin);
      yield { ...entry, source: { text: `${object.replace(/[\r\n]\s*/g, "")}\n` } };
    }
  }
  splitter.finish();
}
