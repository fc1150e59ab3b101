import { readFileSync } from "node:fs";
import { availableParallelism, totalmem } from "node:os";
import { join } from "node:path";

function contentOf(...path: string[]): string {
  try {
    return readFileSync(join(...path), "utf8");
  } catch {
    return "";
  }
}

/** The cores' worth of time that a control group may use, in either version's files. */
function quotaIn(folder: string): number {
  const limit =
    contentOf(folder, "cpu.max") ||
    `${contentOf(folder, "cpu.cfs_quota_us")} ${contentOf(folder, "cpu.cfs_period_us")}`;
  const [quota, period] = limit.trim().split(/\s+/).map(Number);
  return quota > 0 && period > 0 ? quota / period : Number.POSITIVE_INFINITY;
}

/** The bytes that a control group may use, in either version's files. */
function memoryIn(folder: string): number {
  const bytes = Number(contentOf(folder, "memory.max") || contentOf(folder, "memory.limit_in_bytes"));
  return bytes > 0 ? bytes : Number.POSITIVE_INFINITY;
}

/** The folders of this process's control group, and of those above it, that can limit a resource. */
function groupFolders(controller: "cpu" | "memory", root: string): string[] {
  return contentOf(root, "proc/self/cgroup")
    .split("\n")
    .flatMap((line) => {
      const [, controllers, path] = /^\d+:([^:]*):(.*)$/.exec(line) ?? [];
      if (path === undefined || !(controllers === "" || controllers.split(",").includes(controller))) return [];
      const steps = path.split("/");
      const mount = join(root, "sys/fs/cgroup", controllers && controller);
      return steps.map((_, at) => join(mount, ...steps.slice(0, at + 1)));
    });
}

/** The tightest CPU quota of this process's control group and those above it. `root` stands for `/`. */
export function cpuQuota(root: string = "/"): number {
  return Math.min(...groupFolders("cpu", root).map(quotaIn));
}

/** Likewise the tightest limit on memory. Node's own `constrainedMemory` reads only the innermost group's. */
export function memoryLimit(root: string = "/"): number {
  return Math.min(...groupFolders("memory", root).map(memoryIn));
}

/** The cores that this process may keep busy. Node 20 counts all of the host's, whatever a container's limit. */
export function usableCores(): number {
  return Math.max(1, Math.min(availableParallelism(), Math.round(cpuQuota())));
}

/** How many processes of this size have a core each and fit in the memory, be it a container's. */
export function processesThatFit(bytesEach: number): number {
  const memory = Math.min(totalmem(), memoryLimit(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  return Math.max(1, Math.min(usableCores(), Math.floor((0.8 * memory) / bytesEach)));
}
