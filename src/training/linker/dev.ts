/** What dev is used for: scores, and the calibration of confidences. */
import type { Choice, Sort } from "../../discourse/entities/choice.js";
import type { EntityModel, EntitySettings } from "../../discourse/entities/file.js";
import { Linker } from "../../discourse/entities/linker.js";
import type { MentionHead } from "../../document/analysis.js";
import { sigmoid } from "../../neural/confidence.js";
import type { StateSizes } from "../../neural/heads/mentions.js";
import { MentionFinder } from "../../neural/mention-finder.js";
import { ChainTally } from "../../scoring/chains.js";
import type { Engine } from "../../tensor/runtime.js";
import { Gold } from "./gold.js";
import type { Marked } from "./marked.js";
import type { ReadDocument } from "./states.js";

/** A choice's evidence, and whether the entity was the right one. */
type Trial = readonly [evidence: readonly number[], right: boolean];
/** How strongly the weights are held to those that change nothing. */
const PRIOR = 2;

/** Logistic regression, one weight at a time. */
export function fitConfidence(trials: readonly Trial[]): number[] {
  const weights = trials[0][0].map((_, at) => Number(at === 0));
  for (let sweep = 0; sweep < 200; sweep++) {
    for (const at of weights.keys()) {
      let [slope, curvature] = [PRIOR * (weights[at] - Number(at === 0)), PRIOR];
      for (const [evidence, right] of trials) {
        slope +=
          (sigmoid(evidence.reduce((sum, value, k) => sum + value * weights[k], 0)) - Number(right)) * evidence[at];
        // A bound on the curvature, so that no step overshoots.
        curvature += evidence[at] ** 2 / 4;
      }
      weights[at] -= slope / curvature;
    }
  }
  return weights;
}

export class Dev {
  private readonly golds: Gold[];

  constructor(
    private readonly documents: readonly (readonly [Marked, ReadDocument])[],
    private readonly engine: Engine,
    private readonly sizes: StateSizes,
  ) {
    this.golds = documents.map(([marked, { document }]) => new Gold(marked, document));
  }

  /** The mean F1 of the chains, with mentions matched by their heads. */
  async scores(model: EntityModel): Promise<{ chainF1: number }> {
    const [tally, linker] = [new ChainTally("spans"), new Linker(model)];
    for (const [number, heads] of (await this.headsOf(model)).entries()) {
      const [{ spans }, { document }] = this.documents[number];
      const place = (entity: number, sentence: number, word: number) => {
        const start = document.sentences[sentence].tokens[word].start;
        return { entity: `${entity}`, start, end: start + 1, head: start };
      };
      const gold = spans.map((span) => place(span.entity, span.sentence, this.golds[number].headOf(span)));
      const { entities } = linker.link(document, heads);
      tally.add(
        number,
        gold,
        entities.flatMap(({ id, mentions }) => mentions.map(({ sentence, head }) => place(id, sentence, head))),
      );
    }
    return { chainF1: tally.scores()?.mean ?? 0 };
  }

  /** A link is right if the mention that names its entity has the same gold entity. Links change with the weights, so this runs twice. */
  async calibration(model: EntityModel): Promise<EntitySettings["calibration"]> {
    const all = await this.headsOf(model);
    let calibration = {};
    for (let round = 0; round < 2; round++) {
      const trials = new Map<Sort, Trial[]>();
      for (const [number, heads] of all.entries()) {
        const gold = this.golds[number];
        const linker = new Linker(
          { ...model, settings: { ...model.settings, calibration } },
          ({ mention }, choice: Choice) => {
            const [main, entity] = [choice.referent.main, gold.entityOf(mention)];
            if (!main) return;
            const trial: Trial = [choice.evidence, entity !== undefined && entity === gold.entityOf(main.mention)];
            trials.get(choice.sort)?.push(trial) ?? trials.set(choice.sort, [trial]);
          },
        );
        linker.link(this.documents[number][1].document, heads);
      }
      calibration = Object.fromEntries([...trials].map(([sort, own]) => [sort, fitConfidence(own)]));
    }
    return calibration;
  }

  private async headsOf(model: EntityModel): Promise<MentionHead[][][]> {
    const finder = await MentionFinder.create(this.engine, model, this.sizes);
    const heads: MentionHead[][][] = [];
    for (const [, { sentences }] of this.documents) heads.push(await finder.find(sentences));
    await finder.dispose();
    return heads;
  }
}
