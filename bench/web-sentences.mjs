import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

/** The text of each sentence of EWT dev. Without ROLECAST_DATA, says that the benchmark is skipped and ends it. */
export function devSentences() {
  if (!process.env.ROLECAST_DATA) {
    console.log("skipped: ROLECAST_DATA is not set");
    process.exit(0);
  }
  const file = join(process.env.ROLECAST_DATA, "en-ewt/en_ewt-up-dev.conllu");
  const corpus = existsSync(file) ? readFileSync(file) : gunzipSync(readFileSync(`${file}.gz`));
  return Array.from(corpus.toString().matchAll(/^# text = (.+)$/gm), ([, text]) => text);
}
