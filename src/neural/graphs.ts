/** The network cut into the graphs that labelling runs. Each one's outputs join the batch under their names. */

import { Scope } from "../layers/scope.js";
import { logSoftmax } from "../tensor/activations.js";
import { type Batch, Program } from "../tensor/program.js";
import type { Engine } from "../tensor/runtime.js";
import { oneHot } from "../tensor/shaping.js";
import { input, type Tensor } from "../tensor/tensor.js";
import { joinBatches } from "./batches.js";
import { senseEmbeddings } from "./factorized.js";
import { hasRefiner, type NeuralModel } from "./model.js";
import { baseLogits } from "./pairs.js";
import { refine, refinerContext } from "./refiner.js";
import { contextualize, relationLogits, sentenceInput, wordLogits } from "./sentence-network.js";

type Outputs = Readonly<Record<string, Tensor>>;
export type GraphName = "words" | "relations" | "base" | "context" | "step";

/** The same tensors as the inputs of a later graph. */
function carried(outputs: Outputs): Outputs {
  return Object.fromEntries(Object.entries(outputs).map(([name, { shape }]) => [name, input(name, shape)]));
}

function defineGraphs(model: NeuralModel): Partial<Record<GraphName, Outputs>> {
  const scope = new Scope(model.weights, { int8Recurrence: model.recipe.quantize === "all" });
  const graphs: Partial<Record<GraphName, Outputs>> = {};
  let x = sentenceInput(scope, model);
  let h = contextualize(scope, x, model.recipe.lstm, 0);
  let parse: Parameters<typeof baseLogits>[3];
  if (model.pieces) {
    const { tags, lemmas, predicates, arcs } = wordLogits(scope, model, x, h);
    graphs.words = { x, h, tagLogits: tags, lemmaLogits: lemmas, predicateLogits: predicates, arcLogits: arcs };
    const words = carried(graphs.words);
    [x, h] = [words.x, words.h];
    parse = { arcs: words.arcLogits, relationsUnder: relationLogits(scope, model, h) };
    graphs.relations = { relationLogits: parse.relationsUnder(oneHot(input("heads", ["B", "T"], "int32"), "T")) };
  }
  // Log-probabilities are logits too, and spare the decoder a pass.
  const { roles, senses, boundaries } = baseLogits(scope, model, h, parse);
  graphs.base = {
    roleScores: logSoftmax(roles),
    senseScores: logSoftmax(senses),
    ...(boundaries && { boundaries: logSoftmax(boundaries) }),
  };
  if (!hasRefiner(model)) return graphs;

  const refiner = scope.at("refiner");
  const [argument, predicate, sense] = refinerContext(refiner, model, x);
  graphs.context = {
    byArgument: argument,
    byPredicate: predicate,
    bySense: sense,
    embeddings: senseEmbeddings(refiner, model),
  };
  const { byArgument, byPredicate, bySense, embeddings } = carried(graphs.context);
  const base = { roles: input("baseRoles", roles.shape), senses: input("baseSenses", senses.shape) };
  const previous = { roles: input("roleScores", roles.shape), senses: input("senseScores", senses.shape) };
  const next = refine(refiner, model, [byArgument, byPredicate, bySense], embeddings, base, previous);
  graphs.step = { roleScores: logSoftmax(next.roles), senseScores: logSoftmax(next.senses) };
  return graphs;
}

export class LabellingGraphs {
  private constructor(private readonly programs: ReadonlyMap<string, { program: Program; outputs: string[] }>) {}

  static async compile(engine: Engine, model: NeuralModel): Promise<LabellingGraphs> {
    const programs = new Map<string, { program: Program; outputs: string[] }>();
    for (const [name, outputs] of Object.entries(defineGraphs(model))) {
      programs.set(name, {
        program: await Program.compile(engine, Object.values(outputs), model.weights),
        outputs: Object.keys(outputs),
      });
    }
    return new LabellingGraphs(programs);
  }

  /** The batch with the graph's outputs added. */
  async run(name: GraphName, batch: Batch): Promise<Batch> {
    const graph = this.programs.get(name);
    if (!graph) throw new Error(`the model has no ${name} graph`);
    const results = await graph.program.run(batch);
    return joinBatches(batch, {
      values: Object.fromEntries(graph.outputs.map((output, index) => [output, results[index]])),
    });
  }

  async dispose(): Promise<void> {
    for (const { program } of this.programs.values()) await program.dispose();
  }
}
