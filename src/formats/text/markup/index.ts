import { RolecastError } from "../../../document/error.js";
import { INPUT_LIMITS, limitExceeded } from "../../../document/limits.js";
import { type Prose, ProseBuilder } from "./prose.js";

export type { Prose } from "./prose.js";

export type MarkupFormat = "markdown" | "html";

export const isMarkupFormat = (format: unknown): format is MarkupFormat => format === "markdown" || format === "html";

/**
 * The prose of Markdown or HTML, just as a labeler reads it, with a way back from its offsets to the source's.
 * @param source The marked-up text.
 * @param format `markdown`, in GitHub's dialect, or `html`.
 * @example
 * const source = "Ada *sold* the loom.";
 * const prose = await extractProse(source, "markdown");
 * prose.text; // "Ada sold the loom."
 * prose.toSource({ start: 4, end: 8 }); // { start: 5, end: 9 }
 */
export async function extractProse(source: string, format: MarkupFormat): Promise<Prose> {
  if (typeof source !== "string" || !isMarkupFormat(format)) {
    throw new RolecastError("invalid-argument", 'expected a text and its format, "markdown" or "html"');
  }
  if (source.length > INPUT_LIMITS[`${format}Length`]) throw limitExceeded(`${format}Length`);
  const prose = new ProseBuilder();
  if (format === "markdown") (await import("./markdown.js")).readMarkdown(source, prose);
  else {
    const reader = new (await import("./html.js")).HtmlReader(prose);
    const mark = source.startsWith("\uFEFF") ? 1 : 0;
    reader.read(source.slice(mark), mark);
    reader.end();
  }
  return prose.finish();
}
