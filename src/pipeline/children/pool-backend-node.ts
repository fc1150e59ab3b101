import type { Linker } from "../../discourse/entities/index.js";
import { RolecastError } from "../../document/error.js";
import { packageFile } from "../../io/package-files.js";
import { restoredError } from "../../io/pool-child.js";
import { openModel } from "../../model/files.js";
import type { Manifest } from "../../model/manifest.js";
import { type FetchOptions, modelSource } from "../load/find-model-node.js";
import type { ModelSettings } from "../load/host-node.js";
import { linkerOf, onlyLinker } from "../load/linker.js";
import type { Backend, Labelled, Refusal, RunOptions } from "../run/backend.js";
import { BATCH_CHARACTERS } from "../run/batches.js";
import type { Request } from "../run/request.js";
import { Children, type Jobs, planChildren } from "./children-node.js";
import { type Parts, type Reply, received, requestWork, type Sent, type Task, type Work } from "./tasks.js";

/** Long documents are split before they are shared out, and so must be read well before their turn. */
const SPLIT_AHEAD = 200_000;

function joined({ warnings }: Parts, parts: readonly Labelled[]): Labelled {
  return {
    sentences: parts.flatMap(({ sentences }) => sentences),
    heads: parts.flatMap(({ heads }) => heads),
    warnings: [...warnings, ...parts.flatMap((part) => part.warnings)],
  };
}

/** Runs a model in child processes, which share the sentences of a long document. */
class PoolBackend implements Backend {
  constructor(
    readonly manifest: Manifest,
    readonly linker: Linker | undefined,
    readonly readAhead: number,
    private readonly children: Children<Task, Reply>,
  ) {}

  async label(requests: readonly Request[], options: RunOptions): Promise<(Labelled | Refusal)[]> {
    const { signal, onProgress, ...settings } = options;
    const shared = JSON.stringify(settings);
    const run = async (works: readonly Work[]): Promise<(Sent | Refusal | Parts)[]> => {
      const tasks = works.map((work) => ({ ...work, options: shared }));
      return (await this.children.pool.run(tasks, signal)).map((reply) => {
        if ("thrown" in reply) throw restoredError(reply.thrown);
        return reply;
      });
    };
    const replies = await run(requests.map(requestWork));
    const parts = replies.flatMap((reply) => ("parts" in reply ? reply.parts : []));
    const total = parts.reduce((sum, { words }) => sum + words, 0);
    let done = 0;
    const labelPart = async (part: Parts["parts"][number]): Promise<Labelled> => {
      const [reply] = await run([part]);
      done += part.words;
      onProgress?.({ done, total });
      return received(reply as Sent);
    };
    const labelled = await Promise.all(parts.map(labelPart));
    return replies.map((reply) => {
      if ("parts" in reply) return joined(reply, labelled.splice(0, reply.parts.length));
      return "code" in reply ? reply : received(reply);
    });
  }

  dispose(): Promise<void> {
    return this.children.close();
  }
}

/** Waits until the first children have loaded the model. */
export async function openPoolBackend(settings: ModelSettings, jobs: Jobs, options: FetchOptions): Promise<Backend> {
  const script = packageFile("dist/pipeline/children/worker-node.js");
  if (!script)
    throw new RolecastError("invalid-argument", "jobs needs the installed package; leave it out of the bundle");
  const { manifest, ...plan } = await planChildren(settings, jobs, options);
  const files = plan.settings.downloaded ?? (await openModel(modelSource(settings.model), onlyLinker(manifest)));
  const linker = await linkerOf(files);
  const children = new Children<Task, Reply>({ ...plan, script, weigh: ({ weight }) => weight });
  await children.start(options.signal);
  return new PoolBackend(manifest, linker, SPLIT_AHEAD + 2 * plan.jobs.most * BATCH_CHARACTERS, children);
}
