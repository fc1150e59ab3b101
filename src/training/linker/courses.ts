/** From a recipe's files to lessons. */
import { decodeEntityModel } from "../../discourse/entities/file.js";
import { PairScorer } from "../../discourse/entities/scorer.js";
import { RolecastError } from "../../document/error.js";
import { sha256 } from "../../io/hash.js";
import { encodeSafetensors } from "../../model/safetensors.js";
import type { EntityRecipe, EntitySource } from "../../neural/entity-recipe.js";
import { MentionFinder } from "../../neural/mention-finder.js";
import { openReadyModel } from "../../pipeline/load/ready-model-node.js";
import type { Splitter } from "../../text/splitter/index.js";
import { dataPath } from "../data/corpora.js";
import type { Course } from "./fit.js";
import { lessonOf, type Taught } from "./lessons.js";
import { type Marked, readChains, readGap, readTexts } from "./marked.js";
import { StateStore, type Surroundings } from "./states.js";

export interface Material {
  readonly documents: readonly Marked[];
  readonly share: number;
}

async function readSource({ kind, words }: EntitySource, file: string, splitter: Splitter): Promise<Marked[]> {
  const read = {
    text: () => readTexts(file, splitter),
    gap: () => readGap(file, splitter),
    chains: () => readChains(file, "some"),
  };
  const documents: Marked[] = [];
  let count = 0;
  for await (const marked of await read[kind]()) {
    documents.push(marked);
    for (const { tokens } of marked.document.sentences) count += tokens.length;
    if (words && count >= words) break;
  }
  return documents;
}

/** The training corpus comes first among the materials. */
export async function readMaterials(
  recipe: EntityRecipe,
  data: string | undefined,
  splitter: Splitter,
): Promise<{ materials: Material[]; dev: Marked[] }> {
  const dev = await readChains(dataPath(data, recipe.dev), "all");
  const held = new Set([...recipe.holdOut, ...dev.flatMap(({ id }) => id ?? [])]);
  const train = (await readChains(dataPath(data, recipe.train), "all")).filter(({ id }) => !id || !held.has(id));
  if (train.length === 0)
    throw new RolecastError("invalid-corpus", "every document of entities.train is in dev or held out");
  const materials = [{ documents: train, share: 1 }];
  for (const [name, source] of Object.entries(recipe.sources)) {
    if (source.kind === "text" && !recipe.teacher)
      throw new RolecastError(
        "invalid-recipe",
        `entities.sources.${name} is unmarked text, and needs entities.teacher`,
      );
    materials.push({ documents: await readSource(source, dataPath(data, source.path), splitter), share: source.share });
  }
  return { materials, dev };
}

/** Changes with the materials' texts and marks, and with the teacher's weights. */
export async function fingerprint(materials: readonly Material[], teacher?: string): Promise<unknown> {
  const marks = materials.flatMap(({ documents }) =>
    documents.map(({ document, spans }) => sha256(document.text + JSON.stringify(spans))),
  );
  const tensors = teacher === undefined ? undefined : decodeEntityModel(await openReadyModel(teacher))?.tensors;
  return [marks, tensors && sha256(encodeSafetensors({ tensors, metadata: {} }))];
}

async function teach(name: string, documents: readonly Marked[], around: Surroundings): Promise<Map<Marked, Taught>> {
  const files = await openReadyModel(name);
  const model = decodeEntityModel(files);
  if (!model) throw new RolecastError("invalid-recipe", `the teacher ${name} finds no entities`);
  const store = await StateStore.open(files, model.settings.layers, around);
  const [finder, scorer] = [await MentionFinder.create(around.engine, model, store.sizes), new PairScorer(model)];
  try {
    await store.prepare(documents.map(({ document }) => document));
    const taught = new Map<Marked, Taught>();
    for (const marked of documents)
      taught.set(marked, { heads: await finder.find(store.read(marked.document).sentences), scorer });
    return taught;
  } finally {
    await Promise.all([store.dispose(), finder.dispose()]);
  }
}

/** A teacher fills in what the materials leave unmarked. */
export async function coursesOf(
  materials: readonly Material[],
  store: StateStore,
  teacher: string | undefined,
  around: Surroundings,
): Promise<Course[]> {
  const all = materials.flatMap(({ documents }) => documents);
  const taught =
    teacher === undefined
      ? undefined
      : await teach(
          teacher,
          all.filter(({ covers }) => covers !== "all"),
          around,
        );
  await store.prepare(all.map(({ document }) => document));
  return materials.map(({ documents, share }) => ({
    share,
    lessons: documents
      .map((marked) => lessonOf(marked, store.read(marked.document), store.sizes, taught?.get(marked)))
      .filter(({ questions }) => questions.length > 0),
  }));
}
