import { joinWords } from "../../src/document/spacing.js";
import type { Entry } from "../../src/formats/index.js";

/** A sentence of nine words with frames written as `roleset@predicate role@head role@first-last ...`. */
export function sentence(...frames: string[]): Entry {
  const { text, tokens } = joinWords([..."abcdefghi"]);
  const parsed = frames.map((frame) => {
    const [[roleset, predicate], ...roles] = frame.split(" ").map((item) => item.split("@"));
    const found = roles.map(([role, place]) => {
      const [first, last = first] = place.split("-").map(Number);
      return { role, head: last, start: tokens[first].start, end: tokens[last].end };
    });
    return { predicate: Number(predicate), roleset, arguments: found };
  });
  const document = { text, sentences: [{ tokens, frames: parsed }] };
  return {
    document,
    given: "tokens",
    annotated: true,
    predicatesGiven: true,
    startsDocument: false,
    format: "jsonl",
    line: 1,
  };
}
