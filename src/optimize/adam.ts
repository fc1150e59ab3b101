import { type AdamKernel, adamKernel } from "./adam-kernel.js";

export interface AdamSettings {
  readonly betas: readonly [number, number];
  /** Gradients are scaled down to this norm. */
  readonly clip: number;
}

/** The gradient of one parameter, or of some rows of a table. */
export interface Update {
  readonly name: string;
  readonly values: Float32Array;
  readonly gradient: Float32Array;
  /** The distinct rows that `gradient` holds; the whole parameter when absent. */
  readonly rows?: Int32Array;
  readonly rate: number;
}

/** Adam (Kingma and Ba, 2015). Rows of a table that a batch did not touch keep their moments. */
export class Adam {
  private readonly descend: AdamKernel = adamKernel();

  /** `moments` holds each parameter's first moments, then its second. */
  constructor(
    private readonly settings: AdamSettings,
    readonly moments: Map<string, Float32Array> = new Map(),
    public steps: number = 0,
  ) {}

  /** `norm` is the Euclidean norm of all the gradients together. */
  step(updates: readonly Update[], norm: number): void {
    const [beta1, beta2] = this.settings.betas;
    const scale = Math.min(1, this.settings.clip / norm);
    this.steps++;
    const correction = Math.sqrt(1 - beta2 ** this.steps) / (1 - beta1 ** this.steps);
    for (const { name, values, gradient, rows, rate } of updates) {
      const both = this.moments.get(name) ?? new Float32Array(2 * values.length);
      this.moments.set(name, both);
      const coefficients = [beta1, (1 - beta1) * scale, beta2, (1 - beta2) * scale ** 2, rate * correction] as const;
      const size = gradient.length / (rows?.length ?? 1);
      for (const [index, row] of (rows ?? [0]).entries()) {
        const part = (array: Float32Array, start: number): Float32Array => array.subarray(start, start + size);
        const [first, second] = [part(both, row * size), part(both, values.length + row * size)];
        this.descend([part(values, row * size), part(gradient, index * size), first, second], coefficients);
      }
    }
  }
}
