import type { Random } from "../document/random.js";
import type { Batch } from "../tensor/program.js";
import type { Engine } from "../tensor/runtime.js";
import type { Tensor } from "../tensor/tensor.js";
import type { Weights } from "../tensor/weights.js";
import type { Adam } from "./adam.js";
import { asUpdate, GradientProgram, type Problem, withSquaresOf } from "./gradient-program.js";

/** A loss with its gradients, ready to take steps in this process. */
export class Descent {
  private constructor(
    private readonly program: GradientProgram,
    private readonly problem: Problem,
  ) {}

  /** `rateOf` gives each parameter's learning rate; zero freezes it. */
  static async compile(engine: Engine, loss: Tensor, weights: Weights, rateOf: Problem["rateOf"]): Promise<Descent> {
    const problem = { loss, weights, rateOf };
    return new Descent(await GradientProgram.compile(engine, problem, true), problem);
  }

  /** Takes one step at `share` of the learning rates and returns the loss. If that is not finite, nothing changes. */
  async step(batch: Batch, random: Random, adam: Adam, share: number): Promise<number> {
    const { loss, dense, tables, squares } = await this.program.run(batch, random);
    const norm = Math.sqrt(withSquaresOf(tables, squares as number));
    if (!Number.isFinite(loss + norm)) return Number.NaN;
    const named = this.program.parameters.map((name, index) => ({ name, gradient: dense[index] }));
    const updates = [...named, ...tables].map((gradient) => asUpdate(this.problem, gradient, share));
    adam.step(updates, norm);
    return loss;
  }

  dispose(): Promise<void> {
    return this.program.dispose();
  }
}
