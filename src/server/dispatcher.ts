import { RolecastError } from "../document/error.js";
import { Children, type ChildrenPlan } from "../pipeline/children/children-node.js";
import { refused } from "./answers.js";
import { type Answer, type Job, type RefusalCode, refusal } from "./protocol.js";
import { parseRequest } from "./request.js";

export interface DispatcherOptions extends ChildrenPlan {
  /** The children's script. */
  readonly script: URL;
  /** How many requests may wait for the model, beside those that it is labelling. */
  readonly maxQueue: number;
  log(line: string): void;
}

const LOSSES: Readonly<Record<string, string>> = {
  aborted: "the client has gone",
  disposed: "the server is stopping",
  "worker-lost": "the model's process ended twice while it had this request; try again",
};

/** Only a request that no child answers is parsed here, for its id. */
function unanswered({ body }: Job, code: RefusalCode, message: string): Answer {
  try {
    return refused({ error: { code, message } }, parseRequest(body));
  } catch {
    return refusal(code, message);
  }
}

/** Bounds the queue for the children, and turns their failures into answers. */
export class Dispatcher {
  readonly children: Children<Job, Answer>;

  constructor(private readonly options: DispatcherOptions) {
    this.children = new Children({ ...options, weigh: ({ body }) => body.length });
  }

  /** `signal` withdraws a job that is still waiting, as when its client has gone. */
  async submit(job: Job, signal: AbortSignal): Promise<Answer> {
    const { maxQueue, log } = this.options;
    const { pool } = this.children;
    if (pool.queued >= maxQueue) {
      return unanswered(
        job,
        "queue-full",
        `the queue is at its limit of ${maxQueue} requests (--max-queue); try again`,
      );
    }
    try {
      return (await pool.run([job], signal))[0];
    } catch (error) {
      const loss = error instanceof RolecastError ? LOSSES[error.code] : undefined;
      if (!loss) log((error as Error).message);
      return unanswered(job, "worker-lost", loss ?? "the model cannot be loaded again; the server's log says why");
    }
  }
}
