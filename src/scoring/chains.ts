/** MUC (Vilain et al., 1995), B-cubed (Bagga and Baldwin, 1998) and CEAF-e (Luo, 2005), summed over documents. */
import { munkres } from "munkres";
import type { Mention } from "./align.js";
import { type ChainScores, percentage, rounded } from "./scores.js";

const CHAIN_MEASURES = ["muc", "bCubed", "ceafE"] as const;
type ChainMeasure = (typeof CHAIN_MEASURES)[number];

/** An entity's mentions, each being gold's own where it matches one. */
type Chain = readonly Mention[];

const holds = (outer: Mention, { head }: Mention): boolean => outer.start <= head && head < outer.end;
const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

function overlap(a: Mention, b: Mention): number {
  return (Math.min(a.end, b.end) - Math.max(a.start, b.start)) / (Math.max(a.end, b.end) - Math.min(a.start, b.start));
}

/** The gold mention of each system mention that has one. The pairs that overlap most choose first. */
function matched(
  gold: readonly Mention[],
  system: readonly Mention[],
  match: ChainScores["match"],
): Map<Mention, Mention> {
  const fits = (a: Mention, b: Mention): boolean =>
    match === "spans" ? overlap(a, b) === 1 : holds(a, b) && holds(b, a);
  const pairs = system.flatMap((own) => gold.filter((truth) => fits(own, truth)).map((truth) => [own, truth] as const));
  const found = new Map<Mention, Mention>();
  const taken = new Set<Mention>();
  for (const [own, truth] of pairs.sort((a, b) => overlap(...b) - overlap(...a))) {
    if (found.has(own) || taken.has(truth)) continue;
    found.set(own, truth);
    taken.add(truth);
  }
  return found;
}

/** For each of our chains, how many mentions it shares with each of theirs that it touches, by that one's number. */
function shares(ours: readonly Chain[], theirs: readonly Chain[]): Map<number, number>[] {
  const chainOf = new Map(theirs.flatMap((chain, number) => chain.map((mention) => [mention, number] as const)));
  return ours.map((chain) => {
    const counts = new Map<number, number>();
    for (const mention of chain) {
      const other = chainOf.get(mention);
      if (other !== undefined) counts.set(other, (counts.get(other) ?? 0) + 1);
    }
    return counts;
  });
}

/** The greatest total likeness of a one-to-one pairing of chains. */
function bestPairing(gold: readonly Chain[], system: readonly Chain[]): number {
  // The solver finds the least cost, so a cost is a likeness negated.
  const costs = shares(gold, system).map((counts, own) =>
    Float64Array.from(system, (chain, other) => (-2 * (counts.get(other) ?? 0)) / (gold[own].length + chain.length)),
  );
  return sum(munkres(costs).map(([own, other]) => -costs[own][other]));
}

/** The sums behind one side's share: recall for gold, and precision for the system. */
class Side {
  private readonly earned = { muc: 0, bCubed: 0, ceafE: 0 };
  private readonly possible = { muc: 0, bCubed: 0, ceafE: 0 };
  private readonly open = new Map<string, Mention[]>();

  note(entity: string, mention: Mention): void {
    this.open.get(entity)?.push(mention) ?? this.open.set(entity, [mention]);
  }

  /** The chains of the document that has ended. An entity with one mention is no chain. */
  takeChains(): Chain[] {
    const chains = [...this.open.values()].filter((chain) => chain.length > 1);
    this.open.clear();
    return chains;
  }

  count(ours: readonly Chain[], theirs: readonly Chain[], pairing: number): void {
    for (const [number, counts] of shares(ours, theirs).entries()) {
      const [shared, size] = [[...counts.values()], ours[number].length];
      this.earned.muc += sum(shared) - shared.length;
      this.possible.muc += size - 1;
      this.earned.bCubed += sum(shared.map((count) => count * count)) / size;
      this.possible.bCubed += size;
    }
    this.earned.ceafE += pairing;
    this.possible.ceafE += ours.length;
  }

  share(measure: ChainMeasure): number {
    return percentage(this.earned[measure], this.possible[measure]);
  }
}

/** Adds up the chains of a corpus, sentence by sentence, holding one of gold's documents at a time. */
export class ChainTally {
  private readonly gold = new Side();
  private readonly system = new Side();
  private open = { number: -1, isAnnotated: false };
  private documents = 0;

  constructor(private readonly match: ChainScores["match"]) {}

  /** `gold` is `undefined` where its sentence does not say. A document none of whose sentences do is not scored. */
  add(document: number, gold: readonly Mention[] | undefined, system: readonly Mention[] = []): void {
    if (document !== this.open.number) this.endDocument(document);
    this.open.isAnnotated ||= gold !== undefined;
    const found = matched(gold ?? [], system, this.match);
    for (const mention of gold ?? []) this.gold.note(mention.entity, mention);
    for (const mention of system) this.system.note(mention.entity, found.get(mention) ?? mention);
  }

  /** `undefined` if gold has no chains. */
  scores(): ChainScores | undefined {
    this.endDocument(-1);
    if (this.documents === 0) return undefined;
    const exact = CHAIN_MEASURES.map((measure) => {
      const [precision, recall] = [this.system.share(measure), this.gold.share(measure)];
      return [precision, recall, (2 * precision * recall) / (precision + recall) || 0];
    });
    const [muc, bCubed, ceafE] = exact
      .map((row) => row.map(rounded))
      .map(([precision, recall, f1]) => ({ precision, recall, f1 }));
    const mean = rounded(sum(exact.map(([, , f1]) => f1)) / exact.length);
    return { mean, muc, bCubed, ceafE, match: this.match, documents: this.documents };
  }

  private endDocument(next: number): void {
    const [gold, system] = [this.gold.takeChains(), this.system.takeChains()];
    if (this.open.isAnnotated) {
      const pairing = gold.length > 0 && system.length > 0 ? bestPairing(gold, system) : 0;
      this.gold.count(gold, system, pairing);
      this.system.count(system, gold, pairing);
      this.documents++;
    }
    this.open = { number: next, isAnnotated: false };
  }
}
