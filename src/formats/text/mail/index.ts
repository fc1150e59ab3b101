import { decodeHTML } from "entities/decode";
import PostalMime, { type Email } from "postal-mime";
import type { Warning } from "../../../document/document.js";
import { RolecastError } from "../../../document/error.js";
import { quoted } from "../../lines.js";
import { datesOfCell } from "../cell-dates.js";
import { checkFileLimit } from "../limits.js";
import type { Attributes } from "../markup/elements.js";
import type { Content } from "../markup/prose.js";
import { ownWords } from "./own-words.js";

/** A byte-order mark, blank lines, and the line that a mailbox puts before each message. */
const PREAMBLE = /^(?:\xEF\xBB\xBF)?\s*(?:From \S+ .*\d{4}.*\r?\n)?/;
const KNOWN_FIELD = /^(?:from|to|date|subject|received|message-id|mime-version|content-type):/im;

/** Marks a quotation or a signature in HTML as plain text would. */
function standIn(name: string, { class: classes = "", id = "", style = "" }: Attributes): string | undefined {
  if (name === "title") return "";
  // Gmail indents with a quotation that has no border.
  if (name === "blockquote" && !/border:\s*none/.test(style)) return ">";
  return /\b(?:gmail_signature|moz-signature|Signature)\b/.test(`${classes} ${id}`) ? "" : undefined;
}

async function bodyOf({ text = "", html }: Email): Promise<string> {
  const isStub = text.length < 200 && /^\s*$|\b(?:view|display|read|support|requires?)\b.*\bHTML\b/.test(text);
  if (!html || !isStub) {
    // Mail programs write a link's address and a picture's name into the plain text.
    return text.replace(/ ?<(?:https?|mailto|tel):[^\s<>]*>|\[(?:cid|image):[^[\]]*\]/g, "");
  }
  checkFileLimit("proseLength", html.length);
  return (await import("../markup/html.js")).readHtml(html, { standIn, readsPre: true }).text;
}

/** Node 20 decodes Windows-1252 as Latin-1, so its apostrophes and dashes are controls. HTML's table has them right. */
const asWindows1252 = (text: string): string =>
  text.replace(/[\x80-\x9f]/g, (control) => decodeHTML(`&#${control.charCodeAt(0)};`));

function senderOf({ from }: Email): string | undefined {
  const name = from?.name
    .trim()
    .replace(/^([\p{L}'’ -]+), ([\p{L}'’. -]+)$/u, (whole, last, first) =>
      /^(?:Inc|Ltd|LLC|Jr|Sr|PhD|MD|Esq)\b/i.test(first) ? whole : `${first} ${last}`,
    );
  return name || from?.address || undefined;
}

/** The date by the sender's own clock, on which "yesterday" depends. The parser's is in UTC. */
function dateOf({ headers }: Email): string | undefined {
  const written = headers.find(({ key }) => key === "date")?.value ?? "";
  return datesOfCell(written.replace(/\s*\(.*$|\s+(?!GMT|UTC|[AP]M)[A-Z]{1,4}$/, "").trim())[0];
}

function attachmentWarnings({ attachments }: Email): Warning[] {
  const unread = attachments.filter(({ mimeType }) => !/^image\/|signature$/.test(mimeType));
  if (unread.length === 0) return [];
  const names = unread.slice(0, 10).map(({ filename, mimeType }) => quoted(filename ?? mimeType));
  return [
    { code: "unread-part", message: `attachments are not read: ${names.join(", ")}; save them and label them too` },
  ];
}

const [LF, CR] = [10, 13];

async function parsed(saved: Uint8Array): Promise<Email> {
  // The parser takes no CR alone for a line's end.
  const bytes = saved.subarray(0, -1).includes(LF) ? saved : saved.map((byte) => (byte === CR ? LF : byte));
  const head = String.fromCharCode(...bytes.subarray(0, 8000));
  const start = (PREAMBLE.exec(head) as string[])[0].length;
  const header = head.slice(start).split(/\n\r?\n/, 1)[0];
  const hasHeader = /^[\w-]+:/.test(header) && (KNOWN_FIELD.test(header) || header.length > 4000);
  if (head.includes("\0"))
    throw new RolecastError("invalid-input", "this is no e-mail in text; save the message as .eml");
  if (!hasHeader) return { headers: [], headerLines: [], attachments: [], text: new TextDecoder().decode(bytes) };
  return PostalMime.parse(bytes.subarray(start), { forceRfc822Attachments: true }).catch((cause) => {
    throw new RolecastError("limit-exceeded", `the e-mail cannot be read: ${cause.message}`, { cause });
  });
}

/** What the sender of an e-mail wrote in it, with the sender and the date. */
export async function readMail(bytes: Uint8Array): Promise<Content> {
  const message = await parsed(bytes);
  const [date, speaker, body] = [dateOf(message), senderOf(message), asWindows1252(await bodyOf(message))];
  checkFileLimit("proseLength", body.length);
  const { text, forwards } = ownWords(body, speaker);
  const warnings = attachmentWarnings(message);
  if (forwards || (!text && body.trim())) {
    const reason =
      "the message that this one forwards or quotes is not read, as someone else wrote it; label it by itself";
    warnings.push({ code: "unread-part", message: reason });
  }
  return { ...(date && { date }), ...(speaker && { speaker }), text, ...(warnings.length > 0 && { warnings }) };
}
