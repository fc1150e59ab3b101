import { unzipSync } from "fflate";
import { RolecastError } from "../../../document/error.js";
import { checkFileLimit } from "../limits.js";
import type { Content } from "../markup/prose.js";
import { walkXml } from "../markup/xml.js";
import { Numbering } from "./numbering.js";
import { ParagraphReader } from "./paragraphs.js";

/** The parts that are read. Running heads and feet, and comments, are parts of their own. */
const PART = /^\/?word[/\\](document|footnotes|endnotes|numbering|styles)\d*\.xml$/;
/** The first byte of the container that holds a file of Word 97, or a later one with a password. */
const COMPOUND_FILE = 0xd0;

const refusal = (message: string, cause?: unknown): RolecastError =>
  new RolecastError("invalid-input", message, { cause });
const DAMAGED = "this is no Word file, or a damaged one; open it and save it again as .docx";

function partsOf(bytes: Uint8Array): Map<string, Uint8Array> {
  let unpacked = 0;
  try {
    // The sizes that the archive states bound what is unpacked, whatever it holds.
    const files = unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (!PART.test(name)) return false;
        unpacked += originalSize;
        checkFileLimit("unpackedBytes", unpacked);
        return true;
      },
    });
    return new Map(Object.entries(files).map(([name, content]) => [name.replace(PART, "$1"), content]));
  } catch (cause) {
    throw cause instanceof RolecastError ? cause : refusal(DAMAGED, cause);
  }
}

/** The paragraphs of a Word file, and then those of its notes. */
export function readWord(bytes: Uint8Array): Content {
  if (bytes[0] === COMPOUND_FILE) {
    throw refusal("this Office file has a password, or the format of Word 97; save it as .docx with no password");
  }
  const parts = partsOf(bytes);
  if (!parts.has("document"))
    throw refusal("this archive holds no Word document; unpack it, or save it as .docx or CSV");
  const xmlOf = (name: string): string => new TextDecoder().decode(parts.get(name));
  const reader = new ParagraphReader(new Numbering(xmlOf("numbering"), xmlOf("styles")));
  for (const name of ["document", "footnotes", "endnotes"]) {
    if (!walkXml(xmlOf(name), reader)) throw refusal(DAMAGED);
  }
  const text = reader.paragraphs.join("\n\n");
  const message = "the Word file has no text; if it holds pictures of pages, run OCR on them";
  return text ? { text } : { text, warnings: [{ code: "unread-part", message }] };
}
