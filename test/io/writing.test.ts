import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeWhole } from "../../src/io/write-whole.js";
import { MAIN, PARSED, rolecast } from "../cli/run.js";
import { scratchFolder } from "../pipeline/surroundings.js";

/** Runs the command in a shell where no file may pass 1 KiB. */
const withSmallFiles = (cwd, command) =>
  spawnSync("bash", ["-c", `ulimit -f 1; "$0" "$1" ${command}`, process.execPath, MAIN], { cwd, encoding: "utf8" });

test("writes to one file that overlap leave one of them whole", async () => {
  const folder = scratchFolder();
  const contents = ["a", "b", "c"].map((letter) => letter.repeat(200_000));
  await Promise.all(contents.map((content) => writeWhole(join(folder, "file"), content)));
  expect(contents.includes(readFileSync(join(folder, "file"), "utf8"))).toBe(true);
  expect(readdirSync(folder)).toEqual(["file"]);
});

test("standard output that is cut short in its last write is a failure", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "in"), `${JSON.stringify({ text: "a ".repeat(2000) })}\n`);
  expect(withSmallFiles(cwd, "convert in --to jsonl > out")).toMatchObject({
    status: 1,
    stderr: "rolecast: standard output: cannot write it: it is over the limit on a file's size\n",
  });
});

test("a failed write in training names its file and cause, without a trace", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "corpus"), rolecast(["label", "--model", "en-dcrf", PARSED]).stdout.repeat(10));
  const { status, stderr } = withSmallFiles(cwd, "train dcrf --train corpus --dev corpus --epochs 2 --out model");
  expect(status).toBe(1);
  expect(stderr).toMatch(/^rolecast: model\/\S+: cannot write it: it is over the limit on a file's size\n$(?!.)/ms);
  expect(stderr).not.toContain("    at ");
  expect(readdirSync(join(cwd, "model")).filter((name) => name.includes("partial"))).toEqual([]);
});
