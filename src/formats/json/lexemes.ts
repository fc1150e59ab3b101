import { Tokenizer, TokenType } from "@streamparser/json";

/** Keeps a number's digits, which Node 20's own parser does not. */
class ExactTokenizer extends Tokenizer {
  protected override parseNumber(digits: string): number {
    return digits as never;
  }
}

/** Takes JSON in chunks, and calls back with each string, literal and mark as JSON. It throws on anything else. */
export function lexer(onLexeme: (lexeme: string) => void): Tokenizer {
  const tokenizer = new ExactTokenizer({ stringBufferSize: 2 ** 16 });
  tokenizer.onToken = ({ token, value }) =>
    onLexeme(token === TokenType.STRING ? JSON.stringify(value) : String(value));
  return tokenizer;
}

export const opens = (lexeme: string): boolean => lexeme === "{" || lexeme === "[";
export const closes = (lexeme: string): boolean => lexeme === "}" || lexeme === "]";
