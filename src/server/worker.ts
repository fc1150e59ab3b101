// A child that answers requests for the server.
import { servePool } from "../io/pool-child.js";
import { type ModelSettings, openInThisProcess } from "../pipeline/load/host-node.js";
import { Pipeline } from "../pipeline/run/pipeline.js";
import { answerJobs } from "./answers.js";
import type { Job } from "./protocol.js";

export interface WorkerSettings extends ModelSettings {
  readonly describe?: boolean;
}

servePool(async (settings: WorkerSettings) => {
  const labeler = new Pipeline(await openInThisProcess(settings), { describe: settings.describe });
  return { greeting: labeler.manifest, answer: (jobs: readonly Job[]) => answerJobs(labeler, jobs) };
});
