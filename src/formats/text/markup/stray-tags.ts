import { SKIPPED } from "./elements.js";

/** Stands for a `<` that starts no tag. Unicode keeps it for a program's own use. */
export const LESS_THAN = "\uFDD0";

const TAG_OR_BLANK_LINE = /<(\/?)([a-z]\w*)(\s[^<>]*|\/)?>|(?:\r\n|\r(?!\n)|\n)[ \t]*[\r\n]/gi;
/** As in `Vec<T>` and `Option<String>`. */
const TYPE_NAME = /^[A-Z](?:[a-z]{2}\w*)?$/;
/** Markdown takes all that follows one of these for HTML, up to its end tag. */
const RAW_BLOCKS = ["pre", "script", "style", "textarea"];

interface Tag {
  readonly start: number;
  readonly text: string;
  readonly name: string;
  readonly isBare: boolean;
  readonly startsLine: boolean;
}

/** The tags that would hide text and are never closed, and names of types. One inside a line must close in its block. */
function strayTags(source: string): Tag[] {
  const stray = new Set<Tag>();
  const open = new Map<string, { tag: Tag; block: number }[]>();
  let block = 0;
  for (const { 0: text, 1: slash, 2: written, 3: rest = "", index: start } of source.matchAll(TAG_OR_BLANK_LINE)) {
    if (!written) {
      block++;
      continue;
    }
    const name = written.toLowerCase();
    const waiting = open.get(name) ?? [];
    if (slash) {
      const last = waiting.findLast(({ tag, block: own }) => own === block || tag.startsLine || !tag.isBare);
      if (last) stray.delete(last.tag);
      waiting.length = last ? waiting.lastIndexOf(last) : 0;
    } else if (SKIPPED.has(name) || name === "title" || (!rest && TYPE_NAME.test(written))) {
      const before = source.slice(Math.max(0, start - 40), start);
      const tag = { start, text, name, isBare: !rest.trim(), startsLine: /(?:^|[\r\n])[\s>*+\-\d.]*$/.test(before) };
      if (SKIPPED.has(name) || name === "title" || /\w$/.test(before)) stray.add(tag);
      if (!rest.endsWith("/")) waiting.push({ tag, block });
      open.set(name, waiting);
    }
  }
  return [...stray];
}

function replaced(source: string, tags: readonly Tag[], replacement: (tag: Tag) => string): string {
  let [result, read] = ["", 0];
  for (const tag of tags) {
    result += source.slice(read, tag.start) + replacement(tag);
    read = tag.start + tag.text.length;
  }
  return result + source.slice(read);
}

/**
 * Copies of Markdown, with its offsets, in which no stray tag swallows the text after it: one for each parser.
 * A bare tag, as in "the <style> element", becomes text, and any other comes to nothing.
 */
export function withoutStrayTags(source: string): { markdown: string; html: string } {
  const tags = strayTags(source);
  const asText = ({ text }: Tag): string => LESS_THAN + text.slice(1);
  const asEmpty = ({ text }: Tag): string => `${"<hr".padEnd(text.length - 1)}>`;
  const isRawBlock = ({ name, startsLine }: Tag): boolean => startsLine && RAW_BLOCKS.includes(name);
  return {
    markdown: replaced(source, tags, (tag) => (tag.isBare ? asText(tag) : isRawBlock(tag) ? asEmpty(tag) : tag.text)),
    html: replaced(source, tags, (tag) => (tag.isBare ? asText(tag) : `${"<!".padEnd(tag.text.length - 1)}>`)),
  };
}
