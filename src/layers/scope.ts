import { multiply } from "../tensor/arithmetic.js";
import { noise, type Shape, type Tensor } from "../tensor/tensor.js";
import type { Initializer, Weights } from "../tensor/weights.js";

export interface ScopeSettings {
  /** Whether dropout and noise apply. */
  readonly training?: boolean;
  /** Set when no gradient is wanted, so that LSTMs keep no slopes, and have no recurrent dropout. */
  readonly frozen?: boolean;
  /** Turns dropout off in training. */
  readonly exact?: boolean;
  /** Whether LSTMs run in int8, with scales taken from each batch. */
  readonly int8Recurrence?: boolean;
  /** Told each linear layer's weight name and input, to find the ranges for int8. */
  readonly observe?: (weight: string, x: Tensor) => void;
}

/** A place in a network: it names the parameters made there. Asking twice gives the same tensor. */
export class Scope {
  constructor(
    readonly weights: Weights,
    readonly settings: ScopeSettings = {},
    private readonly prefix: string = "",
    private readonly declared: Map<string, Tensor> = new Map(),
  ) {}

  at(name: string | number): Scope {
    return new Scope(this.weights, this.settings, `${this.prefix}${name}.`, this.declared);
  }

  nameOf(parameter: string): string {
    return this.prefix + parameter;
  }

  parameter(parameter: string, shape: readonly number[], initializer: Initializer): Tensor {
    const name = this.nameOf(parameter);
    this.weights.declare(name, shape, initializer);
    const tensor = this.declared.get(name) ?? { shape, type: "float32", source: { kind: "parameter", name } };
    this.declared.set(name, tensor);
    return tensor;
  }

  /** The rows that the batch's input `ids`, of shape `axes`, picks from a table of `[count, size]`. */
  embedding(
    table: string,
    [count, size]: readonly [number, number],
    ids: string,
    axes: Shape,
    deviation: number,
  ): Tensor {
    const name = this.nameOf(table);
    this.weights.declare(name, [count, size], { deviation });
    return { shape: [...axes, size], type: "float32", source: { kind: "rows", table: name, ids } };
  }

  /** Whether dropout applies. */
  get drops(): boolean {
    return Boolean(this.settings.training && !this.settings.exact);
  }

  dropout(x: Tensor, rate: number): Tensor {
    return this.drops && rate > 0 ? multiply(x, noise(x.shape, rate)) : x;
  }
}
