import type { Analysis } from "../document/analysis.js";
import type { Word } from "../document/document.js";
import { jsonBytes } from "../model/files.js";
import { parseModelJson } from "../model/manifest.js";
import type { FrameRoleset } from "./frame-files.js";
import { FIELD, type InventoryData, inventorySchema, learnInventory, lemmaKey } from "./inventory-data.js";
import { particleOf, particlesOf } from "./particles.js";
import { knownSpelling } from "./spellings.js";
import { type WordClass, wordClass } from "./word-class.js";

export { lemmaKey };
export const INVENTORY_FILE = "inventory.json";

/** How a candidate is known for a lemma. Models learn how far to trust each kind, so the numbers are fixed. */
export const Evidence = { training: 0, alias: 1, phrasal: 2 } as const;

export interface Candidate {
  readonly roleset: string;
  readonly evidence: (typeof Evidence)[keyof typeof Evidence];
}

/** One way in which a lemma evokes a roleset. */
interface Use extends Candidate {
  /** Letters of `WordClass`; any class when empty. */
  readonly classes: string;
  readonly particle: string;
}

/** What the frame file says of one numbered role. */
export interface RoleDefinition {
  readonly number: string;
  readonly function: string;
  /** The last word of its name. */
  readonly word: string;
}

/** The rolesets that each lemma may take, and the roles that each roleset has. */
export class Inventory {
  private readonly trained: ReadonlyMap<string, string>;
  private readonly aliased: ReadonlyMap<string, string>;
  private readonly rolesets: ReadonlyMap<string, string>;
  private readonly uses = new Map<string, readonly Use[]>();

  private constructor(private readonly data: InventoryData) {
    this.trained = new Map(data.trained);
    this.aliased = new Map(data.aliased);
    this.rolesets = new Map(data.rolesets);
  }

  static learn(corpus: readonly Analysis[], frameFiles: readonly FrameRoleset[] = []): Inventory {
    return new Inventory(learnInventory(corpus, frameFiles));
  }

  static decode(bytes: Uint8Array): Inventory {
    return new Inventory(parseModelJson(inventorySchema, bytes, INVENTORY_FILE));
  }

  encode(): Uint8Array {
    return jsonBytes(this.data);
  }

  /** This inventory with the uses of `other` added after its own, and the roles of `other` in place of its own. */
  extendedBy(other: Inventory): Inventory {
    const joined = (own: ReadonlyMap<string, string>, added: ReadonlyMap<string, string>): [string, string][] =>
      [...new Set([...own.keys(), ...added.keys()])].map((lemma) => [
        lemma,
        joinedUses(own.get(lemma)?.split("\t") ?? [], added.get(lemma)?.split("\t") ?? []).join("\t"),
      ]);
    return new Inventory({
      ...this.data,
      trained: joined(this.trained, other.trained),
      aliased: joined(this.aliased, other.aliased),
      rolesets: [...new Map([...this.rolesets, ...other.rolesets])],
    });
  }

  /** This inventory, knowing the roles of the rolesets of `other` too, but none of its words. */
  withRolesetsOf(other: Inventory): Inventory {
    return new Inventory({ ...this.data, rolesets: [...new Map([...other.rolesets, ...this.rolesets])] });
  }

  /** Whether a lemma, in one of its spellings, has a roleset as a word of this class. */
  has(lemma: string, kind?: WordClass): boolean {
    return this.usesOf(lemma).some((use) => fitsClass(use, kind));
  }

  /** Whether a noun or an adjective is spelt like a verb, as `storm` is, and the frame files give it no roleset of its own. */
  isSpeltLikeVerb(word: Word): boolean {
    const [lemma, kind] = [lemmaKey(word), wordClass(word)];
    return this.rolesets.size > 0 && kind !== "v" && this.has(lemma, "v") && !this.has(lemma, kind);
  }

  /** The rolesets that fit the word at `predicate`: its lemma, its class, and its particle or the lack of one. */
  candidates(words: readonly Word[], predicate: number): Candidate[] {
    const word = words[predicate];
    let uses = this.usesOf(lemmaKey(word));
    if (uses.length === 0) uses = this.usesOf(word.text.toLowerCase());
    const kind = wordClass(word);
    if (uses.some((use) => fitsClass(use, kind))) uses = uses.filter((use) => fitsClass(use, kind));
    if (uses.some(({ particle }) => particle)) {
      const { certain, possible } = particlesOf(words, predicate);
      const phrasal = uses.filter(({ particle }) => particle === certain);
      uses = phrasal.length > 0 ? phrasal : uses.filter(({ particle }) => !particle || possible.includes(particle));
    }
    return uses
      .filter(({ roleset }, index) => uses.findIndex((other) => other.roleset === roleset) === index)
      .map(({ roleset, evidence }) => ({ roleset, evidence }));
  }

  /** The roleset of a predicate that has no candidates. */
  fallback(word: Word): string {
    return this.data.numbered ? `${lemmaKey(word)}.01` : (word.lemma ?? word.text);
  }

  /** The roles that the frame file gives a roleset, and those that the corpus's annotators added; nothing if unknown. */
  roles(roleset: string): RoleDefinition[] | undefined {
    return this.rolesets
      .get(roleset)
      ?.split(" ")
      .filter(Boolean)
      .map((role) => {
        const [tag, word = ""] = role.slice(1).split(":");
        return { number: role[0], function: tag, word };
      });
  }

  /** The numbers of the core roles that a roleset may have; nothing if it may have any. */
  definedRoles(roleset: string): string[] | undefined {
    return this.roles(roleset)?.map(({ number }) => number);
  }

  private usesOf(spelt: string): readonly Use[] {
    const cached = this.uses.get(spelt);
    if (cached) return cached;
    const lemma = knownSpelling(spelt, (known) => this.trained.has(known) || this.aliased.has(known));
    if (lemma === undefined) return [];
    const listed = (uses: string | undefined, plain: Candidate["evidence"]): Use[] =>
      (uses?.split("\t") ?? []).map((use) => {
        const [roleset, classes = "", stated] = use.split(FIELD);
        // A verb needs a phrasal roleset's particle, unless the corpus often does without it.
        const mayLackIt = plain === Evidence.training || classes !== "v";
        const particle = (mayLackIt ? stated : stated || undefined) ?? particleOf(roleset, lemma);
        return { roleset, classes, particle, evidence: particle ? Evidence.phrasal : plain };
      });
    const uses = [
      ...listed(this.trained.get(lemma), Evidence.training),
      ...listed(this.aliased.get(lemma), Evidence.alias),
    ];
    // A copy of the key, because a slice would keep its whole document alive.
    this.uses.set([...spelt].join(""), uses);
    return uses;
  }
}

/** The `own` uses, then those of `added` that say more. */
function joinedUses(own: readonly string[], added: readonly string[]): string[] {
  const known = own.map((use) => use.split(FIELD));
  const isKnown = ([roleset, classes = "", particle]: string[]): boolean =>
    known.some(
      ([id, letters = "", stated]) =>
        id === roleset &&
        stated === particle &&
        (classes ? [...classes].every((kind) => letters.includes(kind)) : !letters),
    );
  return [...own, ...added.filter((use) => !isKnown(use.split(FIELD)))];
}

function fitsClass({ classes }: Use, kind?: WordClass): boolean {
  return !kind || !classes || classes.includes(kind);
}
