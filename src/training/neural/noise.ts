import type { Analysis } from "../../document/analysis.js";
import { Random } from "../../document/random.js";
import { Scope } from "../../layers/scope.js";
import type { NoiseScales } from "../../neural/heads/refiner.js";
import type { NeuralModel } from "../../neural/model.js";
import { UNKNOWN } from "../../neural/targets.js";
import { scoreAnalyses } from "../../scoring/conll09.js";
import { row } from "../../structures/best-class.js";
import { Program } from "../../tensor/program.js";
import type { Engine } from "../../tensor/runtime.js";
import { Objective, targetsOf, wholeNetwork } from "./objective.js";

/** Logits with a draw of Gumbel noise for each, and the gold class of each row. */
interface Noisy {
  readonly logits: Float32Array;
  readonly draws: Float32Array;
  readonly gold: Int32Array;
}

/** The F1 of the best classes under noise, in percent. With no `nullClass` it is their accuracy. */
function noisyScore(sample: readonly Noisy[], scale: number, nullClass?: number): number {
  let [right, all] = [0, 0];
  for (const { logits, draws, gold } of sample) {
    const classes = logits.length / gold.length;
    for (const [index, wanted] of gold.entries()) {
      if (wanted === UNKNOWN) continue;
      let [best, top] = [0, Number.NEGATIVE_INFINITY];
      for (let label = 0, i = index * classes; label < classes; label++, i++) {
        const score = logits[i] + scale * draws[i];
        if (score > top) [best, top] = [label, score];
      }
      all += Number(best !== nullClass) + Number(wanted !== nullClass);
      if (best === wanted && best !== nullClass) right += 2;
    }
  }
  return (100 * right) / Math.max(1, all);
}

/** The scale up to `most` at which a falling `score` meets `target`; zero if it starts below. */
export function scaleFor(score: (scale: number) => number, target: number, most: number): number {
  let [low, high] = [0, most];
  for (let halving = 0; halving < 10; halving++) {
    const middle = (low + high) / 2;
    if (score(middle) > target) low = middle;
    else high = middle;
  }
  return low;
}

/** The scales that make the base model about as wrong on its training `batches`, with dropout, as it is on dev. */
export async function calibrateNoise(
  engine: Engine,
  model: NeuralModel,
  batches: readonly (readonly Analysis[])[],
  dev: { readonly gold: readonly Analysis[]; readonly system: readonly Analysis[] },
): Promise<NoiseScales> {
  const { roles, senses } = wholeNetwork(new Scope(model.weights, { training: true, frozen: true }), model).scores;
  const objective = new Objective(model, [{ roles, senses }]);
  const program = await Program.compile(engine, [roles, senses], model.weights);
  const random = new Random(model.recipe.seed, "noise scales");
  const samples: [Noisy[], Noisy[]] = [[], []];
  for (const examples of batches) {
    const batch = objective.batch(examples);
    for (const [kind, logits] of (await program.run(batch, random)).entries()) {
      const targets = batch.values[targetsOf(kind === 0 ? "roles" : "senses")] as Float32Array;
      const classes = kind === 0 ? model.vocabulary.roles.size : batch.sizes.M;
      const gold = new Int32Array(targets.length / classes).map((_, index) => row(targets, index, classes).indexOf(1));
      samples[kind].push({ logits, gold, draws: logits.map(() => random.gumbel()) });
    }
  }
  await program.dispose();
  const target = scoreAnalyses(dev.gold, dev.system);
  // The paper's scales bound the search.
  return {
    roles: scaleFor((scale) => noisyScore(samples[0], scale, 0), target.arguments.f1, 5),
    senses: scaleFor((scale) => noisyScore(samples[1], scale), target.senseAccuracy, 50),
  };
}
