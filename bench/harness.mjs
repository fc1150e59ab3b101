// What the benchmarks share: the corpora, a scratch folder, and whole processes with their time and memory.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { dataPath, readEntries, usableCores } from "../dist/training/measuring/index.js";

export const MAIN = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
/** Int8 products are about twice as fast with VNNI. Only Linux says whether the CPU has it. */
const VNNI =
  process.platform === "linux"
    ? `, ${/vnni/.test(readFileSync("/proc/cpuinfo", "utf8")) ? "with" : "without"} VNNI`
    : "";
export const MACHINE = `${usableCores()} cores of ${cpus()[0].model}${VNNI}, Node ${process.versions.node}`;
const PEERS = fileURLToPath(new URL("peers", import.meta.url));
/** Defines `peak()`, in KiB. On Linux `maxRSS` starts from the size of the process that forked this one. */
const PEAK = `import { readFileSync, writeFileSync } from "node:fs";
  const peak = () => process.platform === "linux"
    ? /VmHWM:\\s*(\\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1]
    : String(process.resourceUsage().maxRSS);`;
const REPORT_PEAK = `${PEAK} process.on("exit", () => console.error("peak", peak()));`;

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
  const probe = ["--import", `data:text/javascript,${encodeURIComponent(REPORT_PEAK)}`];
  const result = timed(process.execPath, [...probe, ...args], { stdio: ["ignore", "ignore", "pipe"], ...options });
  return { ...result, megabytes: Math.round((Number(/peak (\d+)/.exec(result.stderr)?.[1]) * 1024) / 1e6) };
}

/** The same, for a run that must succeed. */
export function measureNode(args) {
  const result = runNode(args);
  if (result.status !== 0) throw new Error(result.stderr);
  return result;
}

/** A pool's children are killed, so each process notes its peak whenever it sends a message, as well as at its end. */
const NOTE_PEAK = `${PEAK}
  const note = () => writeFileSync(process.env.PEAKS + "/" + process.pid, peak());
  const send = process.send?.bind(process);
  if (send) process.send = (...args) => (note(), send(...args));
  process.on("exit", note);`;

/** Runs Node to its end, without its output. Gives `seconds`, and the `peaks` of it and its children in MB, largest first. */
export async function measureFamily(args) {
  const PEAKS = mkdtempSync(join(tmpdir(), "rolecast-peaks-"));
  const env = { ...process.env, PEAKS, NODE_OPTIONS: `--import data:text/javascript,${encodeURIComponent(NOTE_PEAK)}` };
  const started = performance.now();
  const [status] = await once(spawn(process.execPath, args, { env, stdio: ["ignore", "ignore", "inherit"] }), "exit");
  const seconds = (performance.now() - started) / 1000;
  const peaks = readdirSync(PEAKS).map((pid) => Math.round((Number(readFileSync(join(PEAKS, pid))) * 1024) / 1e6));
  rmSync(PEAKS, { recursive: true });
  if (status !== 0) throw new Error(`${args.join(" ")} ended with ${status}`);
  return { seconds, peaks: peaks.sort((a, b) => b - a) };
}

/** Runs Python among the yardsticks. Where that fails, says why and returns nothing. */
export function runPeer(args, python = process.env.PYTHON ?? "python3") {
  const result = timed(python, ["-B", ...args], {
    env: { ...process.env, PYTHONPATH: PEERS },
  });
  if (result.status === 0) return result;
  console.log(`  the yardstick was skipped: ${result.error?.message ?? result.stderr.trim().split("\n").at(-1)}`);
}
