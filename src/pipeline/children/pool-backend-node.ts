import { RolecastError, throwIfAborted } from "../../document/error.js";
import { processesThatFit } from "../../io/machine.js";
import { packageFile } from "../../io/package-files.js";
import { Pool } from "../../io/pool.js";
import { restoredError } from "../../io/pool-child.js";
import type { Manifest } from "../../model/manifest.js";
import type { FetchOptions } from "../load/find-model-node.js";
import type { ModelSettings } from "../load/host-node.js";
import { memoryToRun, prepareForChildren } from "../load/ready-model-node.js";
import type { Backend, Labelled, Refusal, RunOptions } from "../run/backend.js";
import { BATCH_CHARACTERS } from "../run/batches.js";
import type { Request } from "../run/request.js";
import { type PackedResult, type Reply, requestWork, type Task, type Work } from "./pool-tasks.js";

/** Long documents are split before they are shared out, and so must be read well before their turn. */
const SPLIT_AHEAD = 200_000;

function joined(parts: readonly PackedResult[], warnings: Labelled["warnings"]): Labelled {
  const json = parts.map(({ steps }) => steps[0].json).join(",");
  const words = parts.reduce((sum, { steps }) => sum + steps[0].words, 0);
  return { steps: [{ json, words }], warnings: [...warnings, ...parts.flatMap((part) => part.warnings)] };
}

/** Runs a model in child processes. */
class PoolBackend implements Backend {
  constructor(
    readonly manifest: Manifest,
    readonly readAhead: number,
    private readonly pool: Pool<Task, Reply>,
  ) {}

  async label(requests: readonly Request[], { signal, ...rest }: RunOptions): Promise<(Labelled | Refusal)[]> {
    const options = JSON.stringify(rest);
    const run = async (works: readonly Work[]): Promise<Exclude<Reply, { thrown: unknown }>[]> => {
      const tasks = works.map((work) => ({ ...work, options }));
      return (await this.pool.run(tasks, signal)).map((reply) => {
        if ("thrown" in reply) throw restoredError(reply.thrown);
        return reply;
      });
    };
    const replies = await run(requests.map(requestWork));
    const parts = (await run(replies.flatMap((reply) => ("parts" in reply ? reply.parts : [])))) as PackedResult[];
    return replies.map((reply) =>
      "parts" in reply ? joined(parts.splice(0, reply.parts.length), reply.warnings) : reply,
    );
  }

  dispose(): Promise<void> {
    return this.pool.close();
  }
}

/** With a number of `jobs`, it waits until all have loaded the model. */
export async function openPoolBackend(
  settings: ModelSettings,
  jobs: number | "as-needed",
  options: FetchOptions,
): Promise<Backend> {
  const script = packageFile("dist/pipeline/children/worker-node.js");
  if (!script)
    throw new RolecastError("invalid-argument", "jobs needs the installed package; leave it out of the bundle");
  const { manifest, downloaded } = await prepareForChildren(settings.model, options);
  const size = jobs === "as-needed" ? processesThatFit(memoryToRun(manifest)) : jobs;
  const pool = new Pool<Task, Reply>({
    script,
    settings: { ...settings, downloaded },
    size,
    batchWeight: BATCH_CHARACTERS,
    weigh: ({ weight }) => weight,
    wantsChild: ({ weight, children }) => jobs !== "as-needed" || weight > BATCH_CHARACTERS * children,
  });
  const { signal } = options;
  const cancel = (): void => void pool.close();
  signal?.addEventListener("abort", cancel);
  try {
    throwIfAborted(signal);
    if (jobs !== "as-needed") await pool.fill(jobs);
    return new PoolBackend(manifest, SPLIT_AHEAD + 2 * size * BATCH_CHARACTERS, pool);
  } catch (error) {
    await pool.close();
    throwIfAborted(signal);
    throw error;
  } finally {
    signal?.removeEventListener("abort", cancel);
  }
}
