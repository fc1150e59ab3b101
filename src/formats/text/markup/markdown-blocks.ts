// biome-ignore-all assist/source/organizeImports: The first must load before the parser.
import { takeDocumentBack } from "./worker-document.js";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmFromMarkdown } from "mdast-util-gfm";
import { gfm } from "micromark-extension-gfm";

takeDocumentBack();

export interface Node {
  readonly type: string;
  readonly value?: string;
  readonly children?: readonly Node[];
  readonly position?: { readonly start: { readonly offset?: number }; readonly end: { readonly offset?: number } };
}

/** The parser's time and memory grow faster than its input, so it gets about this many characters at a time. */
const WINDOW = 8_000;
/** A longer block of prose is cut at a line's end. */
const LONGEST_BLOCK = 32_000;

const OPTIONS = {
  extensions: [gfm({ singleTilde: false })],
  // The transforms only find more links, and lose the offsets of the text around them.
  mdastExtensions: gfmFromMarkdown().map((extension) => ({ ...extension, transforms: [] })),
};

export const startOf = ({ position }: Node): number => position?.start.offset ?? 0;

const labelsIn = (text: string, pattern: RegExp): string[] =>
  Array.from(text.matchAll(pattern), ([, label]) => label.trim().replace(/\s+/g, " ").toLowerCase());

/** Stand-ins for the definitions of the links and footnotes that a window uses, which may lie outside it. */
function definitionsFor(window: string, defined: ReadonlySet<string>): string {
  const used = [...new Set(labelsIn(window, /\[([^[\]]+)\]/g))].filter((label) => defined.has(label));
  return `${used.map((label) => `[${label}]: _\n\n`).join("")}***\n\n`;
}

function windowEnd(source: string, from: number, size: number): number {
  if (from + size >= source.length) return source.length;
  const window = source.slice(from, from + size);
  return from + (window.lastIndexOf("\n") + 1 || window.lastIndexOf("\r") + 1 || window.lastIndexOf(" ") + 1 || size);
}

/**
 * The top-level blocks, list items and table rows from an offset on, each with what turns its offsets into the source's.
 * A window's last block may go on past it, so the next window starts with that block.
 */
export function* markdownBlocks(
  source: string,
  from: number,
  size: number = WINDOW,
): Generator<[block: Node, shift: number]> {
  const defined = new Set(labelsIn(source, /^[ >]{0,8}\[([^[\]]+)\]:/gm));
  /** The first two lines of a table that the window starts inside. */
  let tableHead = "";
  for (let length = size; from < source.length; ) {
    const end = windowEnd(source, from, length);
    const window = source.slice(from, end);
    const before = definitionsFor(window, defined) + tableHead;
    const text = before + window;
    const { children = [] }: Node = fromMarkdown(text, OPTIONS);
    const blocks = children
      .flatMap((node) => (node.type === "list" || node.type === "table" ? (node.children ?? []) : node))
      .filter((node) => startOf(node) >= before.length);
    const isLast = end === source.length;
    if (!isLast && blocks.length < 2 && (length < LONGEST_BLOCK || ["code", "html"].includes(blocks[0]?.type))) {
      length *= 2;
      continue;
    }
    const shift = from - before.length;
    const unfinished = isLast || blocks.length < 2 ? undefined : blocks.pop();
    for (const block of blocks) yield [block, shift];
    const lineOf = (node: Node): number => text.slice(0, startOf(node)).replace(/(?<![ \t])[ \t]+$/, "").length;
    const table = children.at(-1) as Node;
    const rows = table.type === "table" ? (table.children ?? []) : [];
    tableHead = unfinished && rows.length > 1 ? text.slice(startOf(table), lineOf(rows[1])) : "";
    from = unfinished ? shift + lineOf(unfinished) : end;
    // The rest of a block that was cut must not pass for indented code.
    while (!unfinished && (source[from] === " " || source[from] === "\t")) from++;
    length = size;
  }
}
