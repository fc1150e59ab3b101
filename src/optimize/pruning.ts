/**
 * Takes inputs from a linear layer one at a time, as the Optimal Brain Surgeon does (Hassibi and Stork, 1993). With
 * H = XᵀX over sample inputs, dropping input j and refitting the others by least squares costs ‖Wⱼ‖² / H⁻¹ⱼⱼ, and
 *
 *   W ← W − H⁻¹₋ⱼ Wⱼ / H⁻¹ⱼⱼ      H⁻¹ ← H⁻¹ − H⁻¹₋ⱼ H⁻¹ⱼ₋ / H⁻¹ⱼⱼ
 */

/** Rows of equal length. */
export type Matrix = Float64Array[];

/** target −= factor × source */
function subtractMultiple(target: Float64Array, factor: number, source: Float64Array): void {
  for (let i = 0; i < target.length; i++) target[i] -= factor * source[i];
}

/** Gauss-Jordan elimination in place. A positive definite matrix needs no pivoting. */
function invert(matrix: Matrix): void {
  for (const [j, pivotRow] of matrix.entries()) {
    const pivot = pivotRow[j];
    pivotRow[j] = 1;
    for (let i = 0; i < pivotRow.length; i++) pivotRow[i] /= pivot;
    for (const row of matrix) {
      if (row === pivotRow) continue;
      const factor = row[j];
      row[j] = 0;
      subtractMultiple(row, factor, pivotRow);
    }
  }
}

function squaredNorm(row: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < row.length; i++) sum += row[i] * row[i];
  return sum;
}

/**
 * The `count` inputs to keep, in order. `weights`, a row for each input, are refitted in place, and `gram` is used up.
 * The last input is the constant one: it stays, and is not counted.
 */
export function pruneInputs(gram: Matrix, weights: Matrix, count: number): number[] {
  invert(gram);
  const constant = gram.length - 1;
  const kept = Array.from({ length: constant }, (_, input) => input);
  while (kept.length > count) {
    const costs = kept.map((input) => squaredNorm(weights[input]) / gram[input][input]);
    const [dropped] = kept.splice(costs.indexOf(Math.min(...costs)), 1);
    for (const input of [...kept, constant]) {
      const factor = gram[input][dropped] / gram[dropped][dropped];
      subtractMultiple(weights[input], factor, weights[dropped]);
      subtractMultiple(gram[input], factor, gram[dropped]);
    }
  }
  return kept;
}
