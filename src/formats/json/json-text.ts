import { type ErrorPlace, RolecastError } from "../../document/error.js";
import { INPUT_LIMITS, limitExceeded } from "../../document/limits.js";

function stringEnd(json: string, start: number): number {
  for (let quote = json.indexOf('"', start + 1); quote >= 0; quote = json.indexOf('"', quote + 1)) {
    let backslashes = 0;
    while (json[quote - backslashes - 1] === "\\") backslashes++;
    if (backslashes % 2 === 0) return quote + 1;
  }
  return json.length;
}

/** The strings, literals and punctuation of JSON, as they are written. */
function* lexemes(json: string): Generator<string> {
  const next = /["{}[\],:]|[^\s"{}[\],:]+/g;
  for (let match = next.exec(json); match; match = next.exec(json)) {
    if (match[0] === '"') next.lastIndex = stringEnd(json, match.index);
    yield json.slice(match.index, next.lastIndex);
  }
}

const opens = (lexeme: string): boolean => lexeme === "{" || lexeme === "[";
const closes = (lexeme: string): boolean => lexeme === "}" || lexeme === "]";

/** One field of a valid JSON object as it is written, less white space. Node 20's parser does not keep that. */
export function fieldJson(json: string, name: string): string | undefined {
  let found: string[] | undefined;
  let reading = false;
  let depth = 0;
  let previous = "";
  for (const lexeme of lexemes(json)) {
    if (closes(lexeme)) depth--;
    if (depth === 0 || (depth === 1 && lexeme === ",")) reading = false;
    if (reading) found?.push(lexeme);
    else if (depth === 1 && lexeme === ":" && JSON.parse(previous) === name) [found, reading] = [[], true];
    if (opens(lexeme)) depth++;
    previous = lexeme;
  }
  return found?.join("");
}

/** More than any document within the other limits has. Each costs many times its characters once it is parsed. */
const MOST = { containers: 1_000_000, values: 4_000_000 };

/** Refuses long JSON that would fill the memory if it were parsed. */
export function checkJsonSize(json: string, place?: ErrorPlace): void {
  if (json.length <= INPUT_LIMITS.textLength) return;
  /** For each open object or list: its number of items if it is a list of tokens. */
  const words: number[] = [];
  let [containers, values, key, previous] = [0, 0, "", ""];
  for (const lexeme of lexemes(json)) {
    if (lexeme === ":") key = previous;
    else if (closes(lexeme)) words.pop();
    else if (opens(lexeme)) {
      containers++;
      words.push(lexeme === "[" && previous === ":" && key === '"tokens"' ? 1 : Number.NEGATIVE_INFINITY);
    } else if (lexeme === ",") {
      values++;
      if (++words[words.length - 1] > INPUT_LIMITS.sentenceWords) throw limitExceeded("sentenceWords", place);
    }
    if (containers > MOST.containers || values > MOST.values) {
      const [most, what] = values > MOST.values ? [MOST.values, "values"] : [MOST.containers, "objects and lists"];
      const message = `the JSON is over the limit of ${most.toLocaleString("en-US")} ${what}; split it into documents`;
      throw new RolecastError("limit-exceeded", message, place);
    }
    previous = lexeme;
  }
}
