import { sigmoid, sigmoidSlope, tanh, tanhSlope } from "../tensor/activations.js";
import { add, affine, matmul, multiply, subtract } from "../tensor/arithmetic.js";
import { scan } from "../tensor/scan.js";
import { concat, flatten, reshape, split, sumTo, transpose, unsqueeze, zeros } from "../tensor/shaping.js";
import { quantizeColumns } from "../tensor/storage.js";
import { constant, noise, operation, type Tensor, width, withGradient } from "../tensor/tensor.js";
import { linear, product } from "./linear.js";
import { IMPOSSIBLE } from "./loss.js";
import type { Scope } from "./scope.js";

export interface LstmSettings {
  readonly layers: number;
  /** For each direction. */
  readonly hidden: number;
  readonly highway: boolean;
  /** Whether the highway's gate also turns the layer's own output down. */
  readonly coupled?: boolean;
  readonly recurrentDropout: number;
}

/** Which positions of a batch [N, T] are real: each row's length [N], and a mask of ones [N, T]. */
export interface Extent {
  readonly lengths: Tensor;
  readonly mask: Tensor;
}

/** One direction's parameters. The gates stand in ONNX's order: input, output, forget, candidate. */
interface Cell {
  readonly input: Tensor;
  readonly recurrent: Tensor;
  readonly bias: Tensor;
}

const DIRECTIONS = ["forward", "backward"] as const;

/**
 * One direction over x [T, N, D], with its gradient:
 *
 *   i, o, f, g = σ, σ, σ, tanh of (x W + b + (keep ⊙ h') U)      c = f ⊙ c' + i ⊙ g      h = o ⊙ tanh(c)
 *
 * `shut` closes the input gate at padding, which keeps the state zero until a reversed row begins.
 */
function unrolled(x: Tensor, cell: Cell, shut: Tensor | undefined, keep: Tensor | undefined): Tensor {
  const reverse = shut !== undefined;
  const size = cell.recurrent.shape[0] as number;
  const start = zeros([x.shape[1], size]);
  const dropped = (h: Tensor): Tensor => (keep ? multiply(h, keep) : h);
  const projected = affine(x, cell.input, cell.bias);

  // Each step also leaves the local slopes, so that the backward loop has little but its product to do.
  const [states, previous, cellSlopes, forgets, gateSlopes] = scan(
    [start, start],
    shut ? [projected, shut] : [projected],
    reverse,
    ([lastH, lastC], [z, closed]) => {
      const kept = dropped(lastH);
      const [zi, zo, zf, zg] = split(affine(kept, cell.recurrent, z), [size, size, size, size]);
      const [i, o, f, g] = [sigmoid(closed ? add(zi, closed) : zi), sigmoid(zo), sigmoid(zf), tanh(zg)];
      const c = add(multiply(f, lastC), multiply(i, g));
      const squashed = tanh(c);
      const h = multiply(o, squashed);
      const slopes = [
        multiply(g, sigmoidSlope(i)),
        multiply(squashed, sigmoidSlope(o)),
        multiply(lastC, sigmoidSlope(f)),
        multiply(i, tanhSlope(g)),
      ];
      return { states: [h, c], outputs: [h, kept, subtract(o, multiply(h, squashed)), f, concat(slopes)] };
    },
  );

  return withGradient(states, [x, cell.input, cell.recurrent, cell.bias], (gradient) => {
    const back = transpose(cell.recurrent, [1, 0]);
    const [gates] = scan(
      [start, start],
      [gradient, cellSlopes, forgets, gateSlopes],
      !reverse,
      ([laterH, laterC], [fromAbove, cellSlope, f, gateSlope]) => {
        const dh = add(fromAbove, laterH);
        const dc = add(laterC, multiply(dh, cellSlope));
        const dz = multiply(concat([dc, dh, dc, dc]), gateSlope);
        return { states: [dropped(matmul(dz, back)), multiply(dc, f)], outputs: [dz] };
      },
    );
    const [dInput, dRecurrent] = [x, previous].map((from) => matmul(flatten(from), flatten(gates), { left: true }));
    return [matmul(gates, cell.input, { right: true }), dInput, dRecurrent, sumTo(gates, cell.bias.shape)];
  });
}

/** One direction with no gradient; backward when given the `mask`. The products with the input may be in int8. */
function stepped(scope: Scope, x: Tensor, cell: Cell, mask?: Tensor): Tensor {
  const size = cell.recurrent.shape[0] as number;
  const start = zeros([x.shape[1], size]);
  const projected = product(scope, "input", x, cell.input, cell.bias);
  return scan(
    [start, start],
    mask ? [projected, mask] : [projected],
    mask !== undefined,
    ([lastH, lastC], [z, real]) => {
      const [gates, candidate] = split(affine(lastH, cell.recurrent, z), [3 * size, size]);
      const [i, o, f] = split(sigmoid(gates), [size, size, size]);
      const c = add(multiply(f, lastC), multiply(real ? multiply(i, real) : i, tanh(candidate)));
      const h = multiply(o, tanh(c));
      return { states: [h, c], outputs: [h] };
    },
  )[0];
}

/** Both directions over x [T, N, D] in the runtime's int8 kernel, which takes its scales from each batch. */
function dynamicInt8(scope: Scope, x: Tensor, cells: readonly Cell[], lengths: Tensor): Tensor {
  const [steps, count] = x.shape;
  const size = cells[0].recurrent.shape[0] as number;
  const bias = concat(
    cells.map((cell) => unsqueeze(concat([cell.bias, zeros([4 * size])]), 0)),
    0,
  );
  const [[w, ...wScale], [r, ...rScale]] = ["input", "recurrent"].map((part) => int8Matrices(scope, part, 4 * size));
  const operands = [x, w, r, bias, lengths, undefined, undefined, undefined, ...wScale, ...rScale];
  const options = { attributes: { direction: "bidirectional", hidden_size: size } };
  const states = operation("com.microsoft.DynamicQuantizeLSTM", operands, [steps, 2, count, size], options);
  return reshape(transpose(states, [0, 2, 1, 3]), [steps, count, 2 * size]);
}

/** The two directions' matrices as levels, scales and zero points. */
function int8Matrices(scope: Scope, part: string, columns: number): Tensor[] {
  const [first, second] = DIRECTIONS.map((direction) =>
    quantizeColumns(scope.weights.floats(scope.at(direction).nameOf(part)), columns),
  );
  const levels = new Int8Array(2 * first.levels.length);
  levels.set(first.levels);
  levels.set(second.levels, first.levels.length);
  return [
    constant(levels, [2, first.levels.length / columns, columns], "int8"),
    constant(Float32Array.of(...first.scales, ...second.scales), [2, columns]),
    constant(new Int8Array(2 * columns), [2, columns], "int8"),
  ];
}

/** A stack of BiLSTMs over x [N, T, D], with `dropout` between the layers. */
export function bilstm(scope: Scope, x: Tensor, extent: Extent, settings: LstmSettings, dropout: number): Tensor {
  const { layers, hidden, highway, recurrentDropout } = settings;
  if (layers === 0) return x;
  const real = unsqueeze(transpose(extent.mask, [1, 0]), 2);
  const shut = multiply(subtract(1, real), IMPOSSIBLE);
  let below = transpose(x, [1, 0, 2]);
  for (let depth = 0; depth < layers; depth++) {
    const layer = scope.at(depth);
    if (depth > 0) below = layer.dropout(below, dropout);
    const first = { deviation: (3 * hidden) ** -0.5 };
    const cells = DIRECTIONS.map((direction) => ({
      input: layer.at(direction).parameter("input", [width(below), 4 * hidden], first),
      recurrent: layer.at(direction).parameter("recurrent", [hidden, 4 * hidden], first),
      bias: layer.at(direction).parameter("bias", [4 * hidden], { fill: 0 }),
    }));
    // Gal and Ghahramani's recurrent dropout: one mask for all the steps of a sentence.
    const keep = (): Tensor | undefined =>
      recurrentDropout > 0 ? noise([x.shape[0], hidden], recurrentDropout) : undefined;
    const { training, frozen, int8Recurrence } = scope.settings;
    let states: Tensor;
    if (training && !frozen)
      states = concat([unrolled(below, cells[0], undefined, keep()), unrolled(below, cells[1], shut, keep())]);
    else if (int8Recurrence) states = dynamicInt8(layer, below, cells, extent.lengths);
    else
      states = concat(
        DIRECTIONS.map((direction, at) => stepped(layer.at(direction), below, cells[at], at > 0 ? real : undefined)),
      );
    below = highway ? highwayMix(layer, below, states, settings.coupled) : states;
  }
  return transpose(below, [1, 0, 2]);
}

/** With a gate g on the input x: g ⊙ x + (1 − g) ⊙ h if `coupled` (Srivastava et al., 2015), else g ⊙ x + h. */
function highwayMix(scope: Scope, below: Tensor, states: Tensor, coupled = false): Tensor {
  const size = width(states);
  const small = { deviation: (9 * width(below)) ** -0.5 };
  const carried = width(below) === size ? below : linear(scope.at("carry"), below, size, { ...small, bias: false });
  const gate = sigmoid(linear(scope.at("gate"), below, size, small));
  return add(states, multiply(gate, coupled ? subtract(carried, states) : carried));
}
