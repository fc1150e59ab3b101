import * as v from "valibot";

/** A numbered list of strings. Id 0 stands for any string that is not in it. */
export class Labels {
  private ids?: ReadonlyMap<string, number>;

  constructor(readonly known: readonly string[] = []) {}

  /** The values seen at least `least` times, the most frequent first. */
  static count(values: Iterable<string | undefined>, least = 1): Labels {
    const counts = new Map<string, number>();
    for (const value of values) if (value !== undefined) counts.set(value, (counts.get(value) ?? 0) + 1);
    const kept = [...counts].filter(([, count]) => count >= least).sort((a, b) => b[1] - a[1]);
    return new Labels(kept.map(([value]) => value));
  }

  get size(): number {
    return this.known.length + 1;
  }

  id(value: string | undefined): number {
    this.ids ??= new Map(this.known.map((label, index) => [label, index + 1]));
    return (value !== undefined && this.ids.get(value)) || 0;
  }

  name(id: number): string | undefined {
    return this.known[id - 1];
  }

  /** These labels with their ids unchanged, then the new ones of `other`. */
  extendedBy(other: Labels): Labels {
    return new Labels([...new Set([...this.known, ...other.known])]);
  }

  toJSON(): readonly string[] {
    return this.known;
  }
}

export const labelsSchema: v.GenericSchema<string[], Labels> = v.pipe(
  v.custom<string[]>((value) => Array.isArray(value) && value.every((item) => typeof item === "string")),
  v.transform((known) => new Labels(known)),
);

/** Checked in one pass, as a schema for each pair would slow the start. */
export const stringPairs: v.GenericSchema<[string, string][]> = v.custom(
  (value) =>
    Array.isArray(value) &&
    value.every((pair) => Array.isArray(pair) && typeof pair[0] === "string" && typeof pair[1] === "string"),
);
