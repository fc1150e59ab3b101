import { ElementReader } from "./elements.js";
import { FragmentReader } from "./fragments.js";
import { markdownBlocks, type Node, startOf } from "./markdown-blocks.js";
import { matchAt, type Prose, ProseBuilder } from "./prose.js";
import { LESS_THAN, withoutStrayTags } from "./stray-tags.js";

/** A key, a comment or a table's name, as YAML and TOML start. Dashes above anything else are a rule. */
const SETTINGS = String.raw`(?=["']?[\w$.-]+(?: [\w-]+)?["']? ?[:=]|[#[{]|- )`;
const FRONT_MATTER = new RegExp(
  String.raw`^\uFEFF?(?:(---|\+\+\+)[ \t]*(?:\r\n?|\n)(?:\s*|${SETTINGS}.*?[\r\n])(?:\1|\.\.\.)[ \t]*(?:\r\n?|\n|$))?`,
  "s",
);
/** GitHub's mark for a quotation that is a note or a warning. */
const ALERT = /^\[![A-Z]+\]/;
const BLOCKS = new Set(["paragraph", "heading", "tableCell", "code", "thematicBreak"]);
const BLOCK_END: Node = { type: "thematicBreak" };
const ENTITY = /&#?\w{1,32};/y;
const ESCAPE = /\\[!-/:-@[-`{-~]/y;

/** Adds a node's text, which is its source less escapes, entities, and the marks that start each line of a quotation. */
function addText(prose: ProseBuilder, value: string, written: string, start: number, isCode: boolean): void {
  const plain = /[^&\\\r\n|]+/y;
  for (let at = 0, from = 0; at < value.length; ) {
    if (value[at] === "\n" || value[at] === "\r") {
      prose.separate(isCode ? " " : "\n");
      at++;
      continue;
    }
    const entity = isCode ? undefined : matchAt(ENTITY, written, from);
    const isDecoded = entity !== undefined && (entity === "&amp;" || !value.startsWith(entity, at));
    const coded = isDecoded ? entity : isCode ? undefined : matchAt(ESCAPE, written, from);
    const character = String.fromCodePoint(value.codePointAt(at) as number);
    if (!coded && !written.startsWith(character, from) && /[\s>\\]/.test(written.charAt(from))) {
      from++;
      continue;
    }
    const text = coded ? character : (matchAt(plain, value, at) ?? character);
    const same = coded || written.startsWith(text, from) ? text : character;
    const end = Math.min(written.length, from + (coded ?? same).length);
    prose.add(same, start + from, start + end);
    [at, from] = [at + same.length, end];
  }
}

/** Spaces take their place, which keeps the offsets. */
const withoutQuotationMarks = (html: string): string =>
  html.replace(/^[ \t]*>[ \t>]*/gm, (marks) => " ".repeat(marks.length));

type Sources = ReturnType<typeof withoutStrayTags>;

function addBlock(
  prose: ProseBuilder,
  blockHtml: FragmentReader,
  { markdown, html }: Sources,
  root: Node,
  shift: number,
): void {
  /** Tags in a block end with it, so that one which is never closed hides no more than that. */
  let inlineHtml: FragmentReader | undefined;
  let inBlock = false;
  const waiting = [root];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    const { type, value = "", children = [], position } = node;
    const start = shift + startOf(node);
    const written = (type === "html" ? html : markdown).slice(start, shift + (position?.end.offset ?? 0));
    if (BLOCKS.has(type)) {
      prose.separate("\n\n");
      [inBlock, inlineHtml] = [node !== BLOCK_END, undefined];
      if (inBlock) waiting.push(BLOCK_END);
    }
    if (type === "html" && inBlock) {
      inlineHtml ??= new FragmentReader(new ElementReader(prose));
      inlineHtml.read(written, start);
    } else if (type === "html") {
      prose.separate("\n\n");
      blockHtml.read(written.length === value.length ? written : withoutQuotationMarks(written), start);
    } else if (type === "break") prose.separate("\n");
    else if (type === "text" || type === "inlineCode") {
      if (inlineHtml?.elements.skipping || blockHtml.elements.skipping) continue;
      const isCode = type === "inlineCode";
      const mark = (isCode ? /^`+/ : ALERT).exec(written)?.[0].length ?? 0;
      addText(prose, isCode ? value : value.slice(mark), written.slice(mark), start + mark, isCode);
    } else if (type !== "delete") for (const child of children.toReversed()) waiting.push(child);
  }
}

/** Reads GitHub's Markdown. Code in a line stays, as its sentence needs it; a block of code does not. */
export function readMarkdown(source: string, window?: number): Prose {
  const prose = new ProseBuilder();
  const [frontMatter] = FRONT_MATTER.exec(source) as string[];
  const sources = withoutStrayTags(source);
  const html = new FragmentReader(new ElementReader(prose));
  for (const [block, shift] of markdownBlocks(sources.markdown, frontMatter.length, window))
    addBlock(prose, html, sources, block, shift);
  html.end();
  const { text, toSource } = prose.finish();
  return { text: text.replaceAll(LESS_THAN, "<"), toSource };
}
