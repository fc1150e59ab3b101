/**
 * One of several members that take each step together. Each has all the weights and a shard of the batch, and owns some
 * parameters: it sums their gradients, keeps their moments and updates them. So no part of a step that grows with the
 * network is left to one member. The tables' few rows are updated by all alike.
 */
import type { Random } from "../document/random.js";
import type { Batch } from "../tensor/program.js";
import type { Engine } from "../tensor/runtime.js";
import type { Adam } from "./adam.js";
import { asUpdate, GradientProgram, type Problem, type TableGradient } from "./gradient-program.js";

/** A row of floats for each member, which it writes and the others read. */
export interface Board {
  readonly member: number;
  readonly members: number;
  write(values: Float32Array, offset: number): void;
  read(member: number, into: Float32Array, offset: number): void;
}

/** A parameter's place in each row: its owner posts its values there, and the others their gradients. */
interface Place {
  readonly name: string;
  readonly values: Float32Array;
  readonly offset: number;
  readonly owner: number;
}

/** Floats that are read and added at a time, so that they stay in the cache. */
const CHUNK = 1 << 15;

/** The largest first, each to the member that has least. */
function placesOf(parameters: readonly Pick<Place, "name" | "values">[], members: number): Place[] {
  const loads = new Array<number>(members).fill(0);
  const places: Place[] = [];
  let offset = 0;
  for (const [index, parameter] of [...parameters.entries()].sort(
    ([, a], [, b]) => b.values.length - a.values.length,
  )) {
    const owner = loads.indexOf(Math.min(...loads));
    places[index] = { ...parameter, offset, owner };
    loads[owner] += parameter.values.length;
    offset += parameter.values.length;
  }
  return places;
}

/** Adds `part` to `sum`, and returns the sum of the result's squares. */
function addTo(sum: Float32Array, part: Float32Array): number {
  let squares = 0;
  for (let i = 0; i < part.length; i++) {
    const value = sum[i] + part[i];
    sum[i] = value;
    squares += value * value;
  }
  return squares;
}

/** Each of a step's three calls must have ended for all members before any makes the next. */
export class DescentMember {
  private readonly places: readonly Place[];
  private readonly chunk = new Float32Array(CHUNK);
  /** The gradients of the parameters that it owns. */
  private sums: { place: Place; gradient: Float32Array }[] = [];
  private hasStepped = false;

  private constructor(
    private readonly program: GradientProgram,
    private readonly problem: Problem,
    private readonly board: Board,
  ) {
    const parameters = program.parameters.map((name) => ({ name, values: problem.weights.floats(name) }));
    this.places = placesOf(parameters, board.members);
  }

  static async compile(engine: Engine, problem: Problem, board: Board): Promise<DescentMember> {
    return new DescentMember(await GradientProgram.compile(engine, problem, false), problem, board);
  }

  /** Whether another member keeps this parameter's moments. */
  isOthers(parameter: string): boolean {
    return this.places.some(({ name, owner }) => name === parameter && owner !== this.board.member);
  }

  /** First: takes the others' new values, and posts the gradients of its shard, if it has one. */
  async differentiate(
    shard: Batch | undefined,
    random: Random,
  ): Promise<{ loss: number; tables: readonly TableGradient[] }> {
    const { board, places } = this;
    for (const { values, offset, owner } of this.hasStepped ? places : [])
      if (owner !== board.member) board.read(owner, values, offset);
    const { loss = 0, tables = [], dense } = shard ? await this.program.run(shard, random) : {};
    this.sums = [];
    for (const [index, place] of places.entries()) {
      const gradient = dense?.[index] ?? new Float32Array(place.values.length);
      if (place.owner === board.member) this.sums.push({ place, gradient });
      else board.write(gradient, place.offset);
    }
    return { loss, tables };
  }

  /** Second: adds the others' gradients to its own, in the members' order. Returns the sum of their squares. */
  sum(): number {
    const { board } = this;
    let total = 0;
    for (const { place, gradient } of this.sums) {
      for (let start = 0; start < gradient.length; start += CHUNK) {
        const sum = gradient.subarray(start, start + CHUNK);
        const part = this.chunk.subarray(0, sum.length);
        let squares = 0;
        for (let member = 0; member < board.members; member++) {
          if (member === board.member) continue;
          board.read(member, part, place.offset + start);
          squares = addTo(sum, part);
        }
        total += squares;
      }
    }
    return total;
  }

  /** Third: steps at `share` of the rates, given the whole batch's `tables` and `norm`, and posts its new values. */
  descend(adam: Adam, tables: readonly TableGradient[], norm: number, share: number): void {
    const own = this.sums.map(({ place: { name }, gradient }) => ({ name, gradient }));
    const updates = [...own, ...tables].map((gradient) => asUpdate(this.problem, gradient, share));
    adam.step(updates, norm);
    for (const { place } of this.sums) this.board.write(place.values, place.offset);
    this.hasStepped = true;
  }

  dispose(): Promise<void> {
    return this.program.dispose();
  }
}
