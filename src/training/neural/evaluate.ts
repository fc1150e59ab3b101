import type { AnalyseOptions, Analyser, Analysis } from "../../document/analysis.js";
import type { Word } from "../../document/document.js";
import { NeuralAnalyser } from "../../neural/analyser.js";
import { type Calibration, fitScaling, type Outcome } from "../../neural/confidence.js";
import { abilitiesOf, type NeuralModel } from "../../neural/model.js";
import { scoreAnalyses } from "../../scoring/conll09.js";
import { percentage } from "../../scoring/scores.js";
import type { CrewedEngine } from "../crew/crew.js";

type Analysing = Pick<Analyser, "findsPredicates" | "analyse" | "dispose">;

const wordsAlone = (words: readonly Word[]): Word[] => words.map(({ text }) => ({ text }));

/** The tags, trees and predicates that an analyser finds from the sentences' words alone. */
export function reparse(
  analyser: Analysing,
  sentences: readonly Analysis[],
  signal?: AbortSignal,
): Promise<Analysis[]> {
  const tasks = sentences.map(({ words }) => ({ words: wordsAlone(words) }));
  return analyser.analyse(tasks, { syntaxOnly: true, signal });
}

/** Labels gold sentences at their own predicates. A model that can do without syntax gets the words alone. */
export function relabel(analyser: Analysing, gold: readonly Analysis[], options?: AnalyseOptions): Promise<Analysis[]> {
  const tasks = gold.map(({ words, frames }) => ({
    words: analyser.findsPredicates ? wordsAlone(words) : words,
    predicates: frames.map(({ predicate }) => predicate),
  }));
  return analyser.analyse(tasks, options);
}

async function openAnalyser(engine: CrewedEngine, model: NeuralModel): Promise<Analysing> {
  if (!engine.crew) return NeuralAnalyser.create(model, engine);
  const team = await engine.crew.hire<NeuralAnalyser>("labeller", model);
  return {
    findsPredicates: abilitiesOf(model).parses,
    // The crew has the run's signal.
    analyse: (tasks, options) =>
      team.divide(tasks, (member, share) => member("analyse", share, { ...options, signal: undefined })),
    dispose: async () => team.dispose(),
  };
}

export async function analyseWith<Result>(
  engine: CrewedEngine,
  model: NeuralModel,
  use: (analyser: Analysing) => Promise<Result>,
): Promise<Result> {
  const analyser = await openAnalyser(engine, model);
  try {
    return await use(analyser);
  } finally {
    await analyser.dispose();
  }
}

export async function labelWith(
  engine: CrewedEngine,
  model: NeuralModel,
  gold: readonly Analysis[],
): Promise<Analysis[]> {
  if (gold.length === 0) return [];
  return analyseWith(engine, model, (analyser) => relabel(analyser, gold));
}

export function roleScores(gold: readonly Analysis[], system: readonly Analysis[]): Record<string, number> {
  const scores = scoreAnalyses(gold, system);
  return { argumentF1: scores.arguments.f1, labeledF1: scores.labeled.f1, senseAccuracy: scores.senseAccuracy };
}

/** Over all words, punctuation included. */
export function syntaxScores(gold: readonly Analysis[], system: readonly Analysis[]): Record<string, number> {
  const [wanted, found] = [gold, system].map((sentences) => sentences.flatMap(({ words }) => words));
  const accuracy = (...fields: (keyof Word)[]): number =>
    percentage(
      wanted.filter((word, index) => fields.every((field) => word[field] === found[index][field])).length,
      wanted.length,
    );
  return {
    unlabeledAttachment: accuracy("head"),
    labeledAttachment: accuracy("head", "relation"),
    tagAccuracy: accuracy("pos"),
    fineTagAccuracy: accuracy("xpos"),
    lemmaAccuracy: accuracy("lemma"),
  };
}

/** Pearson's r. */
export function correlation(pairs: readonly (readonly [number, number])[]): number {
  const mean = (value: (pair: readonly [number, number]) => number): number =>
    pairs.reduce((sum, pair) => sum + value(pair), 0) / pairs.length;
  const [x, y] = [mean(([a]) => a), mean(([, b]) => b)];
  return (
    mean(([a, b]) => (a - x) * (b - y)) / Math.sqrt(mean(([a]) => (a - x) ** 2) * mean(([, b]) => (b - y) ** 2)) || 0
  );
}

/** The scores of all that the model can do, from `system` at gold's predicates. */
export function devScores(
  model: NeuralModel,
  gold: readonly Analysis[],
  system: readonly Analysis[],
): Record<string, number> {
  if (gold.length === 0) return {};
  const { parses, judgesEvents } = abilitiesOf(model);
  const votes = gold.flatMap(({ frames }, sentence) =>
    frames.flatMap(({ happened }, index): [number, number][] =>
      happened === undefined ? [] : [[happened, system[sentence].frames[index]?.happened ?? 0.5]],
    ),
  );
  return {
    ...roleScores(gold, system),
    ...(parses && syntaxScores(gold, system)),
    ...(judgesEvents && votes.length > 0 && { happenedCorrelation: 100 * correlation(votes) }),
  };
}

export type Outcomes = Record<"role" | "sense" | "predicate" | "unknown", Outcome[]>;

/** Each confidence in `system` with whether gold bears it out. */
export function outcomesOf(gold: readonly Analysis[], system: readonly Analysis[]): Outcomes {
  const outcomes: Outcomes = { role: [], sense: [], predicate: [], unknown: [] };
  for (const [index, { frames }] of system.entries()) {
    for (const { predicate, roleset, unknown, confidence = 1, arguments: found } of frames) {
      const wanted = gold[index].frames.find((frame) => frame.predicate === predicate);
      outcomes.predicate.push([confidence, wanted !== undefined]);
      outcomes[unknown ? "unknown" : "sense"].push([confidence, wanted?.roleset === roleset]);
      for (const { role, head, confidence = 1 } of found) {
        outcomes.role.push([
          confidence,
          wanted?.arguments.some((other) => other.head === head && other.role === role) ?? false,
        ]);
      }
    }
  }
  return outcomes;
}

/** From uncalibrated results on dev: `given` at gold's predicates, and `detected` with the predicates alone. */
export function fitCalibration(
  gold: readonly Analysis[],
  given: readonly Analysis[],
  detected?: readonly Analysis[],
): Calibration {
  const { role, sense } = outcomesOf(gold, given);
  return {
    role: fitScaling(role),
    sense: fitScaling(sense),
    predicate: detected && fitScaling(outcomesOf(gold, detected).predicate),
  };
}
