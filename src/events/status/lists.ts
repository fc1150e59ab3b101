import type { Document } from "../../document/document.js";

const MARKER = /^(?:([-–—*•·▪◦‣])|\(?(?:\d+(?:\.\d+)*|[a-z]|[ivx]+|[A-Z])[.)]|\d+(?:\.\d+)+)(?:\s|$)/;
const GOES_ON = /[;,](?:\s+(?:and|or|and\/or))?$/;

/** What the markers of one list's items have in common; empty where there is none. */
function styleOf(line: string): string {
  const [found = "", bullet] = MARKER.exec(line) ?? [];
  const shape = found.trim().replace(/\d+/g, "1").replace(/[A-Z]/, "A");
  return bullet ?? shape.replace(/[ivx]{2,}/, "i").replace(/[a-hj-z]/, "a");
}

interface OpenList {
  readonly leadIn: number;
  /** That of its first item. */
  style?: string;
  /** Whether its last item ended with a stop, as the last one does in a list without markers. */
  isClosed?: boolean;
}

/** Whether a line is the next item of a list. "(i)" may follow "(h)", and "(v)" "(iv)". */
function continues({ style, isClosed }: OpenList, own: string, line: string): boolean {
  if (style === undefined) return true;
  if (style)
    return (
      own === style || (own !== "" && own.replace("i", "a") === style.replace("i", "a") && /^\(?[iv]\b/.test(line))
    );
  return own === "" && (/^\p{Ll}/u.test(line) || !isClosed);
}

/** For each sentence that opens an item of a list, the number of the sentence that leads the list in. */
export function leadInsOf({ text, sentences }: Document): Map<number, number> {
  const found = new Map<number, number>();
  const open: OpenList[] = [];
  let [lastEnd, last] = [0, ""];
  for (const [number, { tokens }] of sentences.entries()) {
    if (tokens.length === 0) continue;
    const { start } = tokens[0];
    const { end } = tokens[tokens.length - 1];
    if (open.length > 0) {
      const line = text.slice(start, end);
      const style = styleOf(line);
      const isItem =
        style !== "" || text.slice(lastEnd, start).includes("\n") || last.endsWith(":") || GOES_ON.test(last);
      while (isItem && open.length > 0 && !continues(open[open.length - 1], style, line)) open.pop();
      const list = open.at(-1);
      // A marker may be split off as a sentence of its own.
      if (list && (isItem || MARKER.exec(last)?.[0] === last)) {
        found.set(number, list.leadIn);
        list.style ??= style;
        list.isClosed = /[.!?]["”’)]?$/.test(line);
      }
      last = line;
    }
    if (
      text[end - 1] === ":" ||
      /(?:\b(?:shall|must|may|will)(?: not)?|[—–])\s*\n/.test(text.slice(end - 10, end + 2))
    ) {
      open.push({ leadIn: number });
      last = ":";
    }
    lastEnd = end;
  }
  return found;
}
