/** Takes a stage's steps, in this process or with each batch sharded over a crew. */
import type { Random } from "../../document/random.js";
import type { NeuralModel } from "../../neural/model.js";
import type { Example } from "../../neural/targets.js";
import { Adam } from "../../optimize/adam.js";
import { Descent } from "../../optimize/descent.js";
import { mergeRows, withSquaresOf } from "../../optimize/gradient-program.js";
import { withBoardFiles } from "../crew/board.js";
import { type CrewedEngine, shareOf, type Team } from "../crew/crew.js";
import type { AdamState, ShardLearner, ShardSettings } from "./shard-learner.js";
import { type StagePlan, stageLoss } from "./stage-loss.js";

export interface Stepper {
  /** One step at `share` of the rates. Returns the loss; if that is not finite, nothing has changed. */
  step(examples: readonly Example[], random: Random, share: number): Promise<number>;
  /** Brings the model's weights up to date. */
  settle(): Promise<AdamState>;
  dispose(): Promise<void>;
}

/** A smaller shard spends more on reading the weights than on using them. */
const LEAST_SHARD_WORDS = 100;
const SEEDS = 2 ** 30;

class ShardedStepper implements Stepper {
  private tableNames: string[] = [];

  constructor(
    private readonly team: Team<ShardLearner>,
    private readonly model: NeuralModel,
    private steps: number,
  ) {}

  async step(examples: readonly Example[], random: Random, share: number): Promise<number> {
    const { members } = this.team;
    const shards = await Promise.all(
      members.map((member, at) => member("differentiate", shareOf(examples, at, members.length), random.below(SEEDS))),
    );
    const squares = await Promise.all(members.map((member) => member("sum")));
    const tables = shards[0].tables.map(({ name }, table) =>
      mergeRows(
        shards.flatMap((shard) => shard.tables[table] ?? []),
        this.model.weights.stored(name).shape[1],
      ),
    );
    const loss = shards.reduce((sum, shard) => sum + shard.loss, 0);
    const denseSquares = squares.reduce((a, b) => a + b);
    const norm = Math.sqrt(withSquaresOf(tables, denseSquares));
    if (!Number.isFinite(loss + norm)) return Number.NaN;
    await Promise.all(members.map((member) => member("descend", tables, norm, share)));
    this.tableNames = tables.map(({ name }) => name);
    this.steps++;
    return loss;
  }

  async settle(): Promise<AdamState> {
    const parts = this.team.members.map((member, at) => member("learnt", at === 0 ? [] : this.tableNames));
    const learnt = (await Promise.all(parts)).flat();
    for (const { name, values } of learnt) this.model.weights.floats(name).set(values);
    return { steps: this.steps, moments: new Map(learnt.map(({ name, moments }) => [name, moments])) };
  }

  async dispose(): Promise<void> {
    this.team.dispose();
  }
}

/** The model's weights gain the parameters that the stage needs. */
export async function openStepper(
  engine: CrewedEngine,
  model: NeuralModel,
  plan: StagePlan,
  state: AdamState,
): Promise<Stepper> {
  const stage = stageLoss(model, plan);
  const { crew } = engine;
  const size = crew?.sizeFor(model, Math.floor(model.recipe.batchWords / LEAST_SHARD_WORDS)) ?? 1;
  if (crew && size > 1) {
    const team = await withBoardFiles(size, (boardFiles) =>
      crew.hire<ShardLearner>(
        "learner",
        model,
        size,
        (member): ShardSettings => ({ ...state, plan, boardFiles, member }),
      ),
    );
    return new ShardedStepper(team, model, state.steps);
  }
  const descent = await Descent.compile(engine, stage.loss, stage.weights, stage.rateOf);
  const adam = new Adam(model.recipe.adam, new Map(state.moments), state.steps);
  return {
    step: (examples, random, share) => descent.step(stage.batch(examples, random), random, adam, share),
    settle: async () => ({ moments: adam.moments, steps: adam.steps }),
    dispose: () => descent.dispose(),
  };
}
