import type { Word } from "../document/document.js";
import { applyRule, chooseLemma, lemmaEntry } from "../lexicon/lemmas.js";
import { bestClass, row } from "../structures/best-class.js";
import { maximumSpanningTree } from "../structures/spanning-tree.js";
import type { Batch } from "../tensor/program.js";
import { idGrid, joinBatches } from "./batches.js";
import type { LabellingGraphs } from "./graphs.js";
import type { NeuralModel } from "./model.js";

/** Reads tags, lemmas and trees off a transformer model's logits. */
export class SyntaxDecoder {
  private readonly lemmas: ReadonlyMap<string, string>;
  private readonly tags: readonly Pick<Word, "pos" | "xpos">[];

  constructor(
    private readonly model: NeuralModel,
    private readonly graphs: LabellingGraphs,
  ) {
    this.lemmas = new Map(model.vocabulary.lemmas);
    this.tags = model.vocabulary.tags.known.map((tag) => {
      const [pos, xpos] = tag.split("\t");
      return { ...(pos && { pos }), ...(xpos && { xpos }) };
    });
  }

  /** The words with what they lacked. `batch` holds the outputs of the `words` graph. */
  async complete(sentences: readonly (readonly Word[])[], batch: Batch): Promise<Word[][]> {
    const { tags, relations, lemmaRules } = this.model.vocabulary;
    const { T } = batch.sizes;
    const { arcLogits, tagLogits, lemmaLogits } = batch.values as Record<string, Float32Array>;
    const trees = sentences.map((words, b) =>
      words.every(({ head }) => head !== undefined) || relations.size === 1
        ? words.map(({ head }) => head)
        : maximumSpanningTree(words.length, (word, head) => arcLogits[(b * T + word) * T + head]),
    );
    const heads = idGrid(trees, T, (head, index) => head ?? index);
    const { relationLogits } = (await this.graphs.run("relations", joinBatches(batch, { values: { heads } }))).values;
    // The root's relation is the one that the corpus gives roots, and no other word has it.
    const rootRelation = relations.id(this.model.vocabulary.rootRelation);

    return sentences.map((words, b) =>
      words.map((word, t): Word => {
        const [place, head] = [b * T + t, trees[b][t]];
        const tag = bestClass(row(tagLogits, place, tags.size), 1);
        const lemma = word.lemma ?? this.lemma(word.text, tags.name(tag), row(lemmaLogits, place, lemmaRules.size));
        const scores = row(relationLogits as Float32Array, place, relations.size);
        if (rootRelation > 0)
          scores[rootRelation] = head === null ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
        const relation = word.relation ?? relations.name(bestClass(scores, 1));
        const { pos = word.pos, xpos = word.xpos } = this.tags[tag - 1] ?? {};
        return { text: word.text, lemma, pos: word.pos ?? pos, xpos: word.xpos ?? xpos, head, relation };
      }),
    );
  }

  private lemma(text: string, tag: string | undefined, logits: Float32Array): string {
    const { vocabulary, inventory } = this.model;
    const rule = this.lemmas.get(lemmaEntry(text, tag));
    return (
      (rule && applyRule(rule, text)) ||
      chooseLemma(text, logits, vocabulary.lemmaRules, (lemma) => inventory.has(lemma))
    );
  }
}
