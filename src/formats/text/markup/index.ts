import { RolecastError } from "../../../document/error.js";
import { INPUT_LIMITS, limitExceeded } from "../../../document/limits.js";
import { checkFileLimit } from "../limits.js";
import type { Prose } from "./prose.js";

export type { Prose } from "./prose.js";

/** The formats whose source is text, from which prose is taken. */
export const MARKUP_FORMATS = ["markdown", "html", "subtitles", "email"] as const;
export type MarkupFormat = (typeof MARKUP_FORMATS)[number];

export const isMarkupFormat = (format: unknown): format is MarkupFormat =>
  MARKUP_FORMATS.includes(format as MarkupFormat);

export function checkSourceLength(format: MarkupFormat, length: number): void {
  if (format === "email") checkFileLimit("bytes", length);
  else if (format === "subtitles") checkFileLimit("proseLength", length);
  else if (length > INPUT_LIMITS[`${format}Length`]) throw limitExceeded(`${format}Length`);
}

/**
 * The prose of a marked-up text, just as a labeler reads it, with a way back from its offsets to the source's.
 * @param source The marked-up text.
 * @param format `markdown`, in GitHub's dialect, `html`, `subtitles` or `email`.
 * @example
 * const source = "Ada *sold* the loom.";
 * const prose = await extractProse(source, "markdown");
 * prose.text; // "Ada sold the loom."
 * prose.toSource({ start: 4, end: 8 }); // { start: 5, end: 9 }
 */
export async function extractProse(source: string, format: MarkupFormat): Promise<Prose> {
  if (typeof source !== "string" || !isMarkupFormat(format)) {
    throw new RolecastError("invalid-argument", `expected a text and its format, one of ${MARKUP_FORMATS.join(", ")}`);
  }
  checkSourceLength(format, source.length);
  if (format === "html") return (await import("./html.js")).readHtml(source);
  if (format === "subtitles") return (await import("./subtitles.js")).readSubtitles(source);
  if (format === "email") {
    const message = await (await import("../mail/index.js")).readMail(new TextEncoder().encode(source));
    return { ...message, toSource: () => ({ start: 0, end: source.length }) };
  }
  return (await import("./markdown.js")).readMarkdown(source);
}
