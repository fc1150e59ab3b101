// A child that labels for a pool.
import { compileSparingly } from "../../io/compiler.js";
import { plainError, servePool } from "../../io/pool-child.js";
import { type ModelSettings, openInThisProcess } from "../load/host-node.js";
import type { Refusal, RunOptions } from "../run/backend.js";
import type { LocalBackend } from "../run/local-backend.js";
import type { Prepared } from "../run/prepare.js";
import { PART_CHARACTERS, partsOf, type Reply, readPart, sent, type Task } from "./tasks.js";

async function answerAlike(backend: LocalBackend, tasks: readonly Task[], options: RunOptions): Promise<Reply[]> {
  const replies: Reply[] = [];
  const own = new Map<number, Prepared | Refusal>();
  for (const [at, { kind, json, weight }] of tasks.entries()) {
    const prepared = kind === "part" ? readPart(json) : await backend.preparer.prepare(JSON.parse(json));
    const isLong = kind === "request" && weight > 2 * PART_CHARACTERS;
    if (isLong && "sentences" in prepared) replies[at] = partsOf(prepared);
    else own.set(at, prepared);
  }
  const results = await backend.labelPrepared([...own.values()], options);
  for (const [index, at] of [...own.keys()].entries()) {
    const result = results[index];
    replies[at] = "code" in result ? result : sent(result);
  }
  return replies;
}

/** Tasks with the same options go through the model together, and fail together. */
async function answer(backend: LocalBackend, tasks: readonly Task[]): Promise<Reply[]> {
  const replies: Reply[] = [];
  for (const options of new Set(tasks.map((task) => task.options))) {
    const places = [...tasks.keys()].filter((at) => tasks[at].options === options);
    const alike = places.map((at) => tasks[at]);
    const answers = await answerAlike(backend, alike, JSON.parse(options)).catch((error) =>
      alike.map(() => ({ thrown: plainError(error) })),
    );
    for (const [index, at] of places.entries()) replies[at] = answers[index];
  }
  return replies;
}

servePool(async (settings: ModelSettings) => {
  const backend = await openInThisProcess(settings);
  if (backend.manifest.architecture !== "dcrf") compileSparingly();
  return { greeting: backend.manifest, answer: (tasks: readonly Task[]) => answer(backend, tasks) };
});
