/** The index of the greatest of `scores`, from `first` on. */
export function bestClass(scores: ArrayLike<number>, first = 0): number {
  let best = first;
  for (let index = first + 1; index < scores.length; index++) if (scores[index] > scores[best]) best = index;
  return best;
}

/** Row `index` of a matrix with `size` columns, as a view. */
export function row(values: Float32Array, index: number, size: number): Float32Array {
  return values.subarray(index * size, (index + 1) * size);
}
