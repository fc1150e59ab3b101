import { RolecastError } from "../document/error.js";
import type { Entry } from "../formats/entry.js";
import type { Labeler } from "../pipeline/api.js";
import type { JobAnswer, JobSettings } from "./jobs.js";
import { loadFromFlags } from "./options.js";

const { flags, options }: JobSettings = JSON.parse(process.argv[2]);
let labeler: Labeler | undefined;

async function answer(entries: Entry[]): Promise<JobAnswer> {
  try {
    labeler ??= await loadFromFlags(flags);
    return await labeler.labelSettled(entries, options);
  } catch (error) {
    if (!(error instanceof RolecastError)) throw error;
    return { error: { code: error.code, message: error.message } };
  }
}

let previous: Promise<unknown> = Promise.resolve();
process.on("message", (entries: Entry[]) => {
  // An answer that cannot be sent means that the parent has gone.
  previous = previous.then(async () =>
    process.send?.(await answer(entries), (error: Error | null) => error && process.exit()),
  );
});
process.on("disconnect", () => process.exit());
