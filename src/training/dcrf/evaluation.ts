import { type Decoding, Field, type Layout } from "../../dcrf/field.js";
import { type Example, NULL_LABEL } from "../../dcrf/labels.js";
import type { DcrfModel } from "../../dcrf/model.js";
import { featureLookup } from "../../dcrf/parameters.js";
import type { Sense, TrainingSentence } from "../../dcrf/predicates.js";
import { measureSelection } from "../../dcrf/selection.js";
import { usesTrp } from "../../dcrf/structure.js";
import type { Analysis } from "../../document/analysis.js";
import { scoreAnalyses } from "../../scoring/conll09.js";
import { f1Of, type Measure, percentage, rounded, type Scores } from "../../scoring/scores.js";

const share = (part: number, whole: number): string => `${part} of ${whole} (${percentage(part, whole).toFixed(2)}%)`;

/** Scores role weights on a corpus whose predicates are given and whose senses are predicted. */
export class Evaluation {
  private readonly senses: readonly Sense[][];
  private readonly examples: readonly Example[];

  constructor(
    private readonly model: Omit<DcrfModel, "weights">,
    private readonly corpus: readonly TrainingSentence[],
  ) {
    const { encoder, labels, predicates } = model;
    const lookup = featureLookup(model.names);
    this.senses = corpus.map((sentence) =>
      sentence.frames.map(({ predicate }) => predicates.sense(sentence, predicate)),
    );
    this.examples = corpus.map(({ tree, words, frames }, index) => ({
      ...labels.example(encoder.observe(tree, words, this.senses[index], lookup), frames),
      ruledOut: this.senses[index].map(({ roleset }) =>
        labels.undefinedAmong(predicates.inventory.definedRoles(roleset)),
      ),
    }));
  }

  /** The figures of the training curves and of the model's card. */
  scores(weights: Float32Array): Record<string, number> {
    if (this.corpus.length === 0) return {};
    const scores = this.score(this.decode(weights, this.model.layout));
    return {
      argumentF1: scores.arguments.f1,
      labeledF1: scores.labeled.f1,
      senseAccuracy: scores.senseAccuracy,
      predicateDetectionF1: this.detectionF1(),
    };
  }

  /** The lines of the paper's tables 1 to 4, and how TRP fared. */
  report(weights: Float32Array): string[] {
    if (this.corpus.length === 0) return [];
    const { layout, encoder } = this.model;
    const selected = measureSelection(encoder.settings.selection, this.corpus);
    const decodings = this.decode(weights, layout);
    const scores = this.score(decodings);
    const row = (name: string, { precision, recall, f1 }: Pick<Measure, "precision" | "recall" | "f1">): string =>
      `${name}: precision ${rounded(precision)}, recall ${rounded(recall)}, F1 ${rounded(f1)}`;
    const gold = this.examples.flatMap(({ labels }) => [...labels]);
    const system = decodings.flatMap(({ labels }) => labels);
    const identified = gold.filter((label, node) => (label === NULL_LABEL) === (system[node] === NULL_LABEL)).length;
    const found = {
      right: gold.filter((label, node) => label !== NULL_LABEL && system[node] !== NULL_LABEL).length,
      system: system.filter((label) => label !== NULL_LABEL).length,
      gold: gold.filter((label) => label !== NULL_LABEL).length + selected.missed,
    };
    const [precision, recall] = [percentage(found.right, found.system), percentage(found.right, found.gold)];
    const lines = [
      `selection keeps ${share(selected.kept, selected.words)} words`,
      `selection misses ${share(selected.missed, selected.arguments)} arguments`,
      `identification is right on ${share(identified, gold.length)} nodes`,
      row("identification", { precision, recall, f1: f1Of(found) }),
      row("all arguments", scores.arguments),
      ...Object.entries(scores.byGroup)
        .filter(([, { gold, system }]) => gold + system > 0)
        .map(([group, measure]) => row(group, measure)),
    ];
    if (usesTrp(layout)) {
      const total = (key: "runs" | "unconverged"): number => decodings.reduce((sum, run) => sum + run[key], 0);
      lines.push(`max-product TRP did not converge in ${share(total("unconverged"), total("runs"))} runs`);
      if (layout.structure === "identification") lines.push(this.distanceFromExact(weights, decodings));
    }
    return lines.map((line) => `dev: ${line}`);
  }

  private decode(weights: Float32Array, layout: Layout): Decoding[] {
    const field = new Field(layout);
    field.setWeights(weights);
    return this.examples.map((example) => field.decode(example, example.labels));
  }

  private score(decodings: readonly Decoding[]): Scores {
    const gold: Analysis[] = this.corpus.map(({ tree, frames }) => ({ words: tree.words, frames }));
    const system = gold.map(({ words }, index) => {
      const roles = this.model.labels.argumentsOf(this.examples[index], decodings[index].labels);
      return { words, frames: this.senses[index].map((sense, chain) => ({ ...sense, arguments: roles[chain] })) };
    });
    return scoreAnalyses(gold, system);
  }

  private detectionF1(): number {
    const counts = { right: 0, system: 0, gold: 0 };
    for (const sentence of this.corpus) {
      const found = this.model.predicates.find(sentence);
      counts.right += sentence.frames.filter(({ predicate }) => found.includes(predicate)).length;
      counts.system += found.length;
      counts.gold += sentence.frames.length;
    }
    return rounded(f1Of(counts));
  }

  private distanceFromExact(weights: Float32Array, approximate: readonly Decoding[]): string {
    const exact = this.decode(weights, { ...this.model.layout, inference: "exact" });
    let [nodes, differing, sum, most] = [0, 0, 0, 0];
    exact.forEach(({ labels, marginals }, sentence) => {
      marginals.forEach((marginal, node) => {
        const other = approximate[sentence].marginals[node];
        const distance = marginal.reduce((total, p, label) => total + Math.abs(p - other[label]), 0) / 2;
        nodes++;
        sum += distance;
        most = Math.max(most, distance);
        if (labels[node] !== approximate[sentence].labels[node]) differing++;
      });
    });
    const distances = `a total variation of ${(sum / nodes).toPrecision(2)} on average and ${most.toPrecision(2)} at most`;
    const labelled = `labels ${share(differing, nodes)} nodes otherwise and has argument F1 ${this.score(exact).arguments.f1}`;
    return `exact inference ${labelled}; its marginals differ by ${distances}`;
  }
}
