import type { Analysis } from "../../document/analysis.js";
import type { Word } from "../../document/document.js";
import type { Inventory } from "../../lexicon/inventory.js";
import { Labels } from "../../lexicon/labels.js";
import { type IrregularForms, learnLemmas, lemmaRule, tagOf } from "../../lexicon/lemmas.js";
import { wordClass } from "../../lexicon/word-class.js";
import { spellingOf } from "../../neural/encoders/spelling.js";
import { roleLabels } from "../../neural/heads/roles.js";
import { traitsOf } from "../../neural/heads/senses.js";
import type { NeuralRecipe } from "../../neural/recipe.js";
import { inputTag, type Vocabulary } from "../../neural/vocabulary.js";

/** What is known of the words beyond the corpus. */
export interface Lexicon {
  readonly inventory: Inventory;
  /** The ids of the frame files' rolesets. */
  readonly rolesets: readonly string[];
  /** The roleset of each frame example. */
  readonly exemplified: readonly string[];
  readonly irregular: IrregularForms;
}

/** The dictionary's forms, but those that the corpus only ever takes for their own lemmas, such as `data`. */
function agreedForms(irregular: IrregularForms, words: readonly Word[]): Vocabulary["irregular"] {
  const [kept, changed] = [new Set<string>(), new Set<string>()];
  for (const word of words) {
    const form = word.text.toLowerCase();
    (word.lemma?.toLowerCase() === form ? kept : changed).add(wordClass(word) + form);
  }
  // A verb's fine tag tells `found` the infinitive from `found` the past.
  const agrees = (kind: string, form: string): boolean =>
    kind === "v" || !kept.has(kind + form) || changed.has(kind + form);
  return Object.fromEntries(
    Object.entries(irregular).map(([kind, forms]) => [kind, forms.filter(([form]) => agrees(kind, form))]),
  );
}

/** The tags of the predicates of which most have a value for `happened`. */
function judgedTags(corpus: readonly Analysis[]): string[] {
  const lead = new Map<string, number>();
  for (const { words, frames } of corpus.filter(({ frames }) =>
    frames.some(({ happened }) => happened !== undefined),
  )) {
    for (const { predicate, happened } of frames) {
      const { pos = "" } = words[predicate];
      lead.set(pos, (lead.get(pos) ?? 0) + (happened === undefined ? -1 : 1));
    }
  }
  return [...lead].flatMap(([pos, count]) => (count > 0 ? [pos] : []));
}

export function learnVocabulary(recipe: NeuralRecipe, corpus: readonly Analysis[], lexicon: Lexicon): Vocabulary {
  const words = corpus.flatMap((sentence) => sentence.words);
  const frames = corpus.flatMap((sentence) => sentence.frames);
  const parses = recipe.architecture === "transformer";
  const forms = Labels.count(words.map(({ text }) => text)).known;
  const spelt = parses || recipe.input.characters > 0 ? forms : [];
  const rootRelation = words.find(({ head }) => head === null)?.relation;
  const traits = (): string[] => lexicon.rolesets.flatMap((roleset) => traitsOf(lexicon.inventory, roleset));
  return {
    rootRelation: words.every(({ head, relation }) => (head === null) === (relation === rootRelation))
      ? rootRelation
      : undefined,
    roles: Labels.count(frames.flatMap((frame) => [...roleLabels(frame).values()])),
    ownRoles: frames.filter((frame) => roleLabels(frame).has(frame.predicate)).length > frames.length / 1000,
    // Rolesets seen once share id 0, which teaches the model what to make of one that it never saw.
    senses: Labels.count([...frames.map(({ roleset }) => roleset), ...lexicon.exemplified], 2),
    traits: recipe.scorer.traits ? Labels.count(traits(), 4) : undefined,
    tags: Labels.count(words.map(parses ? tagOf : inputTag)),
    relations: Labels.count(words.map(({ relation }) => relation)),
    words: Labels.count(parses ? [] : words.map(({ text }) => text.toLowerCase()), recipe.input.leastCount),
    spellings: Labels.count(
      spelt.flatMap((form) => (parses ? spellingOf(form) : [...form])),
      parses ? 4 : 2,
    ),
    lemmaRules: Labels.count(parses ? words.map(lemmaRule) : [], 4),
    lemmas: parses ? learnLemmas(words) : [],
    irregular: agreedForms(lexicon.irregular, words),
    boundaries: parses && recipe.scorer.pairs > 0 && frames.some(({ phrases }) => phrases),
    happened: judgedTags(corpus),
  };
}
