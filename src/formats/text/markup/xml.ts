import { Parser } from "htmlparser2";
import { type Attributes, checkDepth } from "./elements.js";

export interface XmlHandler {
  open(name: string, attributes: Attributes): void;
  close(name: string): void;
  /** Text as it is written, with its entities unless it is CDATA. */
  text?(written: string, start: number, isData: boolean): void;
}

/** Calls a handler for each element, named without its prefix, and tells whether every one was closed in its turn. */
export function walkXml(xml: string, handler: XmlHandler): boolean {
  const local = (name: string): string => name.slice(name.indexOf(":") + 1);
  let [depth, isWellFormed, isData, hasEnded] = [0, true, false, false];
  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        checkDepth(++depth);
        handler.open(local(name), attributes);
      },
      onclosetag(name, isImplied) {
        depth--;
        if (isImplied && (hasEnded || xml[parser.endIndex - 1] !== "/")) isWellFormed = false;
        handler.close(local(name));
      },
      oncdatastart() {
        isData = true;
      },
      oncdataend() {
        isData = false;
      },
      ontext: (text) => handler.text?.(text, parser.endIndex + 1 - text.length - (isData ? "]]>".length : 0), isData),
    },
    { xmlMode: true, decodeEntities: false },
  );
  parser.write(xml);
  hasEnded = true;
  parser.end();
  return isWellFormed;
}
