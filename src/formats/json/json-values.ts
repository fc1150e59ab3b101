import { TokenizerError } from "@streamparser/json";
import { RolecastError } from "../../document/error.js";
import { INPUT_LIMITS, limitExceeded } from "../../document/limits.js";
import type { Entry } from "../entry.js";
import { failedEntry } from "../text/plain-text.js";
import { sizeGuard } from "./json-text.js";
import { jsonEntry } from "./jsonl.js";
import { closes, lexer, opens } from "./lexemes.js";

interface Item {
  json: string;
  readonly line: number;
  readonly count: (lexeme: string) => void;
}

const NO_START = 'expected a JSON array, or an object such as {"text": "..."}';

/** Takes the items of an array, or several objects in a row, one by one, so that memory stays flat. */
class ItemSplitter {
  private readonly lexer = lexer((lexeme) => this.take(lexeme));
  private readonly whole: Item[] = [];
  private place: "start" | "array" | "objects" | "end" = "start";
  private line = 1;
  private item?: Item;
  private depth = 0;
  /** The characters read since the last whole item. */
  private unfinished = 0;

  constructor(private readonly file?: string) {}

  /** A fault in the chunk comes after the items before it. */
  *split(chunk: string): Generator<Item> {
    try {
      for (const line of chunk.split(/(?<=\n)/)) this.read(line);
    } finally {
      yield* this.whole.splice(0);
    }
  }

  finish(): void {
    if (this.item || this.place === "array") throw this.error("the JSON is cut off, or a bracket or quote is missing");
  }

  private read(line: string): void {
    this.unfinished += line.length;
    if (this.unfinished > INPUT_LIMITS.recordLength) {
      throw limitExceeded("recordLength", { file: this.file, line: this.item?.line ?? this.line });
    }
    try {
      this.lexer.write(line);
    } catch (cause) {
      if (!(cause instanceof TokenizerError)) throw cause;
      const found = /^Unexpected "[^"]*"/.exec(cause.message)?.[0].toLowerCase() ?? "unexpected text";
      const message =
        this.place === "start" ? NO_START : `${found}; JSON's strings stand in double quotes, on one line`;
      throw new RolecastError("invalid-input", message, { file: this.file, line: this.line, cause });
    }
    if (line.endsWith("\n")) this.line++;
  }

  private take(lexeme: string): void {
    if (!this.item && !this.startsItem(lexeme)) return;
    this.item ??= { json: "", line: this.line, count: sizeGuard({ file: this.file, line: this.line }) };
    this.item.count(lexeme);
    this.item.json += lexeme;
    this.depth += opens(lexeme) ? 1 : closes(lexeme) ? -1 : 0;
    if (this.depth > 0) return;
    this.whole.push(this.item);
    [this.item, this.depth, this.unfinished] = [undefined, 0, 0];
  }

  private startsItem(lexeme: string): boolean {
    if (this.place === "end") throw this.error("expected nothing after the array; several documents go in one array");
    if (this.place === "array") {
      if (lexeme === "]") this.place = "end";
      return lexeme !== "]" && lexeme !== ",";
    }
    if (lexeme === "{") this.place = "objects";
    else if (lexeme === "[" && this.place === "start") this.place = "array";
    else throw this.error(NO_START);
    return lexeme === "{";
  }

  private error(message: string): RolecastError {
    return new RolecastError("invalid-input", message, { file: this.file, line: this.item?.line ?? this.line });
  }
}

/** An entry for each item of a JSON array, as if it were a JSON line. A string stands for `{"text": ...}`. */
export async function* readJsonValues(chunks: AsyncIterable<string>, file?: string): AsyncGenerator<Entry> {
  const splitter = new ItemSplitter(file);
  for await (const chunk of chunks) {
    for (const { json, line } of splitter.split(chunk)) {
      const origin = { format: "jsonl", file, line } as const;
      const object = json.startsWith('"') ? `{"text":${json}}` : json;
      const message = 'expected a string or an object such as {"text": "..."} as each item';
      yield object.startsWith("{")
        ? await jsonEntry(`${object}\n`, origin)
        : failedEntry(new RolecastError("invalid-input", message, origin), origin);
    }
  }
  splitter.finish();
}
