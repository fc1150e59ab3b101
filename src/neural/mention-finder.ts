/** Runs the mention head on the states that the words' program leaves. */
import type { EntityModel } from "../discourse/entities/file.js";
import { type Layout, layoutOf } from "../discourse/entities/vector.js";
import type { MentionHead } from "../document/analysis.js";
import { Scope } from "../layers/scope.js";
import { Program } from "../tensor/program.js";
import type { Engine } from "../tensor/runtime.js";
import { Weights } from "../tensor/weights.js";
import {
  candidatesOf,
  decodeMentions,
  mentionInputs,
  mentionRows,
  mentionVectors,
  type ReadSentence,
  type StateSizes,
} from "./heads/mentions.js";

export class MentionFinder {
  private constructor(
    private readonly program: Program,
    private readonly sizes: StateSizes,
    private readonly layout: Layout,
  ) {}

  static async create(engine: Engine, { settings, tensors }: EntityModel, sizes: StateSizes): Promise<MentionFinder> {
    const weights = new Weights(tensors);
    const vectors = mentionVectors(new Scope(weights), settings, mentionRows(sizes));
    return new MentionFinder(await Program.compile(engine, [vectors], weights), sizes, layoutOf(settings.size));
  }

  /** Each sentence's mentions. */
  async find(sentences: readonly ReadSentence[]): Promise<MentionHead[][]> {
    const candidates = sentences.map(({ words }) => candidatesOf(words));
    const batch = mentionInputs(sentences, candidates, this.sizes);
    // The runtime wants no empty axis.
    if (batch.sizes.N === 0) return sentences.map(() => []);
    let [vectors] = await this.program.run(batch);
    return sentences.map(({ words }, sentence) => {
      const mentions = decodeMentions(this.layout, words, candidates[sentence], vectors);
      vectors = vectors.subarray(candidates[sentence].length * this.layout.length);
      return mentions;
    });
  }

  dispose(): Promise<void> {
    return this.program.dispose();
  }
}
