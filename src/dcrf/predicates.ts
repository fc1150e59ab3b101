import type { Analysis, HeadFrame } from "../document/analysis.js";
import type { RolesetEntry } from "../document/rolesets.js";
import { type Candidate, Inventory, lemmaKey } from "../lexicon/inventory.js";
import type { WordAttributes } from "./attributes.js";
import { type Choice, Classifier, type ClassifierTraining, type Option } from "./classifier.js";
import type { Tree } from "./tree.js";

export interface DescribedSentence {
  readonly tree: Tree;
  readonly words: readonly WordAttributes[];
}

export interface TrainingSentence extends DescribedSentence {
  readonly frames: readonly HeadFrame[];
}

export type Sense = Omit<HeadFrame, "arguments"> & { readonly confidence: number };

const FOLDS = 5;

function senseContext({ tree, words }: DescribedSentence, at: number): string[] {
  const word = words[at];
  const features = [
    "bias",
    `word=${word.word}`,
    `tag=${word.tag}`,
    `relation=${word.relation}`,
    `previous=${word.previous}`,
    `next=${word.next}`,
    `next-tag=${word.nextTag}`,
    `parent=${word.parent}`,
    `parent-tag=${word.relation} ${word.parentTag}`,
    `complements=${word.voice} ${word.subcategorisation}`,
  ];
  for (const child of tree.children[at]) {
    const { relation, lemma, pos, preposition, lastChild } = words[child];
    features.push(relation, `${relation}=${lemma}`, `${relation} ${pos} ${preposition}`, `near=${lemma}`);
    if (tree.children[child].length > 0) features.push(`near=${lastChild}`);
  }
  return [...new Set(features)];
}

/** Each roleset weighs the context for itself; all share the weights that say how far to trust a candidate. */
function senseOptions(sentence: DescribedSentence, at: number, candidates: readonly Candidate[]): Option[] {
  const context = senseContext(sentence, at);
  const { pos, lemma } = sentence.words[at];
  return candidates.map(({ roleset, evidence }, rank) => {
    const dot = roleset.lastIndexOf(".");
    const shared = [
      `evidence=${evidence}`,
      `rank=${evidence} ${Math.min(rank, 3)}`,
      `named-after-lemma=${roleset.slice(0, dot) === lemma.toLowerCase()} ${pos}`,
      `sense=${roleset.slice(dot + 1)}`,
      `sense=${roleset.slice(dot + 1)} ${sentence.words[at].subcategorisation}`,
    ];
    return [
      [roleset, context],
      ["any roleset", shared],
    ];
  });
}

/** The options "no predicate" and "predicate". */
function detectionOptions({ tree, words }: DescribedSentence, at: number, inventory: Inventory): Option[] {
  const { word, lemma, tag, pos, suffix, relation, parent, parentTag, next, previous, subcategorisation } = words[at];
  const known = inventory.candidates(tree.words, at)[0]?.evidence ?? "unknown";
  const features = [
    "bias",
    `word=${word}`,
    `lemma=${lemma} ${pos}`,
    `lemma-relation=${lemma} ${relation}`,
    `lemma-next=${lemma} ${next}`,
    `lemma-previous=${lemma} ${previous}`,
    `tag=${tag}`,
    `suffix=${suffix} ${pos}`,
    `relation=${relation} ${pos}`,
    `known=${known} ${pos}`,
    `known-suffix=${known} ${suffix}`,
    `parent=${parent} ${relation}`,
    `parent-tag=${parentTag} ${relation} ${pos}`,
    `complements=${subcategorisation} ${pos}`,
  ];
  for (const child of tree.children[at]) {
    const tie = `${words[child].relation} ${words[child].preposition}`;
    features.push(`child=${tie} ${pos}`, `lemma-child=${lemma} ${tie}`);
  }
  return [[], [["predicate", [...new Set(features)]]]];
}

/** Lemmas that are a predicate just once stand in for those that never were. Laplace's rule keeps 0 and 1 out. */
function learnGuesses(corpus: readonly TrainingSentence[], inventory: Inventory): Map<string, number> {
  const uses = new Map<string, { pos: string; isRight: boolean } | undefined>();
  for (const { tree, words, frames } of corpus) {
    for (const { predicate, roleset } of frames) {
      const word = tree.words[predicate];
      const use = { pos: words[predicate].pos, isRight: roleset === inventory.fallback(word) };
      uses.set(lemmaKey(word), uses.has(lemmaKey(word)) ? undefined : use);
    }
  }
  const counts = new Map<string, [right: number, all: number]>();
  for (const use of uses.values()) {
    if (!use) continue;
    const [right, all] = counts.get(use.pos) ?? [1, 2];
    counts.set(use.pos, [right + Number(use.isRight), all + 1]);
  }
  return new Map([...counts].map(([pos, [right, all]]) => [pos, right / all]));
}

/** Finds a sentence's predicates and their senses. */
export class PredicateModel {
  constructor(
    readonly inventory: Inventory,
    readonly detector: Classifier,
    readonly senses: Classifier,
    /** For each tag, how often a roleset that is named after its lemma is right. */
    readonly guesses: ReadonlyMap<string, number>,
  ) {}

  /** A sentence is shown the inventory of the other folds, so that new lemmas turn up as often as in new text. */
  static async train(
    corpus: readonly TrainingSentence[],
    frameFiles: readonly RolesetEntry[],
    settings: (stage: string) => ClassifierTraining,
  ): Promise<PredicateModel> {
    const analyses: Analysis[] = corpus.map(({ tree, frames }) => ({ words: tree.words, frames }));
    const inventory = Inventory.learn(analyses, frameFiles);
    const foldOf = (index: number): number => Math.floor((index * FOLDS) / corpus.length);
    const heldOut = Array.from({ length: FOLDS }, (_, fold) =>
      Inventory.learn(
        analyses.filter((_, index) => foldOf(index) !== fold),
        frameFiles,
      ),
    );

    function* detections(): Generator<Choice> {
      for (const [index, sentence] of corpus.entries()) {
        const predicates = new Set(sentence.frames.map(({ predicate }) => predicate));
        for (const at of sentence.words.keys()) {
          yield { options: detectionOptions(sentence, at, heldOut[foldOf(index)]), gold: predicates.has(at) ? 1 : 0 };
        }
      }
    }

    function* senses(): Generator<Choice> {
      for (const [index, sentence] of corpus.entries()) {
        for (const { predicate, roleset } of sentence.frames) {
          const isGold = (candidate: Candidate): boolean => candidate.roleset === roleset;
          let candidates = heldOut[foldOf(index)].candidates(sentence.tree.words, predicate);
          if (!candidates.some(isGold)) candidates = inventory.candidates(sentence.tree.words, predicate);
          if (candidates.length < 2) continue;
          yield { options: senseOptions(sentence, predicate, candidates), gold: candidates.findIndex(isGold) };
        }
      }
    }

    const detector = await Classifier.train(detections, settings("predicates"));
    const classifier = await Classifier.train(senses, settings("senses"));
    return new PredicateModel(inventory, detector, classifier, learnGuesses(corpus, inventory));
  }

  find(sentence: DescribedSentence): number[] {
    return [...sentence.words.keys()].filter((at) => this.presence(sentence, at) > 0.5);
  }

  /** The probability that a word is a predicate. */
  presence(sentence: DescribedSentence, at: number): number {
    return this.detector.probabilities(detectionOptions(sentence, at, this.inventory))[1];
  }

  sense(sentence: DescribedSentence, predicate: number): Sense {
    const { words } = sentence.tree;
    const candidates = this.inventory.candidates(words, predicate);
    if (candidates.length === 0) {
      const confidence = this.guesses.get(sentence.words[predicate].pos) ?? 0.5;
      return { predicate, roleset: this.inventory.fallback(words[predicate]), confidence, unknown: true };
    }
    const probabilities = this.senses.probabilities(senseOptions(sentence, predicate, candidates));
    const confidence = Math.max(...probabilities);
    return { predicate, roleset: candidates[probabilities.indexOf(confidence)].roleset, confidence };
  }
}
