import type { Warning } from "../../../document/document.js";
import { RolecastError } from "../../../document/error.js";
import { checkFileLimit } from "../limits.js";
import type { Content } from "../markup/prose.js";
import { withWholeWords } from "./hyphens.js";
import { linesOf, type Page } from "./lines.js";
import { withoutMargins } from "./margins.js";
import { paragraphsOf } from "./paragraphs.js";
import { loadPdfJs } from "./pdfjs.js";
import { checkSizes } from "./sizes.js";

const OCR = "run OCR on it, as ocrmypdf does";
/** A line break inside a paragraph is nothing after a dash or between Chinese characters, and else a space. */
const TIGHT_BREAK = /(?<=\S[-–—/]|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}、。，])\n(?!\n)/gu;

/** A font that does not say which letters it draws gives control and private characters. */
function hasText({ lines }: Page): boolean {
  const text = lines.map((line) => line.text).join("");
  return text.replace(/[\p{C}\uFFFD]/gu, "").length > 0.7 * text.length;
}

async function pagesOf(bytes: Uint8Array): Promise<Page[]> {
  const { getDocument } = await loadPdfJs();
  const pdf = await getDocument({
    data: bytes,
    verbosity: 0,
    isEvalSupported: false,
    useSystemFonts: true,
    disableFontFace: true,
    useWasm: false,
  }).promise;
  try {
    checkFileLimit("pages", pdf.numPages);
    const pages: Page[] = [];
    let length = 0;
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const { width, height, transform } = page.getViewport({ scale: 1 });
      const lines = linesOf((await page.getTextContent({ includeMarkedContent: true })).items, transform);
      for (const { text } of lines) length += text.length;
      checkFileLimit("proseLength", length);
      pages.push({ width, height, lines });
      page.cleanup();
    }
    return pages;
  } finally {
    await pdf.loadingTask.destroy();
  }
}

function refusal(cause: unknown): RolecastError {
  if (cause instanceof RolecastError) return cause;
  const message =
    (cause as Error).name === "PasswordException"
      ? "the PDF is locked with a password; save a copy without one"
      : "this is no PDF, or a damaged one; open it and save it again";
  return new RolecastError("invalid-input", message, { cause });
}

function unreadPages(numbers: readonly number[]): Warning {
  const listed = `${numbers.slice(0, 20).join(", ")}${numbers.length > 20 ? ", …" : ""}`;
  const pages = numbers.length > 1 ? `pages ${listed}` : `page ${listed}`;
  return { code: "unread-part", message: `the PDF has no text on ${pages}; if that is a scan, ${OCR}` };
}

/** The paragraphs of a PDF, and then its footnotes. */
export async function readPdf(bytes: Uint8Array): Promise<Content> {
  checkSizes(bytes);
  const all = await pagesOf(bytes).catch((cause) => Promise.reject(refusal(cause)));
  const pages = withoutMargins(all).map((page) => (hasText(page) ? page : { ...page, lines: [] }));
  const unread = [...pages.keys()].filter((at) => pages[at].lines.length === 0).map((at) => at + 1);
  if (unread.length === pages.length) {
    throw new RolecastError("invalid-input", `the PDF has no text that can be read, as in a scan; ${OCR}`);
  }
  const wrapped = paragraphsOf(pages)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
  const text = (await withWholeWords(wrapped)).replace(TIGHT_BREAK, "").replace(/(?<!\n)\n(?!\n)/g, " ");
  return { text, ...(unread.length > 0 && { warnings: [unreadPages(unread)] }) };
}
