// The programs of a manual's page: each code block that follows an `<!-- example -->` line. They share a folder.
// A plain or JSON block straight after one is its whole output, and a comment after a `console.log` is that call's line.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { expect } from "vitest";
import { MAIN } from "../cli/run.js";
import { scratchFolder } from "../pipeline/surroundings.js";

const PROGRAM =
  /^<!-- example(: corpus)? -->\s*```(sh|js|ts)\n([\s\S]*?)^```$(?:\s*^```(?:text|json)?\n([\s\S]*?)^```$)?/gm;

export function programsOf(page) {
  const programs = [...page.matchAll(PROGRAM)];
  expect(programs).toHaveLength(page.match(/^<!-- example/gm)?.length ?? 0);
  return programs.map(([, needsCorpus, language, code, output]) => ({ needsCorpus, language, code, output }));
}

/** The programs that train are slow. */
export const optionsFor = (page) => ({
  timeout: 600_000,
  tags: programsOf(page).some(({ code }) => /rolecast (train|study)/.test(code)) ? ["slow"] : [],
});

/** Confidences change with each training, and a table's columns with their widths. */
export const comparable = (output) =>
  output
    .replace(/\b\d+%/g, "N%")
    .replace(/(?<![\w.])[01]\.\d+|(?<="(?:confidence|happened)": ?)[01]\b/g, "P")
    .replace(/[ \t]+/g, " ")
    .replace(/ $/gm, "")
    .trim();

/** A project that has rolecast installed, and a copy of the examples folder. */
function project() {
  const folder = scratchFolder();
  const bin = join(folder, "node_modules/.bin");
  mkdirSync(bin, { recursive: true });
  symlinkSync(resolve("."), join(folder, "node_modules/rolecast"));
  writeFileSync(join(bin, "rolecast"), `#!/bin/sh\nexec "${process.execPath}" "${MAIN}" "$@"\n`, { mode: 0o755 });
  writeFileSync(join(folder, "package.json"), '{"private": true}');
  cpSync("examples", join(folder, "examples"), { recursive: true });
  const corpora = process.env.ROLECAST_DATA && { ROLECAST_DATA: resolve(process.env.ROLECAST_DATA) };
  return {
    cwd: folder,
    env: { ...process.env, ...corpora, PATH: bin + delimiter + process.env.PATH, npm_config_offline: "true" },
  };
}

/** Runs a page's programs in turn. `checkOutput` gets what one has printed, and what the page says that it prints. */
export function runPrograms(page, checkOutput) {
  const options = { ...project(), encoding: "utf8", input: "", maxBuffer: 2 ** 28, timeout: 300_000 };
  for (const { needsCorpus, language, code, output } of programsOf(page)) {
    if (needsCorpus && !process.env.ROLECAST_DATA) {
      console.log("skipped an example, as ROLECAST_DATA is unset");
      continue;
    }
    const { status, stdout, stderr } =
      language === "sh"
        ? spawnSync("bash", ["-e", "-o", "pipefail", "-c", code], options)
        : spawnSync(process.execPath, ["--input-type=module", "-e", code], options);
    expect(status, `${code}\n${stderr}`).toBe(0);
    if (output) checkOutput(comparable(stdout), comparable(output), code);
    for (const [, line] of code.matchAll(/console\.log\(.*\); \/\/ (.+)$/gm)) {
      expect(comparable(stdout).split("\n"), code).toContain(comparable(line));
    }
  }
}
