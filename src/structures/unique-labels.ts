/**
 * The best label for each position when at most one position takes a label of each group.
 * `groups[label]` is a small number, or undefined for a label that may repeat; some label must be so.
 */
export function bestUniqueLabels(scores: readonly Float32Array[], groups: readonly (number | undefined)[]): number[] {
  // best[used] is the best labelling so far that has used exactly the groups in the bit set `used`.
  let best = new Map([[0, { total: 0, labels: [] as number[] }]]);
  for (const own of scores) {
    const choices = new Map<number, number>();
    for (const [label, group] of groups.entries()) {
      const bit = group === undefined ? 0 : 1 << group;
      if (!choices.has(bit) || own[label] > own[choices.get(bit) as number]) choices.set(bit, label);
    }
    const free = own[choices.get(0) as number];
    const next: typeof best = new Map();
    for (const [bit, label] of choices) {
      if (own[label] < free) continue;
      for (const [used, { total, labels }] of best) {
        const rival = next.get(used | bit);
        if (used & bit || (rival && rival.total >= total + own[label])) continue;
        next.set(used | bit, { total: total + own[label], labels: [...labels, label] });
      }
    }
    best = next;
  }
  return [...best.values()].reduce((a, b) => (b.total > a.total ? b : a)).labels;
}
