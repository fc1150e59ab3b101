/** The last epoch of this stage is kept, so that a run that was stopped goes on to the same weights. */
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { sha256 } from "../../io/hash.js";
import { writeWhole } from "../../io/write-whole.js";
import { decodeSafetensors, encodeSafetensors } from "../../model/safetensors.js";
import type { CheckpointStore } from "../../model/training-job.js";

/** Its file is named after all that the weights depend on, so no other run finds it. Without a folder, nothing is kept. */
export function checkpointStore(folder: string | undefined, dependsOn: unknown): CheckpointStore {
  const file =
    folder && join(folder, "states", `checkpoint-${sha256(JSON.stringify(dependsOn)).slice(0, 16)}.safetensors`);
  return {
    load: async () => (file && existsSync(file) ? decodeSafetensors(await readFile(file), file) : undefined),
    save: async (checkpoint) => {
      if (file) await writeWhole(file, encodeSafetensors(checkpoint));
    },
  };
}
