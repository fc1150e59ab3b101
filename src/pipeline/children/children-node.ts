// The one way to child processes that each hold a model: for the library, the command and the server.
import { throwIfAborted } from "../../document/error.js";
import { processesThatFit } from "../../io/machine.js";
import { Pool } from "../../io/pool.js";
import type { Manifest } from "../../model/manifest.js";
import type { FetchOptions } from "../load/find-model-node.js";
import type { ModelSettings } from "../load/host-node.js";
import { memoryToRun, prepareForChildren } from "../load/ready-model-node.js";
import { BATCH_CHARACTERS } from "../run/batches.js";

/** The children that always run, and how many there may be under load. */
export interface Jobs {
  readonly least: number;
  /** When absent: one a core, as far as memory allows. */
  readonly most?: number;
}

export interface ChildrenPlan<Settings = unknown> {
  /** What each child loads its model by. */
  readonly settings: Settings;
  readonly jobs: Required<Jobs>;
}

export interface ChildrenOptions<Task> extends ChildrenPlan {
  /** A script that calls `servePool`, and greets with its model's card. */
  readonly script: string | URL;
  /** About how many characters of text a task has. */
  weigh(task: Task): number;
  log?(line: string): void;
}

/** With more tasks than this for each child, another is started. */
const TASKS_A_CHILD = 8;
const RETRY_MS = 1000;
/** A quarter of V8's room for new objects, which spares each child about 35 MB and costs no time. */
const SMALL_NURSERY = "--max-semi-space-size=4";
/** V8 would let the heap grow to several times what is in use before it collects again. */
const SLOW_GROWTH = "--heap-growing-percent=50";

/** Does once what each child would repeat, such as a download, and settles how many there may be. */
export async function planChildren<Settings extends ModelSettings>(
  settings: Settings,
  jobs: Jobs,
  options: FetchOptions,
): Promise<ChildrenPlan<Settings> & { readonly manifest: Manifest }> {
  const { manifest, downloaded } = await prepareForChildren(settings.model, options);
  const most = jobs.most ?? processesThatFit(memoryToRun(manifest));
  return { manifest, settings: { ...settings, downloaded }, jobs: { least: Math.min(jobs.least, most), most } };
}

/** Starts children, adds more under load, and replaces those that die. A task whose child died is tried once more. */
export class Children<Task, Reply> {
  readonly pool: Pool<Task, Reply, Manifest>;
  /** The card of the model that was loaded last. */
  manifest?: Manifest;
  private retry?: NodeJS.Timeout;
  private closed = false;

  constructor(private readonly options: ChildrenOptions<Task>) {
    const { script, settings, jobs, weigh, log } = options;
    this.pool = new Pool({
      script,
      settings,
      flags: [SMALL_NURSERY, SLOW_GROWTH],
      weigh,
      size: jobs.most,
      batchWeight: BATCH_CHARACTERS,
      triesAgain: true,
      wantsChild: ({ tasks, weight, children }) =>
        tasks > TASKS_A_CHILD * children || (tasks > children && weight > BATCH_CHARACTERS * children),
      onReady: (pid, manifest) => {
        this.manifest = manifest;
        log?.(`worker ${pid} has loaded ${manifest.name}@${manifest.version}`);
      },
      onLost: (reason) => this.replace(reason),
    });
  }

  /** Waits until the first children have loaded the model. If they cannot, none is left running. */
  async start(signal?: AbortSignal): Promise<void> {
    const cancel = (): void => void this.close();
    signal?.addEventListener("abort", cancel);
    try {
      throwIfAborted(signal);
      await this.pool.fill(this.options.jobs.least);
    } catch (error) {
      await this.close();
      throwIfAborted(signal);
      throw error;
    } finally {
      signal?.removeEventListener("abort", cancel);
    }
  }

  close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.retry);
    return this.pool.close();
  }

  private replace(reason: string): void {
    clearTimeout(this.retry);
    this.options.log?.(`${reason}; starting another`);
    this.pool.fill(this.options.jobs.least).catch((error: Error) => {
      clearTimeout(this.retry);
      if (!this.closed) this.retry = setTimeout(() => this.replace(error.message), RETRY_MS).unref();
    });
  }
}
