export type { Manifest } from "../model/manifest.js";
export type { TrainingEvent } from "../model/training-job.js";
export type { ComputeOptions, TrainOptions } from "./options.js";
export type { RecipeSettings } from "./recipes.js";
export { runStudy, type StudyOptions } from "./study/run.js";
export { train } from "./train.js";
