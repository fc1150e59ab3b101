import * as v from "valibot";
import type { Analysis } from "../document/analysis.js";
import type { Word } from "../document/document.js";
import type { RolesetEntry } from "../document/rolesets.js";
import { jsonBytes } from "../model/files.js";
import { parseModelJson } from "../model/manifest.js";

export const INVENTORY_FILE = "inventory.json";

/** How a candidate is known for a lemma. Models learn how far to trust each kind. */
export const Evidence = { training: 0, alias: 1, phrasal: 2, absentParticle: 3 } as const;

export interface Candidate {
  readonly roleset: string;
  readonly evidence: (typeof Evidence)[keyof typeof Evidence];
}

const inventorySchema = v.object({
  /** For each lemma, its rolesets in the training corpus, the most frequent first, joined by tabs. */
  trained: v.array(v.tuple([v.string(), v.string()])),
  /** For each first part of an alias, its further rolesets. */
  aliased: v.array(v.tuple([v.string(), v.string()])),
  /** False for corpora whose senses are not of the form `lemma.NN`. */
  numbered: v.boolean(),
});
type InventoryData = v.InferOutput<typeof inventorySchema>;

/** How many words after a predicate its particle may stand. */
const PARTICLE_REACH = 8;

export function lemmaKey(word: Word): string {
  return (word.lemma ?? word.text).toLowerCase();
}

/** The particle of a phrasal roleset, such as `up` in `give_up.07`; else the empty string. */
export function particleOf(roleset: string, lemma: string): string {
  return roleset.startsWith(`${lemma}_`) ? roleset.slice(lemma.length + 1).split(/[_.]/)[0] : "";
}

/** The rolesets that each lemma may take. */
export class Inventory {
  private readonly trained: ReadonlyMap<string, string>;
  private readonly aliased: ReadonlyMap<string, string>;

  private constructor(private readonly data: InventoryData) {
    this.trained = new Map(data.trained);
    this.aliased = new Map(data.aliased);
  }

  static learn(corpus: readonly Analysis[], frameFiles: readonly RolesetEntry[] = []): Inventory {
    const counts = new Map<string, Map<string, number>>();
    let numberedLead = 0;
    for (const { words, frames } of corpus) {
      for (const { predicate, roleset } of frames) {
        const lemma = lemmaKey(words[predicate]);
        const own = counts.get(lemma) ?? new Map<string, number>();
        counts.set(lemma, own.set(roleset, (own.get(roleset) ?? 0) + 1));
        numberedLead += roleset.includes(".") ? 1 : -1;
      }
    }
    const aliased = new Map<string, Set<string>>();
    for (const { id, aliases } of frameFiles) {
      for (const alias of aliases) {
        const lemma = alias.toLowerCase().split("_")[0];
        if (!counts.get(lemma)?.has(id)) aliased.set(lemma, (aliased.get(lemma) ?? new Set<string>()).add(id));
      }
    }
    const byFrequency = (own: Map<string, number>): string[] => [...own].sort((a, b) => b[1] - a[1]).map(([id]) => id);
    return new Inventory({
      trained: [...counts].map(([lemma, own]) => [lemma, byFrequency(own).join("\t")]),
      aliased: [...aliased].map(([lemma, own]) => [lemma, [...own].sort().join("\t")]),
      numbered: numberedLead >= 0,
    });
  }

  static decode(bytes: Uint8Array): Inventory {
    return new Inventory(parseModelJson(inventorySchema, bytes, INVENTORY_FILE));
  }

  encode(): Uint8Array {
    return jsonBytes(this.data);
  }

  /** This inventory with the training rolesets of `other` added after its own. */
  extendedBy(other: Inventory): Inventory {
    const trained = new Map(this.trained);
    for (const [lemma, added] of other.trained) {
      trained.set(lemma, [...new Set([...(trained.get(lemma)?.split("\t") ?? []), ...added.split("\t")])].join("\t"));
    }
    return new Inventory({ ...this.data, trained: [...trained] });
  }

  has(lemma: string): boolean {
    return this.trained.has(lemma) || this.aliased.has(lemma);
  }

  /** The rolesets that the word at `predicate` may take; none for an unknown lemma. */
  candidates(words: readonly Word[], predicate: number): Candidate[] {
    const lemma = lemmaKey(words[predicate]);
    const following = words.slice(predicate + 1, predicate + 1 + PARTICLE_REACH).map(({ text }) => text.toLowerCase());
    const listed = (rolesets: string | undefined, plain: Candidate["evidence"]): Candidate[] =>
      (rolesets?.split("\t") ?? []).map((roleset) => {
        const particle = particleOf(roleset, lemma);
        if (!particle) return { roleset, evidence: plain };
        return { roleset, evidence: following.includes(particle) ? Evidence.phrasal : Evidence.absentParticle };
      });
    const aliased = listed(this.aliased.get(lemma), Evidence.alias);
    return [
      ...listed(this.trained.get(lemma), Evidence.training),
      ...aliased.filter(({ evidence }) => evidence !== Evidence.absentParticle),
    ];
  }

  /** The roleset of a predicate that has no candidates. */
  fallback(word: Word): string {
    return this.data.numbered ? `${lemmaKey(word)}.01` : (word.lemma ?? word.text);
  }
}
