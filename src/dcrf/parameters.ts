import { stepScales } from "../optimize/lbfgs.js";
import { type FeatureLookup, NO_FEATURE } from "./encoder.js";
import { type Layout, weightCount } from "./field.js";
import { type Example, NULL_LABEL } from "./labels.js";
import type { DcrfRecipe } from "./recipe.js";
import { columnsOf, nodeWidth, type Shape, tableShapes } from "./structure.js";

/** For each template, its values. Features are numbered through all the lists in turn. */
export type FeatureNames = readonly (readonly string[])[];

export function featureLookup(names: FeatureNames): FeatureLookup {
  let next = 0;
  const numbers = names.map((values) => {
    const known = new Map<string, number>();
    for (const value of values) known.set(value, next++);
    return known;
  });
  return (template, value) => numbers[template].get(value) ?? NO_FEATURE;
}

/** Numbers the values of each template as they turn up, and counts them. */
export class FeatureCounter {
  private readonly numbers: Map<string, number>[];
  private readonly counts: number[] = [];

  constructor(templates: number) {
    this.numbers = Array.from({ length: templates }, () => new Map());
  }

  readonly lookup: FeatureLookup = (template, value) => {
    let number = this.numbers[template].get(value);
    if (number === undefined) {
      number = this.counts.push(0) - 1;
      this.numbers[template].set(value, number);
    }
    this.counts[number]++;
    return number;
  };

  /** Drops the rare features, and renumbers those of the examples to match the names that it returns. */
  keep(minCount: number, examples: readonly Example[]): FeatureNames {
    const renumbered = new Int32Array(this.counts.length).fill(NO_FEATURE);
    let next = 0;
    const names = this.numbers.map((numbers) => {
      const kept: string[] = [];
      for (const [value, number] of numbers) {
        if (this.counts[number] < minCount) continue;
        renumbered[number] = next++;
        kept.push(value);
      }
      return kept;
    });
    for (const { features } of examples) {
      for (let i = 0; i < features.length; i++) features[i] = renumbered[features[i]];
    }
    return names;
  }
}

/** Visits each feature of each node with each of the node's gold columns, in the order of the columns. */
function eachGoldPair(
  examples: readonly Example[],
  shape: Shape,
  templates: number,
  visit: (feature: number, column: number) => void,
): void {
  const columns = Array.from({ length: shape.labels }, (_, label) => columnsOf(shape, label));
  const places: number[][] = Array.from({ length: nodeWidth(shape) }, () => []);
  examples.forEach(({ labels }, example) => {
    labels.forEach((label, node) => {
      for (const column of columns[label]) places[column].push(example, node * templates);
    });
  });
  places.forEach((pairs, column) => {
    for (let i = 0; i < pairs.length; i += 2) {
      const { features } = examples[pairs[i]];
      for (let k = pairs[i + 1]; k < pairs[i + 1] + templates; k++) {
        if (features[k] !== NO_FEATURE) visit(features[k], column);
      }
    }
  });
}

/**
 * Gives a feature a weight for each label that it occurs with. One that is frequent on arguments gets a weight for
 * every label, which lets it speak against the others and costs less than a long sparse row.
 */
export function layOut(
  examples: readonly Example[],
  names: FeatureNames,
  shape: Shape,
  { denseCount, variance }: Pick<DcrfRecipe, "denseCount" | "variance">,
  edgeCounts: ReadonlyMap<string, number>,
): { layout: Layout; scales: Float32Array } {
  const templates = names.length;
  const features = names.reduce((count, values) => count + values.length, 0);
  const width = nodeWidth(shape);
  const [lengths, onArguments] = [new Int32Array(features), new Int32Array(features)];
  const lastColumn = new Int32Array(features).fill(-1);
  eachGoldPair(examples, shape, templates, (feature, column) => {
    if (lastColumn[feature] !== column) lengths[feature]++;
    lastColumn[feature] = column;
    if (column !== NULL_LABEL && column < shape.labels) onArguments[feature]++;
  });

  const starts = new Int32Array(features + 1);
  const isDense = (feature: number): boolean => onArguments[feature] >= denseCount;
  for (let f = 0; f < features; f++) starts[f + 1] = starts[f] + (isDense(f) ? width : lengths[f]);
  const layout = { ...shape, templates, starts, columns: new Int32Array(starts[features]) };
  for (let f = 0; f < features; f++) {
    if (isDense(f)) for (let column = 0; column < width; column++) layout.columns[starts[f] + column] = column;
  }

  const counts = new Float32Array(weightCount(layout));
  const cursors = starts.map((start) => start - 1);
  lastColumn.fill(-1);
  eachGoldPair(examples, shape, templates, (feature, column) => {
    if (lastColumn[feature] !== column)
      cursors[feature] = isDense(feature) ? starts[feature] + column : cursors[feature] + 1;
    lastColumn[feature] = column;
    layout.columns[cursors[feature]] = column;
    counts[cursors[feature]]++;
  });
  // Every cell of a table is given the small steps of a frequent pair.
  const nodes = examples.reduce((sum, { labels }) => sum + labels.length, 0);
  let offset = layout.columns.length;
  for (const [key, rows, columns] of tableShapes(shape)) {
    counts.fill((edgeCounts.get(key) ?? nodes) / 5, offset, offset + rows * columns);
    offset += rows * columns;
  }
  return { layout, scales: stepScales(counts, variance) };
}
