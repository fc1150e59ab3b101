// In `-o notes/*.txt`, with the output's name forgotten, the shell makes the first note the output.
import { closeSync, openSync, readSync, statSync } from "node:fs";
import { dirname, extname } from "node:path";
import { constants, gunzipSync } from "node:zlib";
import { RolecastError } from "../document/error.js";

/** Enough for a document's text, which stands before its sentences. */
const SAMPLE_BYTES = 2 ** 20;
const ZIPPED_SAMPLE_BYTES = 2 ** 16;

/** How each kind of output starts, or what it alone holds. */
const OUTPUTS: readonly RegExp[] = [
  /^(?:\[\s*)?\{.*"(?:sentences":\[|error":\{"code"|verbs":\[|model":"[^"]+@)/,
  /^(?:\[\s*)?\{"(?:document":.*"sentence":\d|directed":true,"multigraph")|^\[\s*\]\s*$/,
  /^\{\n(?=.* {2}"metric": )|^(?:From [^\n]*\n)?(?:Metric|Chains by) \w+, \d/s,
  /^document\tsentence\t|^\uFEFF?document,date,until,status,/,
  /^<!doctype html>\n<html lang="en" class="[\w -]*">|^<svg [^>]*font-family="[^>]*role="img"|<graph id="rolecast"/,
  /^ {2}(?:\(no frames\)|\S+: \S+\.(?:\d\d|\w\w?)(?:,? .*)?)$/m,
];
const CONLL = /^(?:1\t.*\t.*\t.*\t|\S+[ \t]+\d+[ \t]+0[ \t]+\S+[ \t]+\S+[ \t]+\S+)/m;

function sampleOf(file: string): string {
  const [buffer, descriptor] = [Buffer.alloc(SAMPLE_BYTES), openSync(file, "r")];
  const bytes = buffer.subarray(0, readSync(descriptor, buffer));
  closeSync(descriptor);
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes.toString();
  return gunzipSync(bytes.subarray(0, ZIPPED_SAMPLE_BYTES), { finishFlush: constants.Z_SYNC_FLUSH }).toString(
    "utf8",
    0,
    SAMPLE_BYTES,
  );
}

/** How many names follow a file's in the command as a pattern would give them: of its folder and ending, and in order. */
function namesListedAfter(file: string): number {
  const rest = process.argv.slice(process.argv.lastIndexOf(file) + 1);
  const isAlike = (name: string): boolean =>
    dirname(name) === dirname(file) && extname(name) === extname(file) && (name > file || name.localeCompare(file) > 0);
  const end = rest.findIndex((name) => !isAlike(name));
  return end < 0 ? rest.length : end;
}

function mayBeEarlierOutput(file: string, writesPlainText: boolean): boolean {
  const sample = sampleOf(file);
  if (sample.trim() === "" || OUTPUTS.some((pattern) => pattern.test(sample))) return true;
  // A corpus or plain text may as well be an input, so there only the command's shape can tell.
  if (CONLL.test(sample)) return namesListedAfter(file) < 2;
  return writesPlainText && !sample.includes("\0") && namesListedAfter(file) < 1;
}

/**
 * Refuses an output file that holds what plainly is no earlier output.
 * @param writesPlainText - Whether this run's own output could not be told from a user's file.
 */
export function refuseOthersFile(file: string, writesPlainText: boolean = false): void {
  try {
    if (!statSync(file).isFile() || mayBeEarlierOutput(file, writesPlainText)) return;
  } catch (cause) {
    // The write itself says what is wrong with a path.
    if ((cause as NodeJS.ErrnoException).syscall) return;
  }
  const message = "--output would replace this file, which is no earlier output; give another name, or delete it first";
  throw new RolecastError("invalid-argument", message, { file });
}
