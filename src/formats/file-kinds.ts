// What a file is, by its name or its first bytes, before any of it is read as text.
import { RolecastError } from "../document/error.js";
import type { InputFormat, InputOptions } from "./entry.js";

export const hasEnding = (file: string | undefined, endings: string): boolean =>
  new RegExp(String.raw`\.(?:${endings})(?:\.gz)?$`, "i").test(file ?? "");

interface Kind {
  readonly endings: string;
  /** Matches its start, read as UTF-8 with a replacement character for each other byte. */
  readonly start?: RegExp;
}

const HEADER_FIELD = String.raw`[\w-]+:.*\r?\n(?:[ \t].*\r?\n)*`;

const READ: readonly (Kind & { readonly format: InputFormat })[] = [
  { format: "markdown", endings: "md|markdown" },
  { format: "html", endings: "html?|xhtml", start: /^\s*(?:<\?xml[^<>]*>\s*)?<(?:!doctype\s+html|html)[\s>]/i },
  { format: "pdf", endings: "pdf", start: /^%PDF-\d/ },
  // biome-ignore lint/suspicious/noControlCharactersInRegex: They are those of a zip archive.
  { format: "docx", endings: "doc[xm]|dotx", start: /^PK\x03\x04/ },
  { format: "subtitles", endings: "srt|vtt", start: /^\s*(?:WEBVTT\b|\d+\s*\n\d+:\d\d:\d\d[,.]\d+ --> )/ },
  // A memo has From and To as well, but none of these fields.
  {
    format: "email",
    endings: "eml",
    start: new RegExp(`^(?:${HEADER_FIELD})+?(?:MIME-Version: 1|Message-ID: *<)`, "i"),
  },
];

const AS_TEXT = "pass --from text to read it as it stands";

const REFUSED: readonly (Kind & { readonly what: string; readonly remedy: string })[] = [
  {
    what: "rich text (RTF)",
    endings: "rtf",
    start: /^\{\\rtf/,
    remedy: `save it as .docx or plain text, or ${AS_TEXT}`,
  },
  {
    what: "an office file of a kind that is not read",
    endings: "doc|odt|pages|wpd",
    start: /^\uFFFD\uFFFD\p{Cc}\u0871/u,
    remedy: "save it as .docx with no password, or as CSV",
  },
  {
    what: "a spreadsheet",
    endings: "xlsx?|xls[mb]|ods|numbers",
    remedy: "save the sheet as CSV, and name its column with --column",
  },
  { what: "a set of slides", endings: "pptx?|odp", remedy: "save it as PDF" },
  {
    what: "an e-book",
    endings: "epub|mobi|azw3?",
    remedy: "convert it to .docx or plain text, as pandoc and Calibre do",
  },
  { what: "a mail program's own file", endings: "msg|mbox|pst|ost|emlx", remedy: "save each message as .eml" },
  {
    what: "a picture",
    endings: "png|jpe?g|gif|tiff?|bmp|webp|heic|avif|svg",
    start: /^(?:\uFFFDPNG|\uFFFD{4}\p{Cc}|GIF8[79]a|II\*\0|MM\0\*)/u,
    remedy: "run OCR on it, as tesseract does, and label the text",
  },
  {
    what: "sound or video",
    endings: "mp[34]|m4[av]|wav|ogg|flac|mov|mkv|webm|avi",
    remedy: "label its transcript or its subtitles",
  },
  { what: "an archive", endings: "zip|tar|tgz|7z|rar|bz2|xz|zst", remedy: "unpack it and label its files" },
  {
    what: "a database or a table in binary",
    endings: "parquet|sqlite3?|db|arrow|feather|pkl",
    remedy: "export it as CSV or JSON lines",
  },
  {
    what: "XML",
    endings: "xml|rss|atom|tei|ttml",
    start: /^\s*<\?xml\s/,
    remedy: `take its text out into JSON lines, pass --from html to drop its tags, or ${AS_TEXT}`,
  },
  {
    what: "markup of a kind that is not read",
    endings: "tex|ipynb|ass|ssa|mht|mhtml",
    remedy: `convert it to Markdown, HTML or .srt, or ${AS_TEXT}`,
  },
  {
    what: "code or data, not prose",
    endings: "ya?ml|toml|ini|ics|vcf|css|[mc]?js|tsx?|py|java|cpp|sql",
    remedy: AS_TEXT,
  },
];

function refusal({ what, remedy }: (typeof REFUSED)[number], file?: string): RolecastError {
  return new RolecastError("invalid-input", `this is ${what}; ${remedy}`, { file });
}

/** The format that a file's name settles, whatever it holds. A name that promises no prose is refused. */
export function formatOfName({ file, column }: InputOptions): InputFormat | undefined {
  // XML may yet be XHTML.
  const refused = REFUSED.find(({ endings }) => hasEnding(file, endings) && !hasEnding(file, "xml"));
  if (refused) throw refusal(refused, file);
  if (column !== undefined && hasEnding(file, "csv|tsv")) return "table";
  return READ.find(({ endings }) => hasEnding(file, endings))?.format;
}

/** The format that a file's first bytes settle. Those of a file that holds no prose are refused. */
export function formatOfStart(sample: string, file?: string): InputFormat | undefined {
  const head = sample.slice(0, 20_000);
  const format = READ.find(({ start }) => start?.test(head))?.format;
  const refused = format
    ? undefined
    : REFUSED.find(({ start, endings }) => start?.test(head) || hasEnding(file, endings));
  if (refused) throw refusal(refused, file);
  return format;
}
