import type { Piece } from "./pieces.js";

const BULLET = String.raw`#{1,6}|[-+*•◦▪‣·–—]|\p{Extended_Pictographic}\ufe0f?`;
const LABEL = String.raw`\d{1,3}(?:\.\d{1,2})*|[a-zA-Z]|[ivx]{2,4}|[IVX]{2,4}`;
const MARKER = new RegExp(String.raw`(?:(${BULLET})|\(?(${LABEL})(\.\)|[.):]|(?= \p{Lu})))(?=[ \t]+\S)`, "uy");
const ROMAN = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv".split(" ");
const ENDS_CLAUSE = /[.:!?]/;

/** A bullet, number or letter that starts an item, or the marks that start a Markdown heading. */
export interface Marker {
  /** The index of its first token, and the offset of its end. */
  readonly token: number;
  readonly end: number;
  readonly kind: "bullet" | "label" | "heading";
}

export function startsLine(text: string, tokens: readonly Piece[], index: number): boolean {
  for (let offset = index > 0 ? tokens[index - 1].end : 0; offset < tokens[index].start; offset++) {
    if (text[offset] === "\n" || text[offset] === "\r") return true;
  }
  return index === 0;
}

/** The labels that could come next in a list. */
function successors(label: string): string[] {
  if (/\d/.test(label)) return [label.replace(/\d+$/, (count) => String(Number(count) + 1))];
  const letter = label.length === 1 ? [String.fromCharCode(label.charCodeAt(0) + 1)] : [];
  return ROMAN.includes(label) ? [...letter, ROMAN[ROMAN.indexOf(label) + 1]] : letter;
}

/**
 * The markers of a paragraph. A number or dash can start a line of wrapped prose too, so one counts only if it has a
 * fellow in the same list, or starts a line where no clause is under way.
 */
export function listMarkers(text: string, tokens: readonly Piece[]): Marker[] {
  const candidates: (Marker & { counts: boolean })[] = [];
  const awaited = new Map<string, { counts: boolean }>();
  tokens.forEach(({ start, attached }, token) => {
    if (attached) return;
    const onNewLine = startsLine(text, tokens, token);
    const afterClause = token === 0 || ENDS_CLAUSE.test(text[tokens[token - 1].end - 1]);
    if (!onNewLine && !afterClause) return;
    MARKER.lastIndex = start;
    const [, bullet, written = "", mark = ""] = MARKER.exec(text) ?? [];
    const isNumber = /\d/.test(written);
    if (onNewLine ? !bullet && !mark && !isNumber : !isNumber || !mark) return;
    const kind = bullet ? (bullet[0] === "#" ? "heading" : "bullet") : "label";
    // A bare number starts many a sentence, and a capital with a dot many a name.
    const standsAlone = bullet !== undefined || (mark !== "" && !/^[A-Z]\.$/.test(written + mark));
    const counts = kind === "heading" || (onNewLine && afterClause && standsAlone);
    const candidate: Marker & { counts: boolean } = { token, end: MARKER.lastIndex, kind, counts };
    candidates.push(candidate);
    const label = written.toLowerCase();
    const earlier = awaited.get(bullet ?? label + mark);
    if (earlier) for (const fellow of [earlier, candidate]) fellow.counts = true;
    // Markdown lets every item be number 1.
    const next = bullet ? [bullet] : [...successors(label), ...(label + mark === "1." ? [label] : [])];
    for (const successor of next) awaited.set(successor + mark, candidate);
  });
  return candidates.filter(({ counts }) => counts);
}
