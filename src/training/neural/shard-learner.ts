/** What a child does of each step. */
import { Random } from "../../document/random.js";
import type { NeuralModel } from "../../neural/model.js";
import type { Example } from "../../neural/targets.js";
import { Adam } from "../../optimize/adam.js";
import { DescentMember } from "../../optimize/descent-member.js";
import type { TableGradient } from "../../optimize/gradient-program.js";
import type { Engine } from "../../tensor/runtime.js";
import { FileBoard } from "../crew/board.js";
import type { Checkpoint } from "./checkpoint.js";
import { type StageLoss, type StagePlan, stageLoss } from "./stage-loss.js";

export interface AdamState {
  readonly moments: Checkpoint["moments"];
  readonly steps: number;
}

export interface ShardSettings extends AdamState {
  readonly plan: StagePlan;
  readonly boardFiles: readonly string[];
  readonly member: number;
}

export class ShardLearner {
  private constructor(
    private readonly stage: StageLoss,
    private readonly board: FileBoard,
    private readonly descent: DescentMember,
    private readonly adam: Adam,
  ) {}

  static async create(model: NeuralModel, engine: Engine, settings: ShardSettings): Promise<ShardLearner> {
    const stage = stageLoss(model, settings.plan);
    const board = new FileBoard(settings.boardFiles, settings.member);
    const descent = await DescentMember.compile(engine, stage, board);
    const own = [...settings.moments].filter(([name]) => !descent.isOthers(name));
    // Copies, as each would keep the whole message alive.
    const moments = new Map(own.map(([name, values]) => [name, values.slice()]));
    return new ShardLearner(stage, board, descent, new Adam(model.recipe.adam, moments, settings.steps));
  }

  differentiate(shard: readonly Example[], seed: number): ReturnType<DescentMember["differentiate"]> {
    const random = new Random("shard", seed);
    return this.descent.differentiate(shard.length > 0 ? this.stage.batch(shard, random) : undefined, random);
  }

  sum(): number {
    return this.descent.sum();
  }

  descend(tables: readonly TableGradient[], norm: number, share: number): void {
    this.descent.descend(this.adam, tables, norm, share);
  }

  /** The values and moments of the parameters that it updates, but for those that are `known`. */
  learnt(known: readonly string[]): { name: string; values: Float32Array; moments: Float32Array }[] {
    return [...this.adam.moments]
      .filter(([name]) => !known.includes(name))
      .map(([name, moments]) => ({ name, values: this.stage.weights.floats(name), moments }));
  }

  async dispose(): Promise<void> {
    this.board.close();
    await this.descent.dispose();
  }
}
