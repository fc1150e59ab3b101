import { Unzlib } from "fflate";
import { checkFileLimit } from "../limits.js";

const KEYWORD = Array.from("stream", (letter) => letter.charCodeAt(0));
/** Deflate packs about a thousand bytes into one at most, so a step unpacks to 8 MB at most. */
const STEP = 8192;
/** How much of the dictionary before a stream is looked at. */
const DICTIONARY = 600;
/** Streams that are never unpacked in the search for text. */
const NO_TEXT = /\/Subtype\s*\/Image|\/Type\s*\/EmbeddedFile/;

function nextKeyword(bytes: Uint8Array, from: number): number {
  let at = bytes.indexOf(KEYWORD[0], from);
  while (at >= 0 && KEYWORD.some((code, index) => bytes[at + index] !== code)) at = bytes.indexOf(KEYWORD[0], at + 1);
  return at;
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

/** Refuses a PDF whose streams unpack past the limit. The parser would hold each in memory, whatever its size. */
export function checkUnpackedSize(bytes: Uint8Array): void {
  let unpacked = 0;
  const count = (length: number): void => {
    unpacked += length;
    checkFileLimit("unpackedBytes", unpacked);
  };
  for (let at = nextKeyword(bytes, 0), next = at; at >= 0; at = next) {
    next = nextKeyword(bytes, at + 1);
    const before = String.fromCharCode(...bytes.subarray(Math.max(0, at - DICTIONARY), at));
    const dictionary = before.slice(before.lastIndexOf("obj") + 1);
    const times = dictionary.match(/\/Fl(?:ateDecode)?\b/g)?.length ?? 0;
    if (times === 0 || before.endsWith("end") || NO_TEXT.test(dictionary)) continue;
    const start = at + KEYWORD.length + (bytes[at + KEYWORD.length] === 13 ? 2 : 1);
    measure(bytes.subarray(start, next < 0 ? undefined : next), times, count);
  }
}
