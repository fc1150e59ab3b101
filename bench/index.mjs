// Each speed beside its yardstick, in one run.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

for (const name of ["speed", "browser", "yardstick", "dcrf"]) {
  execFileSync(process.execPath, [fileURLToPath(new URL(`${name}.mjs`, import.meta.url))], { stdio: "inherit" });
}
