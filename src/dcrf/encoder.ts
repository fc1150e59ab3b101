import type { HeadFrame } from "../document/analysis.js";
import type { RolesetEntry } from "../document/rolesets.js";
import { lemmaKey } from "../lexicon/inventory.js";
import { type LinkAttributes, linkAttributes, type WordAttributes, wordAttributes } from "./attributes.js";
import type { DcrfRecipe } from "./recipe.js";
import { learnSelection, type ParsedSentence, type Selection, selectWords } from "./selection.js";
import { TEMPLATES, type Template, templateReader } from "./templates.js";
import type { Tree } from "./tree.js";

/** What turns a sentence into chains of features. */
export interface EncoderSettings {
  readonly selection: Selection;
  readonly templates: readonly Template[];
  readonly temporalWords: readonly string[];
  /** Whether edges have features. */
  readonly links?: boolean;
  /** For each roleset of the frame files, the numbers of its roles, such as "012". */
  readonly roleNumbers: readonly (readonly [string, string])[];
}

/** A sentence as the role model sees it. A node is one selected word of one predicate. */
export interface Observation {
  /** For each predicate, the words of its nodes. */
  readonly chains: readonly (readonly number[])[];
  /** For each node, chain after chain, the feature of each template. */
  readonly features: Int32Array;
  /** For each node, what its edges see of it; absent where edges have no features. */
  readonly links?: readonly Pick<LinkAttributes, "side" | "path">[];
  /** For each chain, the labels that its nodes may not take. Training rules out none. */
  readonly ruledOut?: readonly (readonly number[])[];
}

export const NO_FEATURE = -1;

/** Gives the number of a template's value, or `NO_FEATURE`. */
export type FeatureLookup = (template: number, value: string) => number;

const TEMPORAL_ROLE = /tmp|twhen/i;
const LEAST_TEMPORAL_COUNT = 3;

/** The lemmas that bear a temporal role more often than all other roles together. */
function learnTemporalWords(corpus: readonly ParsedSentence[]): string[] {
  const leads = new Map<string, number>();
  for (const { tree, frames } of corpus) {
    for (const { role, head } of frames.flatMap((frame) => frame.arguments)) {
      const lemma = lemmaKey(tree.words[head]);
      leads.set(lemma, (leads.get(lemma) ?? 0) + (TEMPORAL_ROLE.test(role) ? 1 : -1));
    }
  }
  return [...leads].filter(([, lead]) => lead >= LEAST_TEMPORAL_COUNT).map(([lemma]) => lemma);
}

export class Encoder {
  private readonly readers: readonly ReturnType<typeof templateReader>[];
  private readonly temporalWords: ReadonlySet<string>;
  private readonly roleNumbers: ReadonlyMap<string, string>;

  constructor(readonly settings: EncoderSettings) {
    this.readers = settings.templates.map(templateReader);
    this.temporalWords = new Set(settings.temporalWords);
    this.roleNumbers = new Map(settings.roleNumbers);
  }

  static learn(
    corpus: readonly ParsedSentence[],
    frameFiles: readonly RolesetEntry[],
    recipe: Pick<DcrfRecipe, "features" | "selection" | "leafShare" | "edgeCount">,
  ): Encoder {
    return new Encoder({
      selection: learnSelection(corpus, recipe),
      templates: TEMPLATES[recipe.features],
      temporalWords: learnTemporalWords(corpus),
      ...(recipe.edgeCount !== undefined && { links: true }),
      roleNumbers: frameFiles.map(({ id, roles }) => [id, Object.keys(roles).sort().join("")]),
    });
  }

  describeWords(tree: Tree): WordAttributes[] {
    return wordAttributes(tree, this.temporalWords);
  }

  observe(
    tree: Tree,
    words: readonly WordAttributes[],
    frames: readonly Pick<HeadFrame, "predicate" | "roleset">[],
    lookup: FeatureLookup,
  ): Observation {
    const { readers } = this;
    const chains = frames.map(({ predicate }) => selectWords(this.settings.selection, tree, predicate));
    const features = new Int32Array(chains.flat().length * readers.length);
    const links: Pick<LinkAttributes, "side" | "path">[] | undefined = this.settings.links ? [] : undefined;
    let filled = 0;
    frames.forEach(({ predicate, roleset }, chain) => {
      const frame = { predicate, roleset, roleNumbers: this.roleNumbers.get(roleset) ?? "?" };
      for (const word of chains[chain]) {
        const link = linkAttributes(tree, words, word, frame);
        links?.push({ side: link.side, path: link.path });
        for (let k = 0; k < readers.length; k++) {
          features[filled++] = lookup(k, readers[k](words[word], words[predicate], link));
        }
      }
    });
    return { chains, features, ...(links && { links }) };
  }
}
