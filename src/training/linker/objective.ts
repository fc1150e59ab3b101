/** The loss of the head and the linker, and its batches. A counts questions, each with `MOST_ANTECEDENTS` places. */
import { MOST_ANTECEDENTS } from "../../discourse/entities/antecedents.js";
import { PAIR_FEATURES, PAIR_VALUES } from "../../discourse/entities/pairs.js";
import { PAIR_OUTPUT, PAIR_TABLE } from "../../discourse/entities/scorer.js";
import { type Part, partsOf } from "../../discourse/entities/vector.js";
import { crossEntropy, IMPOSSIBLE } from "../../layers/loss.js";
import type { Scope } from "../../layers/scope.js";
import { softmax } from "../../tensor/activations.js";
import { add, addAll, gather, matmul, multiply } from "../../tensor/arithmetic.js";
import type { Batch } from "../../tensor/program.js";
import { concat, reshape, split, unsqueeze, zeros } from "../../tensor/shaping.js";
import { input, operation, stopGradient, type Tensor, withGradient } from "../../tensor/tensor.js";
import { CLASSES, DECISIONS, type Lesson } from "./lessons.js";

const K = MOST_ANTECEDENTS;
const WEIGHTS = { types: 1, named: 0.5, title: 0.5, agreement: 0.5 };

function relu(x: Tensor): Tensor {
  return operation("Relu", [x], x.shape, { backward: (g, y) => [multiply(g, operation("Sign", [y], y.shape))] });
}

/** `gather` with a scatter for its gradient. That is far cheaper, but right on one thread only. */
function pick(x: Tensor, ids: Tensor): Tensor {
  const places = operation("Cast", [ids], ids.shape, { type: "int64", attributes: { to: 7 } });
  return withGradient(stopGradient(gather(x, ids)), [x], (g) => [
    operation("ScatterND", [zeros(x.shape), unsqueeze(places, ids.shape.length), g], x.shape, {
      attributes: { reduction: "add" },
    }),
  ]);
}

function partsIn(vectors: Tensor, size: number): Record<Part, Tensor> {
  const lengths = Object.entries(partsOf(size));
  const parts = split(
    vectors,
    lengths.map(([, length]) => length),
  );
  return Object.fromEntries(lengths.map(([name], at) => [name, parts[at]])) as Record<Part, Tensor>;
}

/** [A, K + 1]: the scores of discourse/entities/scorer.ts. */
export function pairScores(scope: Scope, vectors: Tensor, size: number): Tensor {
  const { query, key, later, earlier, fresh } = partsIn(vectors, size);
  const [asked, antecedents] = [input("asked", ["A"], "int32"), input("antecedents", ["A", K], "int32")];
  const table = scope.parameter(PAIR_TABLE, [PAIR_VALUES, size], { deviation: 0.3 });
  const output = reshape(scope.parameter(PAIR_OUTPUT, [size], { deviation: 2 * size ** -0.5 }), [size, 1]);
  const features = matmul(input("pairFeatures", ["A", K, PAIR_VALUES]), table);
  const hidden = relu(add(add(features, pick(earlier, antecedents)), unsqueeze(pick(later, asked), 1)));
  const products = matmul(pick(key, antecedents), unsqueeze(pick(query, asked), 2));
  return concat([reshape(add(matmul(hidden, output), products), ["A", K]), pick(fresh, asked)]);
}

/**
 * Cross-entropy for each decision on a word. For a link it is the negative log of the chance of all right antecedents
 * together, whose gradient is that of cross-entropy with the model's own distribution among them.
 */
export function entityLoss(scope: Scope, vectors: Tensor, size: number): Tensor {
  const parts = partsIn(vectors, size);
  const decisions = DECISIONS.map((name) =>
    multiply(crossEntropy(parts[name], input(name, ["N", CLASSES[name]])), WEIGHTS[name]),
  );
  const scores = add(pairScores(scope, vectors, size), input("absent", ["A", K + 1]));
  const wanted = softmax(add(multiply(scores, input("isMarked", ["A", 1])), input("wanted", ["A", K + 1])));
  return addAll([...decisions, crossEntropy(scores, stopGradient(wanted))]);
}

function joined<Values extends Float32Array | Int32Array>(parts: readonly Values[]): Values {
  if (parts.length === 1) return parts[0];
  const all = new (parts[0].constructor as new (length: number) => Values)(
    parts.reduce((n, { length }) => n + length, 0),
  );
  let at = 0;
  for (const part of parts) {
    all.set(part, at);
    at += part.length;
  }
  return all;
}

export function batchOf(lessons: readonly Lesson[]): Batch {
  // The runtime wants no empty axis; a question with no antecedents has no loss.
  const A = Math.max(
    1,
    lessons.reduce((count, { questions }) => count + questions.length, 0),
  );
  const [asked, antecedents] = [new Int32Array(A), new Int32Array(A * K)];
  const [pairFeatures, isMarked] = [new Float32Array(A * K * PAIR_VALUES), new Float32Array(A)];
  const absent = new Float32Array(A * (K + 1)).fill(IMPOSSIBLE);
  for (let a = 0; a < A; a++) absent[a * (K + 1) + K] = 0;
  const wanted = absent.slice();
  let [N, a] = [0, 0];
  for (const lesson of lessons) {
    for (const { row, antecedents: rows, features, verdicts, taught } of lesson.questions) {
      [asked[a], isMarked[a]] = [N + row, Number(!taught)];
      for (let j = 0; j <= rows.length; j++) {
        const place = a * (K + 1) + (j < rows.length ? j : K);
        absent[place] = taught || verdicts?.[j] !== undefined ? 0 : IMPOSSIBLE;
        wanted[place] = taught ? taught[j] : verdicts?.[j] ? 0 : IMPOSSIBLE;
      }
      for (let j = 0; j < rows.length; j++) {
        antecedents[a * K + j] = N + rows[j];
        for (let f = 0; f < PAIR_FEATURES; f++)
          pairFeatures[(a * K + j) * PAIR_VALUES + features[j * PAIR_FEATURES + f]] = 1;
      }
      a++;
    }
    N += lesson.rows.sizes.N;
  }
  const each = lessons.map(({ rows, targets }): Batch["values"] => ({ ...rows.values, ...targets }));
  const byRow = Object.keys(each[0]).map((name) => [name, joined(each.map((values) => values[name]))]);
  return {
    sizes: { N, A },
    values: { ...Object.fromEntries(byRow), asked, antecedents, pairFeatures, isMarked, absent, wanted },
  };
}
