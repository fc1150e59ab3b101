import { Unzlib } from "fflate";
import { checkFileLimit } from "../limits.js";

/** Deflate packs about a thousand bytes into one at most, so a step unpacks to 8 MB at most. */
const STEP = 8192;
/** How much of the dictionary before a stream is looked at. */
const DICTIONARY = 600;
/** Streams that are never unpacked in the search for text. */
const NO_TEXT = /\/Subtype\s*\/Image|\/Type\s*\/EmbeddedFile/;

function offsetsOf(keyword: string, bytes: Uint8Array): number[] {
  const codes = new TextEncoder().encode(keyword);
  const offsets: number[] = [];
  for (let at = bytes.indexOf(codes[0]); at >= 0; at = bytes.indexOf(codes[0], at + 1)) {
    if (codes.every((code, index) => bytes[at + index] === code)) offsets.push(at);
  }
  return offsets;
}

const decoder = new TextDecoder("latin1");
const textOf = (bytes: Uint8Array, start: number, end: number): string =>
  decoder.decode(bytes.subarray(Math.max(0, start), end));

/** The count in the tree of pages, where that is not packed. The parser reads every page's entry before it tells. */
function checkPageCount(bytes: Uint8Array): void {
  for (const at of offsetsOf("/Count", bytes)) {
    const [before, after] = [textOf(bytes, at - DICTIONARY, at), textOf(bytes, at, at + DICTIONARY)];
    const dictionary = before.slice(before.lastIndexOf("obj") + 1) + after.split("endobj", 1)[0];
    if (/\/Kids|\/Type\s*\/Pages/.test(dictionary))
      checkFileLimit("pages", Number(/^\/Count\s+(\d+)/.exec(after)?.[1] ?? 0));
  }
}

/** Unpacks a stream that was deflated some number of times, and keeps only its size. */
function measure(stream: Uint8Array, times: number, count: (bytes: number) => void): void {
  const sink = (left: number): ((chunk: Uint8Array) => void) => {
    if (left === 0) return (chunk) => count(chunk.length);
    const inflater = new Unzlib(sink(left - 1));
    return (chunk) => {
      for (let at = 0; at < chunk.length; at += STEP) inflater.push(chunk.subarray(at, at + STEP));
    };
  };
  try {
    sink(times)(stream);
  } catch (error) {
    // The inflater's own errors have a number. A stream that is damaged or encrypted is the parser's business.
    if (typeof (error as { code?: unknown }).code !== "number") throw error;
  }
}

/** Refuses a PDF of too many pages, or whose streams unpack past the limit. The parser would hold each, whatever its size. */
export function checkSizes(bytes: Uint8Array): void {
  checkPageCount(bytes);
  let unpacked = 0;
  const count = (length: number): void => {
    unpacked += length;
    checkFileLimit("unpackedBytes", unpacked);
  };
  const keywords = offsetsOf("stream", bytes);
  for (const [index, at] of keywords.entries()) {
    const before = textOf(bytes, at - DICTIONARY, at);
    const dictionary = before.slice(before.lastIndexOf("obj") + 1);
    const times = dictionary.match(/\/Fl(?:ateDecode)?\b/g)?.length ?? 0;
    if (times === 0 || before.endsWith("end") || NO_TEXT.test(dictionary)) continue;
    const keyword = textOf(bytes, at, at + 8).replace(/(?<=\n).$/s, "");
    measure(bytes.subarray(at + keyword.length, keywords[index + 1]), times, count);
  }
}
