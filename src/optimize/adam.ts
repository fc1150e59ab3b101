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

const EPSILON = 1e-8;

/** Adam (Kingma and Ba, 2015). Rows of a table that a batch did not touch keep their moments. */
export class Adam {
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
      const size = gradient.length / (rows?.length ?? 1);
      for (const [index, row] of (rows ?? [0]).entries()) {
        const part = (array: Float32Array, start: number): Float32Array => array.subarray(start, start + size);
        const [first, second] = [part(both, row * size), part(both, values.length + row * size)];
        descend(
          part(values, row * size),
          part(gradient, index * size),
          first,
          second,
          scale,
          beta1,
          beta2,
          rate * correction,
        );
      }
    }
  }
}

function descend(
  values: Float32Array,
  gradient: Float32Array,
  first: Float32Array,
  second: Float32Array,
  scale: number,
  beta1: number,
  beta2: number,
  rate: number,
): void {
  const [fresh1, fresh2] = [(1 - beta1) * scale, (1 - beta2) * scale * scale];
  for (let i = 0; i < values.length; i++) {
    const g = gradient[i];
    // The tiny terms keep unused moments from decaying into subnormal numbers, which are slow.
    const m = beta1 * first[i] + fresh1 * g + 1e-30;
    const v = beta2 * second[i] + fresh2 * g * g + 1e-30;
    first[i] = m;
    second[i] = v;
    values[i] -= (rate * m) / (Math.sqrt(v) + EPSILON);
  }
}
