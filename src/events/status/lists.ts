import type { Document, Sentence } from "../../document/document.js";

const MARKER = /^(?:([-–—*•·▪◦‣])|\(?(?:\d+(?:\.\d+)*|[a-z]|[ivx]+|[A-Z])[.)]|\d+(?:\.\d+)+)(?:\s|$)/;
const DEEPEST = 8;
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
  /** Without markers, an item is known by being like the last in these. */
  lacksSubject?: boolean;
  lacksStop?: boolean;
}

const STOP = /[.!?]["”’)]?$/;
const lacksSubject = ({ tokens }: Sentence): boolean =>
  !tokens.some(({ relation, head }) => relation?.startsWith("nsubj") && tokens[head ?? -1]?.head === null);

/** Whether a sentence is the next item of a list. "(i)" may follow "(h)", and "(v)" "(iv)". */
function continues(list: OpenList, style: string, line: string, sentence: Sentence): boolean {
  if (list.style === undefined) return true;
  if (list.style || style) {
    return (
      style === list.style || (style.replace("i", "a") === list.style.replace("i", "a") && /^\(?[iv]\b/.test(line))
    );
  }
  if (/^\p{Ll}/u.test(line)) return true;
  const isLike = list.lacksStop === !STOP.test(line);
  return isLike && (list.lacksStop || (list.lacksSubject === true && lacksSubject(sentence)));
}

/** A sentence's place in a list. */
export interface Item {
  /** The number of the sentence that leads the list in. */
  readonly leadIn: number;
  /** Whether it is its item's first sentence. */
  readonly opens: boolean;
}

/** By their numbers, the sentences that are in the items of a list, or in a passage that a colon sets off. */
export function itemsOf({ text, sentences }: Document): Map<number, Item> {
  const found = new Map<number, Item>();
  const open: OpenList[] = [];
  let [lastEnd, last] = [0, ""];
  for (const [number, { tokens }] of sentences.entries()) {
    if (tokens.length === 0) continue;
    const { start } = tokens[0];
    const { end } = tokens[tokens.length - 1];
    if (open.length > 0) {
      const line = text.slice(start, end);
      // Bullets within bullets differ only in their indentation.
      const indent = /(?<=\n)[ \t]+$/.exec(text.slice(lastEnd, start))?.[0] ?? "";
      const marker = styleOf(line);
      const style = marker && indent + marker;
      const isItem =
        style !== "" || text.slice(lastEnd, start).includes("\n") || last.endsWith(":") || GOES_ON.test(last);
      while (isItem && open.length > 0 && !continues(open[open.length - 1], style, line, sentences[number])) open.pop();
      const list = open.at(-1);
      if (list) {
        // A marker may be split off as a sentence of its own.
        found.set(number, { leadIn: list.leadIn, opens: isItem || MARKER.exec(last)?.[0] === last });
        list.style ??= style;
        list.lacksStop = !STOP.test(line);
        if (isItem) list.lacksSubject = lacksSubject(sentences[number]);
      }
      last = line;
    }
    if (
      text[end - 1] === ":" ||
      /(?:\b(?:shall|must|may|will)(?: not)?|[—–])\s*\n/.test(text.slice(end - 10, end + 2))
    ) {
      // A text of nothing but lead-ins is no list of lists.
      if (open.push({ leadIn: number }) > DEEPEST) open.length = 0;
      last = ":";
    }
    lastEnd = end;
  }
  return found;
}
