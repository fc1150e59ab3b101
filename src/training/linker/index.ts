/** The last stage of training: a mention head and a linker on a finished, frozen network. */
import { ENTITIES_FILE, type EntityModel, encodeEntityModel } from "../../discourse/entities/file.js";
import { RolecastError } from "../../document/error.js";
import { type ModelFiles, modelFile } from "../../model/files.js";
import type { EntityRecipe } from "../../neural/entity-recipe.js";
import { decodeModel, WEIGHTS_FILE } from "../../neural/model.js";
import { SPLITTER_FILE, Splitter } from "../../text/splitter/index.js";
import { checkpointStore } from "./checkpoint.js";
import { coursesOf, fingerprint, readMaterials } from "./courses.js";
import { Dev } from "./dev.js";
import { fitEntities, packed } from "./fit.js";
import { StateStore, type Surroundings } from "./states.js";

export { refitEntities } from "./refit.js";

export interface EntityJob extends Surroundings {
  readonly settings: EntityRecipe;
  readonly seed: number;
  /** The folder that the settings' paths start from. */
  readonly data?: string;
}

/** The embeddings know a word's kind best, and the middle layer its context. */
function usualLayers(model: ModelFiles): number[] {
  const shape = model.manifest.architecture === "transformer" && decodeModel(model).vocabulary.encoder;
  if (!shape)
    throw new RolecastError("invalid-recipe", "only a transformer can learn entities; leave that section out");
  return [0, Math.ceil(shape.layers / 2)];
}

/** Gives the file to add to the model, and its scores on dev. */
export async function trainEntities(
  model: ModelFiles,
  job: EntityJob,
): Promise<{ files: ReadonlyMap<string, Uint8Array>; scores: Record<string, number> }> {
  const { settings: recipe, engine } = job;
  const usual = usualLayers(model);
  const { layers = usual, hidden, size } = recipe;
  const settings = { layers, hidden, size, calibration: {} };
  const { materials, dev: marked } = await readMaterials(
    recipe,
    job.data,
    Splitter.decode(modelFile(model, SPLITTER_FILE)),
  );
  const { credit, ...learnt } = recipe;
  const checkpoints = checkpointStore(job.folder, [
    learnt,
    job.seed,
    model.manifest.files[WEIGHTS_FILE],
    await fingerprint(materials, recipe.teacher),
  ]);
  const store = await StateStore.open(model, layers, job);
  const { sizes } = store;
  try {
    await store.prepare(marked.map(({ document }) => document));
    const dev = new Dev(
      marked.map((own) => [own, store.read(own.document)]),
      engine,
      sizes,
    );
    const courses = () => coursesOf(materials, store, recipe.teacher, job).finally(() => store.forget());
    const score = (own: EntityModel) => dev.scores(own);
    const tensors = packed(await fitEntities({ ...job, recipe, settings, sizes, checkpoints, courses, score }));
    const trained = { tensors, settings: { ...settings, calibration: await dev.calibration({ settings, tensors }) } };
    return { files: new Map([[ENTITIES_FILE, encodeEntityModel(trained)]]), scores: await dev.scores(trained) };
  } finally {
    await store.dispose();
  }
}
