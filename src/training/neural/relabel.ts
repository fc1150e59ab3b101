/** Gives a model that parses other tags, lemma rules and relations. A label that stays keeps its weights. */
import type { Labels } from "../../lexicon/labels.js";
import type { StoredTensor } from "../../model/safetensors.js";
import type { NeuralModel } from "../../neural/model.js";
import type { Vocabulary } from "../../neural/vocabulary.js";

export type SyntaxLabels = Pick<Vocabulary, "tags" | "lemmaRules" | "relations">;

/** For each new id the old one, or -1. */
function oldIds(before: Labels, now: Labels): number[] {
  return [0, ...now.known.map((label) => before.id(label) || -1)];
}

/** The weights of the layers that give or read those labels, in float32. A new label's are zero. */
export function relabelledWeights(
  { vocabulary, weights }: NeuralModel,
  labels: SyntaxLabels,
): Map<string, StoredTensor> {
  const changed = new Map<string, StoredTensor>();
  /** Along `axis`, the labels stand after `skipped` other places, and more may follow them. */
  const move = (name: string, kind: keyof SyntaxLabels, axis: number, skipped = 0): void => {
    if (!weights.tensors.has(name)) return;
    const [{ shape }, values] = [weights.stored(name), weights.floats(name)];
    const all = Array.from({ length: shape[axis] }, (_, place) => place);
    const own = oldIds(vocabulary[kind], labels[kind]).map((id) => (id < 0 ? id : skipped + id));
    const places = all.toSpliced(skipped, vocabulary[kind].size, ...own);
    const inner = shape.slice(axis + 1).reduce((a, b) => a * b, 1);
    const data = new Float32Array((values.length / shape[axis]) * places.length).map((_, index) => {
      const row = Math.floor(index / inner);
      const [outer, place] = [Math.floor(row / places.length), places[row % places.length]];
      return place < 0 ? 0 : values[(outer * shape[axis] + place) * inner + (index % inner)];
    });
    changed.set(name, { dtype: "F32", shape: shape.with(axis, places.length), data });
  };
  const classifiers = { tagger: "tags", lemmatizer: "lemmaRules", "relations.output": "relations" } as const;
  for (const [layer, kind] of Object.entries(classifiers)) {
    move(`${layer}.weight`, kind, 1);
    move(`${layer}.bias`, kind, 0);
  }
  const [states] = weights.stored("tagger.weight").shape;
  for (const layer of ["pairs.argument", "pairs.predicate"]) move(`${layer}.weight`, "relations", 0, states);
  return changed;
}
