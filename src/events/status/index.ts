import type { Document } from "../../document/document.js";
import { itemsOf } from "./lists.js";
import type { Reading } from "./reading.js";
import { SentenceReader } from "./sentence-reader.js";
import { Setting } from "./setting.js";

export type { LeadIn, Reading, Standing } from "./reading.js";

/** A reading of each sentence, in order. One in the wrong language has none, as its frames mean nothing. */
export function readSentences(document: Document): Reading[] {
  if (document.warnings?.some(({ code }) => code === "wrong-language")) return [];
  const setting = new Setting(document);
  const items = itemsOf(document);
  const readers: SentenceReader[] = [];
  for (const [number, sentence] of document.sentences.entries()) {
    const item = items.get(number);
    readers.push(new SentenceReader(setting, sentence, number, item && readers[item.leadIn], item?.opens));
  }
  const foreign = (document.warnings ?? []).filter(({ code }) => code === "foreign-passage");
  const isForeign = ({ syntax: { tokens } }: Reading): boolean => {
    const middle = tokens[tokens.length >> 1]?.start;
    return foreign.some(({ start = 0, end = 0 }) => middle >= start && middle < end);
  };
  return readers.filter((reader) => !isForeign(reader));
}
