import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { cpuQuota, memoryLimit } from "../../src/io/machine.js";
import { scratchFolder } from "../pipeline/surroundings.js";

const V1 = "5:cpuset:/\n4:cpu,cpuacct:/docker/1f\n";

function system(groups, files) {
  const root = scratchFolder();
  const write = (path, content) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  };
  write("proc/self/cgroup", groups);
  for (const [path, content] of Object.entries(files)) write(`sys/fs/cgroup/${path}`, content);
  return root;
}

test.each([
  ["a container", "0::/\n", { "cpu.max": "150000 100000\n" }, 1.5],
  ["no limit", "0::/\n", { "cpu.max": "max 100000\n" }, Infinity],
  ["a limit further up", "0::/pod/app\n", { "pod/cpu.max": "200000 100000\n", "pod/app/cpu.max": "max 100000\n" }, 2],
  ["the first version", V1, { "cpu/cpu.cfs_quota_us": "50000\n", "cpu/cpu.cfs_period_us": "100000\n" }, 0.5],
  ["the first, without a limit", V1, { "cpu/cpu.cfs_quota_us": "-1\n", "cpu/cpu.cfs_period_us": "100000\n" }, Infinity],
  ["no control groups", "", {}, Infinity],
])("the CPU quota of %s", (_, groups, files, quota) => {
  expect(cpuQuota(system(groups, files))).toBe(quota);
});

test.each([
  ["a limit further up", "0::/pod/app\n", { "pod/memory.max": "5000\n", "pod/app/memory.max": "max\n" }, 5000],
  [
    "the first version",
    "3:memory:/a/b\n",
    { "memory/a/memory.limit_in_bytes": "70\n", "memory/a/b/memory.limit_in_bytes": "90\n" },
    70,
  ],
  ["no limit", "0::/\n", { "memory.max": "max\n" }, Infinity],
])("the memory of %s", (_, groups, files, bytes) => {
  expect(memoryLimit(system(groups, files))).toBe(bytes);
});
