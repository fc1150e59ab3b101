import { readFileSync } from "node:fs";
import { plainForm, SPLITTER_FILE, Splitter } from "../../src/text/splitter/index.js";

export const shippedSplitter = () =>
  Splitter.decode(readFileSync(new URL(`../../models/en/${SPLITTER_FILE}`, import.meta.url)));

/** Each sentence as a model sees it. */
export const seen = (splitter, text, options?) =>
  splitter.split(text, options).map((tokens) => tokens.map((token) => plainForm(token.text)).join(" "));
