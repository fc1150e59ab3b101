/** The inventory as it is stored, and how it is gathered from a corpus and the frame files. */
import * as v from "valibot";
import type { Analysis } from "../document/analysis.js";
import type { Word } from "../document/document.js";
import { readRole } from "../document/roles.js";
import type { FrameRoleset } from "./frame-files.js";
import { stringPairs } from "./labels.js";
import { particleOf, particlesOf } from "./particles.js";
import { wordClass } from "./word-class.js";

/** Parts a use into its roleset, word classes and particle. The last two may be left out. */
export const FIELD = "¦";

export const inventorySchema = v.object({
  /** For each lemma, its uses in the training corpus, the most frequent first, joined by tabs. */
  trained: stringPairs,
  /** For each lemma, its further uses: the frame files' and those seen once, which teach a model to trust the former. */
  aliased: stringPairs,
  /** For each roleset, its roles, such as `0PAG:seller 1PPT:sold`. */
  rolesets: v.optional(stringPairs, []),
  /** False for corpora whose senses are not of the form `lemma.NN`. */
  numbered: v.boolean(),
});
export type InventoryData = v.InferOutput<typeof inventorySchema>;

export function lemmaKey(word: Word): string {
  return (word.lemma ?? word.text).toLowerCase();
}

interface Tally {
  readonly roleset: string;
  readonly particle: string;
  readonly classes: Set<string>;
  count: number;
}

class Tallies extends Map<string, Map<string, Tally>> {
  add(lemma: string, roleset: string, particle: string, classes: string, count: number): void {
    const own = this.get(lemma) ?? new Map<string, Tally>();
    const key = roleset + FIELD + particle;
    const tally = own.get(key) ?? { roleset, particle, classes: new Set(), count: 0 };
    for (const letter of classes) tally.classes.add(letter);
    tally.count += count;
    this.set(lemma, own.set(key, tally));
  }

  listed(wanted: (tally: Tally) => boolean): [string, string][] {
    return [...this].flatMap(([lemma, own]): [string, string][] => {
      const uses = [...own.values()]
        .filter(wanted)
        .sort((a, b) => b.count - a.count || (a.roleset < b.roleset ? -1 : 1))
        .map(({ roleset, classes, particle }) =>
          [roleset, [...classes].sort().join(""), ...(particle === particleOf(roleset, lemma) ? [] : [particle])].join(
            FIELD,
          ),
        );
      return uses.length > 0 ? [[lemma, uses.join("\t")]] : [];
    });
  }
}

function definedRoles({ id, roles, functions = {} }: FrameRoleset, attested: ReadonlyMap<string, Set<string>>): string {
  const lastWord = (name: string): string => /(\p{L}+)\P{L}*$/u.exec(name.split(/[,(;]/)[0])?.[1].toLowerCase() ?? "";
  return [...new Set([...Object.keys(roles), ...(attested.get(id) ?? [])])]
    .sort()
    .map((number) => `${number}${functions[number] ?? ""}:${lastWord(roles[number] ?? "")}`)
    .join(" ");
}

export function learnInventory(corpus: readonly Analysis[], frameFiles: readonly FrameRoleset[]): InventoryData {
  const tallies = new Tallies();
  const attested = new Map<string, Set<string>>();
  let numberedLead = 0;
  for (const { words, frames } of corpus) {
    for (const { predicate, roleset, arguments: roles } of frames) {
      const lemma = lemmaKey(words[predicate]);
      const { certain = "", possible } = particlesOf(words, predicate);
      const named = particleOf(roleset, lemma);
      tallies.add(lemma, roleset, possible.includes(named) ? named : certain, wordClass(words[predicate]) ?? "", 1);
      numberedLead += roleset.includes(".") ? 1 : -1;
      const numbers = roles.flatMap(({ role }) => readRole(role).number ?? []);
      attested.set(roleset, new Set([...(attested.get(roleset) ?? []), ...numbers]));
    }
  }
  for (const { id, aliases, classes = {}, supplementary } of frameFiles) {
    for (const alias of aliases) {
      const [lemma, particle = ""] = alias.toLowerCase().split("_");
      const letters = classes[alias] ?? "";
      // A light verb's alias, such as `make_decision`, belongs to the noun.
      if (particle && /^[lm]+$/.test(letters)) continue;
      // A later edition may have renamed or split what the corpus uses.
      const rivals = [...(tallies.get(lemma)?.values() ?? [])];
      if (supplementary && rivals.some((use) => use.count > 0 && use.particle === particle)) continue;
      tallies.add(lemma, id, particle, letters.replace(/[^vnj]/g, ""), 0);
    }
  }
  return {
    trained: tallies.listed(({ count }) => count > 1),
    aliased: tallies.listed(({ count }) => count <= 1),
    rolesets: frameFiles.map((roleset) => [roleset.id, definedRoles(roleset, attested)]),
    numbered: numberedLead >= 0,
  };
}
