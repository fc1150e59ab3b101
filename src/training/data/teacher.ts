/** A trained model's distributions as another's targets, kept on disk so that each sentence is labelled once. */
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { gunzipSync, gzipSync } from "node:zlib";
import { RolecastError } from "../../document/error.js";
import { sha256 } from "../../io/hash.js";
import { makeFolder, writeWhole } from "../../io/write-whole.js";
import type { ModelFiles } from "../../model/files.js";
import { decodeModel, type NeuralModel } from "../../neural/model.js";
import type { Example } from "../../neural/targets.js";
import { Weights } from "../../tensor/weights.js";
import { SPLITTER_FILE, Splitter } from "../../text/splitter/index.js";
import type { CrewedEngine } from "../crew/crew.js";
import { packModel } from "../crew/messages.js";
import { Lecturer, type Lesson } from "./lecturer.js";

const CACHE_FOLDER = "taught";

type Lecturing = Pick<Lecturer, "label" | "dispose">;

/** In this process, or in each child of the engine's crew. */
export async function openLecturer(
  engine: CrewedEngine,
  teacher: NeuralModel,
  learner: NeuralModel,
): Promise<Lecturing> {
  const { crew } = engine;
  const labels = packModel({ ...learner, weights: new Weights() });
  if (!crew) return Lecturer.create(teacher, engine, labels);
  const team = await crew.hire<Lecturer>("teacher", teacher, crew.sizeFor(teacher), () => labels);
  return {
    label: (lessons) => team.divide(lessons, (member, share) => member("label", share)),
    dispose: async () => team.dispose(),
  };
}

export class Teacher {
  readonly splitter: Splitter;
  private lecturer?: Promise<Lecturing>;

  constructor(
    private readonly files: ModelFiles,
    private readonly engine: CrewedEngine,
    private readonly runFolder: string,
    private readonly signal?: AbortSignal,
  ) {
    const splitter = files.files.get(SPLITTER_FILE);
    if (!splitter)
      throw new RolecastError(
        "invalid-recipe",
        `the teacher ${files.manifest.name} cannot read raw text; name a transformer model`,
      );
    this.splitter = Splitter.decode(splitter);
  }

  /** The lessons as examples for `learner`. `content` stands for them in the cache's key. */
  async teach(
    learner: NeuralModel,
    content: string,
    lessons: () => readonly Lesson[] | Promise<readonly Lesson[]>,
  ): Promise<Example[]> {
    const { tags, lemmaRules, relations, roles } = learner.vocabulary;
    const labels = [tags, lemmaRules, relations, roles, sha256(learner.inventory.encode())];
    const folder = join(this.runFolder, CACHE_FOLDER);
    const file = join(
      folder,
      `${sha256(JSON.stringify([this.files.manifest.files, labels, content])).slice(0, 24)}.gz`,
    );
    if (existsSync(file)) return deserialize(gunzipSync(await readFile(file)));
    // A run's learner has the same labels at every call.
    this.lecturer ??= openLecturer(this.engine, decodeModel(this.files), learner);
    const examples = await (await this.lecturer).label(await lessons(), this.signal);
    await makeFolder(folder);
    await writeWhole(file, gzipSync(serialize(examples)));
    return examples;
  }

  async dispose(): Promise<void> {
    await (await this.lecturer)?.dispose();
  }
}
