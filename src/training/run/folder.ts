import { existsSync } from "node:fs";
import { copyFile, mkdir, readdir, readFile, rename } from "node:fs/promises";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { RolecastError } from "../../document/error.js";
import { fileError } from "../../io/bytes.js";
import { isPartial, writeWhole } from "../../io/write-whole.js";
import { decodeSafetensors, encodeSafetensors, type TensorFile } from "../../model/safetensors.js";
import type { CheckpointStore, TrainingEvent } from "../../model/training-job.js";
import { type RecipeSettings, readJsonObject } from "../recipes.js";
import { curvesPlot, type Point } from "./curves.js";

const [RUN_FILE, CHECKPOINT_FILE, CURVES_FILE, PLOT_FILE] = [
  "run.json",
  "checkpoint.safetensors",
  "curves.jsonl",
  "curves.svg",
];
/** Where the entities stage keeps the encoder's states. */
const STATES_FOLDER = "states";
/** The folder of a first round, where a second goes on from it. */
export const FIRST_ROUND = "first-round";
/** The version of a run's description and checkpoint. */
const RUN_FORMAT = 2;

/** The dotted path of the first setting of `before` that `now` changes. Settings that a later release adds do not count. */
function firstChange(before: unknown, now: unknown, path: string[] = []): string | undefined {
  if (isDeepStrictEqual(before, now)) return undefined;
  if (typeof before !== "object" || typeof now !== "object" || !before || !now) return path.join(".");
  const changes = Object.entries(before).map(([key, value]) =>
    firstChange(value, (now as RecipeSettings)[key], [...path, key]),
  );
  return changes.find((change) => change !== undefined);
}

/** A description without the paths that are `free`. */
function fixedPart(value: unknown, free: RegExp, path = ""): unknown {
  if (typeof value !== "object" || !value) return value;
  const fixed = Object.entries(value).filter(([key]) => !free.test(path + key));
  return Object.fromEntries(fixed.map(([key, inner]) => [key, fixedPart(inner, free, `${path}${key}.`)]));
}

/** What a run keeps beside its model: its description, its last checkpoint and its curves. */
export class RunFolder implements CheckpointStore {
  private points: Point[] = [];

  constructor(private readonly folder: string) {}

  /** Refuses a folder with anything in it but a run that `goesOn`. */
  async checkUnused(goesOn: boolean): Promise<void> {
    const names = await this.names();
    const holdsRun = names.includes(RUN_FILE) || names.includes(FIRST_ROUND);
    if (names.every(isPartial) || (goesOn && holdsRun)) return;
    const remedy = holdsRun ? "go on with --resume, or name another" : "name an empty or a new one";
    throw new RolecastError("output-in-use", `the output folder is in use; ${remedy}`, { file: this.folder });
  }

  /** Another model may get its entities here if the folder is new, or was used for just that. */
  async checkFreeForEntities(): Promise<void> {
    const names = await this.names();
    if (names.includes(RUN_FILE) || !names.includes(STATES_FOLDER)) await this.checkUnused(false);
  }

  /** Starts a run, or goes on with one whose description differs only at paths that are `free`. */
  async begin(description: RecipeSettings, free: RegExp): Promise<void> {
    const file = this.path(RUN_FILE);
    const before = await this.description();
    const now = JSON.parse(JSON.stringify({ format: before?.format ?? RUN_FORMAT, ...description }));
    if (before) {
      const change = firstChange(fixedPart(before, free), fixedPart(now, free));
      if (change)
        throw new RolecastError(
          "output-in-use",
          `the run here began with another ${change}; repeat its settings to go on`,
          { file },
        );
    }
    await mkdir(this.folder, { recursive: true }).catch((cause) => Promise.reject(fileError(cause, this.folder)));
    await writeWhole(file, `${JSON.stringify(now, null, 2)}\n`);
  }

  /** The recipe that the run began with, if it has begun. */
  async recipe(): Promise<RecipeSettings | undefined> {
    return (await this.description())?.recipe as RecipeSettings | undefined;
  }

  /** The format that the run began in, and keeps. */
  async format(): Promise<unknown> {
    return (await this.description())?.format;
  }

  /** Whether the checkpoint holds an epoch of `stage`. */
  async hasLearnt(stage: string): Promise<boolean> {
    await this.load();
    return this.points.some((point) => point.stage === stage);
  }

  /** Starts as a copy of the run in another folder, unless it has started. */
  async branchFrom(other: string): Promise<void> {
    if (existsSync(this.folder)) return;
    const partial = `${this.folder}.partial`;
    await mkdir(partial, { recursive: true });
    for (const name of [RUN_FILE, CHECKPOINT_FILE]) await copyFile(join(other, name), join(partial, name));
    await rename(partial, this.folder);
  }

  async load(): Promise<TensorFile | undefined> {
    const file = this.path(CHECKPOINT_FILE);
    if (!existsSync(file)) return undefined;
    const checkpoint = decodeSafetensors(await readFile(file), file);
    this.points = JSON.parse(checkpoint.metadata.curves ?? "[]");
    return checkpoint;
  }

  /** The curves travel in the checkpoint, so that a resumed run neither repeats nor loses a point. */
  async save({ tensors, metadata }: TensorFile): Promise<void> {
    const checkpoint = { tensors, metadata: { ...metadata, curves: JSON.stringify(this.points) } };
    await writeWhole(this.path(CHECKPOINT_FILE), encodeSafetensors(checkpoint));
    await this.writeCurves();
  }

  record(event: TrainingEvent): void {
    if (event.type !== "epoch") return;
    const { type: _, ...point } = event;
    this.points.push(point);
  }

  async writeCurves(): Promise<void> {
    await writeWhole(this.path(CURVES_FILE), this.points.map((point) => `${JSON.stringify(point)}\n`).join(""));
    await writeWhole(this.path(PLOT_FILE), curvesPlot(this.points));
  }

  private names(): Promise<string[]> {
    return readdir(this.folder).catch((cause) =>
      cause.code === "ENOENT" ? [] : Promise.reject(fileError(cause, this.folder)),
    );
  }

  private async description(): Promise<RecipeSettings | undefined> {
    const file = this.path(RUN_FILE);
    if (!existsSync(file)) return undefined;
    const stored = await readJsonObject(file);
    if (Number(stored.format) <= RUN_FORMAT) return stored;
    throw new RolecastError("model-too-new", `the run has the newer format ${stored.format}; upgrade rolecast`, {
      file,
    });
  }

  private path(name: string): string {
    return join(this.folder, name);
  }
}
