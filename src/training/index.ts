export type { Manifest } from "../model/manifest.js";
export type { TrainingEvent } from "../model/training-job.js";
export type { RecipeSettings } from "./recipes.js";
export { runStudy, type StudyOptions } from "./study.js";
export { type ComputeOptions, type TrainOptions, train } from "./train.js";
