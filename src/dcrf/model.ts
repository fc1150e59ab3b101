import { Float16Array } from "@petamoriken/float16";
import * as v from "valibot";
import { RolecastError } from "../document/error.js";
import { INVENTORY_FILE, Inventory } from "../lexicon/inventory.js";
import { jsonBytes, type ModelFiles, modelFile } from "../model/files.js";
import { parseModelJson } from "../model/manifest.js";
import { share } from "../model/recipe-fields.js";
import { decodeSafetensors, encodeSafetensors, type StoredTensor } from "../model/safetensors.js";
import { Classifier } from "./classifier.js";
import { Encoder } from "./encoder.js";
import { type Layout, weightCount } from "./field.js";
import { LabelSet } from "./labels.js";
import type { FeatureNames } from "./parameters.js";
import { PredicateModel } from "./predicates.js";
import { dcrfRecipeSchema } from "./recipe.js";
import { nodeWidth } from "./structure.js";
import { ATTRIBUTES } from "./templates.js";

const ROLES_FILE = "roles.json";
const WEIGHTS_FILE = "roles.safetensors";
const PREDICATES_FILE = "predicates.json";

/** The random field's weights, with the names of the features that they belong to. */
export interface RoleWeights {
  readonly names: FeatureNames;
  readonly layout: Layout;
  readonly weights: Float32Array;
}

export interface DcrfModel extends RoleWeights {
  /** False in a stored model whose corpus had no trees: it reads the words alone. */
  readonly readsSyntax: boolean;
  readonly encoder: Encoder;
  readonly labels: LabelSet;
  readonly predicates: PredicateModel;
}

const strings = v.array(v.string());
const rolesSchema = v.object({
  shape: v.pick(dcrfRecipeSchema, ["structure", "inference", "trp"]),
  edgeFeatures: v.optional(strings, []),
  readsSyntax: v.boolean(),
  labels: v.pipe(v.array(strings), v.nonEmpty()),
  encoder: v.object({
    selection: v.object({ family: v.boolean(), prunedLeaves: strings }),
    templates: v.array(v.pipe(v.array(v.picklist(ATTRIBUTES)), v.nonEmpty())),
    temporalWords: strings,
    links: v.optional(v.boolean()),
    roleNumbers: v.array(v.tuple([v.string(), v.string()])),
  }),
  features: v.array(strings),
});
const classifierSchema = v.array(v.tuple([v.string(), v.array(v.tuple([v.string(), v.pipe(v.number(), v.finite())]))]));
const predicatesSchema = v.object({
  detector: classifierSchema,
  senses: classifierSchema,
  guesses: v.optional(v.array(v.tuple([v.string(), share])), []),
});

/** Drops the features' weights that are no larger than `minWeight`, and the features that are left with none. */
export function pruneWeights({ names, layout, weights }: RoleWeights, minWeight: number): RoleWeights {
  const kept: number[] = [];
  const starts = [0];
  let feature = 0;
  const keptNames = names.map((values) =>
    values.filter(() => {
      const before = kept.length;
      for (let at = layout.starts[feature]; at < layout.starts[feature + 1]; at++) {
        if (Math.abs(weights[at]) > minWeight) kept.push(at);
      }
      feature++;
      if (kept.length > before) starts.push(kept.length);
      return kept.length > before;
    }),
  );
  const columns = Int32Array.from(kept, (at) => layout.columns[at]);
  for (let at = layout.columns.length; at < weights.length; at++) kept.push(at);
  return {
    names: keptNames,
    layout: { ...layout, starts: Int32Array.from(starts), columns },
    weights: Float32Array.from(kept, (at) => weights[at]),
  };
}

export function encodeModel(model: DcrfModel): Map<string, Uint8Array> {
  const { layout, weights, predicates } = model;
  const { structure, inference, trp, starts, edgeFeatures } = layout;
  const integers = (values: Int32Array): StoredTensor =>
    nodeWidth(layout) < 256
      ? { dtype: "U8", shape: [values.length], data: Uint8Array.from(values) }
      : { dtype: "I32", shape: [values.length], data: values };
  const tensors = new Map<string, StoredTensor>([
    ["lengths", integers(starts.subarray(1).map((end, feature) => end - starts[feature]))],
    ["columns", integers(layout.columns)],
    ["weights", { dtype: "F16", shape: [weights.length], data: new Uint16Array(new Float16Array(weights).buffer) }],
  ]);
  const roles = {
    shape: { structure, inference, trp },
    ...(edgeFeatures?.length && { edgeFeatures }),
    readsSyntax: model.readsSyntax,
    labels: model.labels.labels,
    encoder: model.encoder.settings,
    features: model.names,
  };
  return new Map([
    [ROLES_FILE, jsonBytes(roles)],
    [WEIGHTS_FILE, encodeSafetensors({ tensors, metadata: {} })],
    [
      PREDICATES_FILE,
      jsonBytes({
        detector: predicates.detector.weights,
        senses: predicates.senses.weights,
        guesses: [...predicates.guesses],
      }),
    ],
    [INVENTORY_FILE, predicates.inventory.encode()],
  ]);
}

/** The kernels trust the layout, so everything about it is checked here. */
function decodeWeights(bytes: Uint8Array, roles: v.InferOutput<typeof rolesSchema>): RoleWeights {
  const check = (holds: boolean, reason: string): void => {
    if (!holds) throw new RolecastError("model-damaged", `the file is damaged (${reason})`, { file: WEIGHTS_FILE });
  };
  const { tensors } = decodeSafetensors(bytes, WEIGHTS_FILE);
  const tensor = (name: string, ...dtypes: string[]): Uint8Array | Uint16Array | Int32Array => {
    const stored = tensors.get(name);
    check(dtypes.includes(stored?.dtype ?? ""), `it has no ${name} of type ${dtypes.join(" or ")}`);
    return stored?.data as Uint8Array | Uint16Array | Int32Array;
  };
  const { shape, edgeFeatures, labels, encoder, features: names } = roles;
  const lengths = tensor("lengths", "U8", "I32");
  const columns = new Int32Array(tensor("columns", "U8", "I32"));
  const weights = Float32Array.from(new Float16Array(tensor("weights", "F16").slice().buffer));
  const starts = new Int32Array(lengths.length + 1);
  const layout = {
    ...shape,
    edgeFeatures,
    labels: labels.length,
    templates: encoder.templates.length,
    starts,
    columns,
  };
  const width = nodeWidth(layout);
  for (let feature = 0; feature < lengths.length; feature++) {
    check(lengths[feature] >= 0 && lengths[feature] <= width, "a feature has more weights than there are labels");
    starts[feature + 1] = starts[feature] + lengths[feature];
  }
  const features = names.reduce((count, values) => count + values.length, 0);
  check(
    names.length === layout.templates && features === lengths.length,
    `its features are not those of ${ROLES_FILE}`,
  );
  check(starts[features] === columns.length && weights.length === weightCount(layout), "its sizes do not agree");
  check(
    columns.every((column) => column >= 0 && column < width),
    "a weight belongs to no label",
  );
  check(weights.every(Number.isFinite), "a weight is not finite");
  return { names, layout, weights };
}

export function decodeModel(model: Pick<ModelFiles, "files">): DcrfModel {
  const roles = parseModelJson(rolesSchema, modelFile(model, ROLES_FILE), ROLES_FILE);
  const { detector, senses, guesses } = parseModelJson(
    predicatesSchema,
    modelFile(model, PREDICATES_FILE),
    PREDICATES_FILE,
  );
  const inventory = Inventory.decode(modelFile(model, INVENTORY_FILE));
  return {
    ...decodeWeights(modelFile(model, WEIGHTS_FILE), roles),
    readsSyntax: roles.readsSyntax,
    encoder: new Encoder(roles.encoder),
    labels: new LabelSet(roles.labels),
    predicates: new PredicateModel(inventory, new Classifier(detector), new Classifier(senses), new Map(guesses)),
  };
}
