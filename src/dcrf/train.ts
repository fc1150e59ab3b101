import type { TrainedModel, TrainingJob } from "../model/training-job.js";
import type { DcrfRecipe } from "./recipe.js";

export async function trainDcrf(_job: TrainingJob<DcrfRecipe>): Promise<TrainedModel> {
  throw new Error("not built yet");
}
