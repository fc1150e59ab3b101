/** A tagger takes rare verbs for nouns, and rare pasts for presents. The lexicon can tell. */
import type { Word } from "../document/document.js";
import { type Inventory, lemmaKey } from "../lexicon/inventory.js";
import { isUninflected, type Lemmatizer } from "../lexicon/lemmas.js";
import { wordClass } from "../lexicon/word-class.js";
import type { TagDecoder } from "./heads/tags.js";

/** The tagger's least chance for a verb that only a roleset speaks for. */
const LEAST_CHANCE = 0.2;

/** A word's rows of scores, and whether the network takes it for a predicate. */
export interface WordRows {
  readonly tags: Float32Array;
  readonly lemmas: Float32Array;
  readonly isPredicate: boolean;
}

export class MissedVerbs {
  constructor(
    private readonly inventory: Inventory,
    private readonly tags: TagDecoder,
    private readonly lemmatizer: Lemmatizer,
  ) {}

  /** The word with the tags and lemma of a verb that the lexicon knows, where its own tags fit no roleset. */
  mended(word: Word, rows: WordRows): Word {
    const kind = wordClass(word);
    // The dictionary is English, and only English has these fine tags.
    if (!word.xpos || !kind || (kind !== "v" && !rows.isPredicate)) return word;
    const isIrregular = this.lemmatizer.isOnlyInflected(word.text);
    const fits = kind === "v" ? !(isIrregular && isUninflected(word)) : this.inventory.has(lemmaKey(word), kind);
    if (fits || word.pos === "AUX") return word;
    for (const { chance, ...tags } of this.tags.verbs(rows.tags)) {
      if (isIrregular ? isUninflected(tags) : chance < LEAST_CHANCE) continue;
      const verb = { ...word, ...tags };
      verb.lemma = this.lemmatizer.lemma(verb, rows.lemmas);
      if (this.inventory.has(lemmaKey(verb), "v")) return verb;
    }
    return word;
  }
}
