// Each speed beside its yardstick, in one run.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { MACHINE } from "./harness.mjs";

console.log(MACHINE);
for (const name of ["raw-text", "yardstick", "dcrf"]) {
  execFileSync(process.execPath, [fileURLToPath(new URL(`${name}.mjs`, import.meta.url))], { stdio: "inherit" });
}
