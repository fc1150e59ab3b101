import type { Word } from "./document.js";

/** A word's relation without its subtype: "nsubj" for "nsubj:pass". Empty if it has none. */
export const universalRelation = ({ relation = "" }: Pick<Word, "relation">): string => relation.split(":")[0];
