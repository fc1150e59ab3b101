// Checks on JSON before it is parsed.
import { TokenizerError } from "@streamparser/json";
import { type ErrorPlace, RolecastError } from "../../document/error.js";
import { INPUT_LIMITS, limitExceeded } from "../../document/limits.js";
import { closes, lexer, opens } from "./lexemes.js";

/** More than any document within the other limits has. Each costs many times its characters once it is parsed. */
const MOST = { containers: 1_000_000, values: 4_000_000 };

/** Takes the lexemes of one value, and refuses it once it would fill the memory if it were parsed. */
export function sizeGuard(place?: ErrorPlace): (lexeme: string) => void {
  /** For each open object or list: its number of items if it is a list of tokens. */
  const words: number[] = [];
  let [containers, values, key, previous] = [0, 0, "", ""];
  return (lexeme) => {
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
  };
}

/** A fault of syntax is left to the parser, which stops at it too. */
export function checkJsonSize(json: string, place?: ErrorPlace): void {
  if (json.length <= INPUT_LIMITS.textLength) return;
  try {
    lexer(sizeGuard(place)).write(json);
  } catch (error) {
    if (!(error instanceof TokenizerError)) throw error;
  }
}
