/** The child processes of a run. The runtime's threads scale badly, and it cannot be loaded in several of Node's. */
import { processesThatFit } from "../../io/machine.js";
import { packageFile } from "../../io/package-files.js";
import { Pool } from "../../io/pool.js";
import type { NeuralModel } from "../../neural/model.js";
import type { Engine } from "../../tensor/runtime.js";
import { type Order, packModel, type Role } from "./messages.js";

/** Where a run computes: in this process and, where it has a crew, in that. */
export interface CrewedEngine extends Engine {
  readonly crew?: Crew;
}

type Method = (...values: never[]) => unknown;

/** Calls a method of a worker in a child. */
export type Member<Worker> = <Name extends keyof Worker & string>(
  method: Name,
  ...values: Parameters<Extract<Worker[Name], Method>>
) => Promise<Awaited<ReturnType<Extract<Worker[Name], Method>>>>;

/** A generous guess at a child's memory: its own, and so many bytes for each weight, with its copies and gradient. */
const [CHILD_BYTES, BYTES_A_WEIGHT] = [400e6, 20];

/** Deals items out in turn, so that shares of sorted ones cost about the same. */
export function shareOf<Item>(items: readonly Item[], member: number, members: number): Item[] {
  return items.filter((_, index) => index % members === member);
}

/** Like workers, one in each of some children. */
export class Team<Worker extends { dispose(): unknown }> {
  constructor(readonly members: readonly Member<Worker>[]) {}

  /** A result for each item, in its place. */
  async divide<Item, Result>(
    items: readonly Item[],
    work: (member: Member<Worker>, share: Item[]) => Promise<Result[]>,
  ): Promise<Result[]> {
    const { length } = this.members;
    const results = await Promise.all(this.members.map((member, at) => work(member, shareOf(items, at, length))));
    return items.map((_, index) => results[index % length][Math.floor(index / length)]);
  }

  /** Does not wait, since after a failure or a cancellation a child may be busy or gone. */
  dispose(): void {
    for (const member of this.members as readonly Member<{ dispose(): unknown }>[]) member("dispose").catch(() => {});
  }
}

export class Crew {
  /** Each of one child, as its workers keep their state there. */
  private readonly pools: Pool<Order, unknown>[] = [];
  private hired = 0;

  /** Without `jobs`, as many children work as the cores, the memory and the work allow. */
  constructor(
    private readonly cores: number,
    private readonly jobs?: number,
    private readonly signal?: AbortSignal,
  ) {}

  /** How many children should hold this model, if no more than `most` can be kept busy. */
  sizeFor({ weights }: NeuralModel, most: number = this.cores): number {
    const count = [...weights.tensors.values()].reduce((sum, { data }) => sum + data.length, 0);
    return this.jobs ?? Math.min(this.cores, most, processesThatFit(CHILD_BYTES + BYTES_A_WEIGHT * count));
  }

  /** Gives `size` children a copy of the model as it stands. Cores that are left over become their threads. */
  async hire<Worker extends { dispose(): unknown }>(
    role: Role,
    model: NeuralModel,
    size: number = this.sizeFor(model),
    settingsOf?: (member: number) => unknown,
  ): Promise<Team<Worker>> {
    const id = this.hired++;
    const order = { id, role, model: packModel(model), threads: Math.max(1, Math.floor(this.cores / size)) };
    const places = Array.from({ length: size }, (_, place) => place);
    await Promise.all(places.map((place) => this.send(place, { ...order, settings: settingsOf?.(place) })));
    const memberAt = (place: number): Member<Worker> =>
      ((method, ...values) => this.send(place, { id, method, values })) as Member<Worker>;
    return new Team(places.map(memberAt));
  }

  async close(): Promise<void> {
    await Promise.all(this.pools.map((pool) => pool.close()));
  }

  private async send(place: number, order: Order): Promise<unknown> {
    this.pools[place] ??= new Pool({
      script: packageFile("dist/training/crew/child.js") as string,
      settings: undefined,
      size: 1,
      batchWeight: 1,
      weigh: () => 1,
      wantsChild: () => true,
    });
    const [reply] = await this.pools[place].run([order], this.signal);
    return reply;
  }
}
