import { type DcrfModel, decodeModel, encodeModel, pruneWeights } from "../../dcrf/model.js";
import { PredicateModel } from "../../dcrf/predicates.js";
import type { DcrfRecipe } from "../../dcrf/recipe.js";
import { usesTrp } from "../../dcrf/structure.js";
import { throwIfAborted } from "../../document/error.js";
import { jsonBytes, sha256 } from "../../model/files.js";
import type { TrainedModel, TrainingJob } from "../../model/training-job.js";
import { initialState, Lbfgs, type Objective, withGaussianPrior } from "../../optimize/lbfgs.js";
import { decodeCheckpoint, encodeCheckpoint } from "./checkpoint.js";
import { Evaluation } from "./evaluation.js";
import { CorpusLikelihood } from "./likelihood-node.js";
import { type Problem, poseProblem } from "./problem.js";

type Job = TrainingJob<DcrfRecipe>;

// For the estimate. An iteration costs more than the first evaluation: it may try a second step, and has the
// search's own arithmetic. TRP also converges at once while all weights are zero.
const ITERATION_COST = 1.2;
const TRP_COST = 2;
const CLASSIFIER_SECONDS_A_WORD = 1e-4;

/** Lets timers and signal handlers run. */
const breathe = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));
const secondsSince = (start: number): number => (performance.now() - start) / 1000;

function trainPredicates({ recipe, frameFiles, signal, report }: Job, { train }: Problem): Promise<PredicateModel> {
  return PredicateModel.train(train, frameFiles, (label) => ({
    ...recipe.classifiers,
    async afterIteration(done: number): Promise<void> {
      report({ type: "progress", label, done, total: recipe.classifiers.iterations });
      await breathe();
      throwIfAborted(signal);
    },
  }));
}

/** Maximises the likelihood under a Gaussian prior with L-BFGS (Frazee 2008, sections 3.3 and 4). */
async function fit(job: Job, problem: Problem, likelihood: CorpusLikelihood): Promise<DcrfModel> {
  const { recipe, signal, report } = job;
  const { layout, scales, names, labels } = problem;
  const identity = await sha256(jsonBytes([layout.structure, problem.examples.length, labels.labels, names]));
  const saved = await job.checkpoints.load();
  const resumed = saved && decodeCheckpoint(saved, identity, scales.length);
  const trp = { runs: 0, unconverged: 0 };
  const objective: Objective = async (weights, gradient) => {
    const { loss, runs, unconverged } = await likelihood.evaluate(weights, gradient);
    trp.runs += runs;
    trp.unconverged += unconverged;
    return loss;
  };

  const began = performance.now();
  const state = resumed?.state ?? initialState(scales.length);
  const options = { tolerance: recipe.tolerance, scales };
  const search = await Lbfgs.start(withGaussianPrior(objective, recipe.variance), state, options);
  if (resumed) Object.assign(trp, { runs: resumed.runs, unconverged: resumed.unconverged });
  const isDone = (): boolean => search.state.converged || search.state.iteration >= recipe.epochs;
  const cost = secondsSince(began) * ITERATION_COST * (usesTrp(layout) && !resumed ? TRP_COST : 1);
  const words = job.train.reduce((sum, sentence) => sum + sentence.words.length, 0);
  const remaining = isDone() ? 0 : recipe.epochs - state.iteration;
  report({ type: "estimate", seconds: remaining * cost + words * CLASSIFIER_SECONDS_A_WORD });

  const { encoder } = problem;
  const model = { readsSyntax: true, encoder, labels, names, layout, predicates: await trainPredicates(job, problem) };
  const evaluation = new Evaluation(model, problem.dev);
  while (!isDone()) {
    const start = performance.now();
    await search.iterate();
    const seconds = secondsSince(start);
    await breathe();
    const { iteration, weights } = search.state;
    const isMilestone = isDone() || iteration % recipe.checkpointEvery === 0;
    const dev = isMilestone ? evaluation.scores(weights) : {};
    report({ type: "epoch", stage: "roles", epoch: iteration, loss: search.loss, seconds, dev });
    report({ type: "progress", label: "roles", done: iteration, total: isDone() ? iteration : recipe.epochs });
    if (isMilestone || signal?.aborted) {
      await job.checkpoints.save(encodeCheckpoint({ state: search.state, ...trp }, identity));
    }
    throwIfAborted(signal);
  }
  if (usesTrp(layout)) {
    report({
      type: "note",
      message: `train: sum-product TRP did not converge in ${trp.unconverged} of ${trp.runs} runs`,
    });
  }
  return { ...model, weights: search.state.weights };
}

/** Trains the dynamic CRF, its sense classifier and its predicate detector. Nothing in it is random. */
export async function trainDcrf(job: Job): Promise<TrainedModel> {
  const note = (message: string): void => job.report({ type: "note", message });
  throwIfAborted(job.signal);
  const problem = poseProblem(job);
  const { examples, layout, scales } = problem;
  const nodes = examples.reduce((sum, { labels }) => sum + labels.length, 0);
  note(`${nodes} nodes, ${layout.labels} labels, ${layout.starts.length - 1} features, ${scales.length} weights`);

  const likelihood = new CorpusLikelihood(layout, examples, job.threads);
  const trained = await fit(job, problem, likelihood).finally(() => likelihood.close());
  const files = encodeModel({ ...trained, ...pruneWeights(trained, job.recipe.minWeight) });
  // The scores are those of the model as it is saved: pruned, and in half precision.
  const model = decodeModel({ files });
  const evaluation = new Evaluation(model, problem.dev);
  for (const line of evaluation.report(model.weights)) note(line);
  return { files, roles: model.labels.roles, scores: evaluation.scores(model.weights) };
}
