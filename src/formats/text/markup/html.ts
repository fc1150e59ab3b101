import { decodeHTML } from "entities/decode";
import { defaultTreeAdapter, parse, type DefaultTreeAdapterTypes as Tree } from "parse5";
import { RolecastError } from "../../../document/error.js";
import { checkDepth, type ElementOptions, ElementReader, SKIPPED } from "./elements.js";
import { matchAt, type Prose, ProseBuilder } from "./prose.js";
import { walkXml } from "./xml.js";

/** The tree costs some hundreds of bytes for each. */
const MOST_ELEMENTS = 1_000_000;
const XHTML = /<\?xml\s|<html\s[^<>]*xmlns\s*=/i;
const ENTITY = /&#?\w{1,32};?/y;
const ENTITY_SO_FAR = /&#?\w*$/;
const TAG = /<[a-z/!?][^<>]*>/iy;
const PLAIN = /[^&<\r\n]{1,500}/y;
/** HTML takes `<script/>` for an opening tag, and the rest of the page for a script. No writer means that. */
const SELF_CLOSED = new RegExp(String.raw`<(title|${[...SKIPPED].join("|")})(?:\s[^<>]*)?/>(?![^<]*</\1)`, "gi");

/** The next part of a text node's value, and how much of its source that takes. Either may be nothing. */
function nextPart(value: string, at: number, written: string, from: number): [text: string, length: number] {
  if (from >= written.length) return [value.slice(at), 0];
  const part = matchAt(ENTITY, written, from) ?? matchAt(TAG, written, from) ?? matchAt(PLAIN, written, from) ?? "";
  const decoded = part[0] === "&" ? decodeHTML(part) : part;
  if (part && value.startsWith(decoded, at)) return [decoded, part.length];
  if (part[0] === "<") return ["", part.length];
  return [value[at] === written[from].replace("\r", "\n") ? value[at] : "", 1];
}

/** Adds a text node, which is its source less entities, CRs and the tags that the parser ignored. */
function addText(reader: ElementReader, value: string, written: string, start: number): void {
  for (let at = 0, from = 0; at < value.length; ) {
    const [text, length] = nextPart(value, at, written, from);
    if (text) reader.text(text, start + from, start + from + length);
    [at, from] = [at + text.length, from + length];
  }
}

/** The standard's tree, with the places of its text alone. */
function treeOf(html: string): Tree.Document {
  let [depth, elements] = [0, 0];
  const treeAdapter: typeof defaultTreeAdapter = {
    ...defaultTreeAdapter,
    setNodeSourceCodeLocation(node, location) {
      if (defaultTreeAdapter.isTextNode(node)) node.sourceCodeLocation = location;
    },
    createElement(...parts) {
      if (++elements <= MOST_ELEMENTS) return defaultTreeAdapter.createElement(...parts);
      throw new RolecastError("limit-exceeded", "the HTML is over the limit of 1,000,000 elements; split it");
    },
    onItemPush: () => checkDepth(++depth),
    onItemPop: () => depth--,
  };
  return parse(html, { treeAdapter, sourceCodeLocationInfo: true });
}

function walkHtml(source: string, reader: ElementReader): void {
  // A comment or a space of the same length keeps the offsets.
  const html = source.replace(/^\uFEFF/, " ").replace(SELF_CLOSED, (tag) => `${"<!".padEnd(tag.length - 1)}>`);
  const waiting: (Tree.ChildNode | "end")[] = treeOf(html).childNodes.toReversed();
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (node === "end") reader.close();
    else if (defaultTreeAdapter.isTextNode(node)) {
      const { startOffset = 0, endOffset = 0 } = node.sourceCodeLocation ?? {};
      // The parser starts a text whose first character is an entity at that entity's end.
      const start =
        startOffset - (ENTITY_SO_FAR.exec(html.slice(Math.max(0, startOffset - 34), startOffset))?.[0].length ?? 0);
      addText(reader, node.value, html.slice(start, endOffset), start);
    } else if (defaultTreeAdapter.isElementNode(node)) {
      reader.open(node.tagName, Object.fromEntries(node.attrs.map(({ name, value }) => [name, value])));
      waiting.push("end");
      for (const child of node.childNodes.toReversed()) waiting.push(child);
    }
  }
}

/** Whether the source was XML throughout. Many pages only say that they are. */
function walkXhtml(source: string, reader: ElementReader): boolean {
  try {
    return walkXml(source.replace(/^\uFEFF/, " "), {
      open: (name, attributes) => reader.open(name.toLowerCase(), attributes),
      close: () => reader.close(),
      text: (written, start, isData) => addText(reader, isData ? written : decodeHTML(written), written, start),
    });
  } catch (error) {
    // Tags such as <br> that XML takes for unclosed may pass the limit of depth.
    if (error instanceof RolecastError) return false;
    throw error;
  }
}

function read(source: string, options: ElementOptions, isXml: boolean): [ProseBuilder, ElementReader] {
  const prose = new ProseBuilder();
  const reader = new ElementReader(prose, options);
  if (!isXml) walkHtml(source, reader);
  return !isXml || walkXhtml(source, reader) ? [prose, reader] : read(source, options, false);
}

/** The prose of a page. `<pre>` is code, unless the page has little else. */
export function readHtml(source: string, options: ElementOptions = {}): Prose {
  const isXml = XHTML.test(source.slice(0, 2000));
  const [prose, { lengths }] = read(source, options, isXml);
  const isAllPre = !options.readsPre && (lengths.pre > 5 * lengths.body || (lengths.code > 0 && lengths.body === 0));
  return (isAllPre ? read(source, { ...options, readsPre: true }, isXml)[0] : prose).finish();
}
