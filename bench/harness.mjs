// What the benchmarks share: the corpora, a scratch folder, and whole processes with their time and memory.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { dataPath, readEntries } from "../dist/training/data/corpora.js";

export const MAIN = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
export const MACHINE = `${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.versions.node}`;
const PEERS = fileURLToPath(new URL("peers", import.meta.url));
const REPORT_PEAK = 'process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS))';

/** The folder of the corpora. Without one, says that the benchmark is skipped and ends it. */
export function dataFolder() {
  if (process.env.ROLECAST_DATA) return process.env.ROLECAST_DATA;
  console.log(`${basename(process.argv[1])}: skipped, as ROLECAST_DATA is unset`);
  process.exit(0);
}

export const ewtFile = (part) => dataPath(dataFolder(), `en-ewt/en_ewt-up-${part}.conllu`);
export const spanFile = (part) => dataPath(dataFolder(), `en-ewt-spans/ewt-${part}.gold_conll`);
export const readEwt = (part) => readEntries(ewtFile(part), {});
export const hasPredicate = ({ document }) => document.sentences[0].frames.length > 0;
export const countWords = (entries) =>
  entries.reduce((sum, { document }) => sum + document.sentences[0].tokens.length, 0);
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The text of each sentence of EWT dev. */
export const devSentences = async () => (await readEwt("dev")).map(({ document }) => document.text);

/** A folder that is removed when the process ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "rolecast-bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  return folder;
}

function timed(command, args, options) {
  const started = performance.now();
  const result = spawnSync(command, args, { encoding: "utf8", ...options });
  return { ...result, seconds: (performance.now() - started) / 1000 };
}

/** Runs Node to its end, without its output. Adds `seconds`, and its peak as `megabytes`. */
export function runNode(args, options = {}) {
  const probe = ["--import", `data:text/javascript,${REPORT_PEAK}`];
  const result = timed(process.execPath, [...probe, ...args], { stdio: ["ignore", "ignore", "pipe"], ...options });
  return { ...result, megabytes: Math.round((Number(/peak (\d+)/.exec(result.stderr)?.[1]) * 1024) / 1e6) };
}

/** The same, for a run that must succeed. */
export function measureNode(args) {
  const result = runNode(args);
  if (result.status !== 0) throw new Error(result.stderr);
  return result;
}

/** Runs Python among the yardsticks. Where that fails, says why and returns nothing. */
export function runPeer(args) {
  const result = timed(process.env.PYTHON ?? "python3", ["-B", ...args], {
    env: { ...process.env, PYTHONPATH: PEERS },
  });
  if (result.status === 0) return result;
  console.log(`  the yardstick was skipped: ${result.error?.message ?? result.stderr.trim().split("\n").at(-1)}`);
}
