// A child of a crew. It holds workers by their ids, and passes calls on to them.
import { RolecastError } from "../../document/error.js";
import { servePool } from "../../io/pool-child.js";
import { NeuralAnalyser } from "../../neural/analyser.js";
import type { NeuralModel } from "../../neural/model.js";
import type { Engine } from "../../tensor/runtime.js";
import { loadRuntime } from "../../tensor/runtime-node.js";
import { Lecturer } from "../data/lecturer.js";
import { ShardLearner } from "../neural/shard-learner.js";
import { type Order, type Role, unpackModel } from "./messages.js";

const ROLES: Record<Role, (model: NeuralModel, engine: Engine, settings: never) => Promise<object>> = {
  labeller: NeuralAnalyser.create,
  teacher: Lecturer.create,
  learner: ShardLearner.create,
};

servePool(async () => {
  const runtime = await loadRuntime();
  const workers = new Map<number, object>();
  const obey = async (order: Order): Promise<unknown> => {
    if ("role" in order) {
      const { id, role, model, threads, settings } = order;
      return void workers.set(id, await ROLES[role](unpackModel(model), { runtime, threads }, settings as never));
    }
    const worker = workers.get(order.id);
    // This child stands in for one that ended, and lacks what that had learnt.
    if (!worker) throw new RolecastError("worker-lost", "a training process ended; if memory is short, use fewer jobs");
    if (order.method === "dispose") workers.delete(order.id);
    return Reflect.get(worker, order.method).apply(worker, order.values);
  };
  return { greeting: undefined, answer: async ([order]: readonly Order[]) => [await obey(order)] };
});
