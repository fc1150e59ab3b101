// Runs each code block of the manual that follows an `<!-- example -->` line. A page's blocks share a folder.
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { MAIN } from "../cli/run.js";
import { scratchFolder } from "../pipeline/surroundings.js";

const PAGES = ["README.md", "CONTRIBUTING.md", ...readdirSync("docs").map((name) => `docs/${name}`)].filter(
  (page) => page.endsWith(".md") && existsSync(page),
);

function examplesOf(page) {
  const text = readFileSync(page, "utf8");
  const blocks = [...text.matchAll(/^<!-- example(: corpus)? -->\s*```(sh|js|ts)\n([\s\S]*?)^```$/gm)];
  return { marks: text.match(/^<!-- example/gm)?.length ?? 0, blocks };
}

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

test.each(PAGES.filter((page) => examplesOf(page).marks > 0))(
  "the examples of %s run",
  { timeout: 600_000 },
  (page) => {
    const { marks, blocks } = examplesOf(page);
    expect(blocks).toHaveLength(marks);
    const options = { ...project(), encoding: "utf8", input: "", maxBuffer: 2 ** 28, timeout: 300_000 };
    for (const [, needsCorpus, language, code] of blocks) {
      if (needsCorpus && !process.env.ROLECAST_DATA) {
        console.log(`${page}: skipped an example, as ROLECAST_DATA is unset`);
        continue;
      }
      const { status, stderr } =
        language === "sh"
          ? spawnSync("bash", ["-e", "-o", "pipefail", "-c", code], options)
          : spawnSync(process.execPath, ["--input-type=module", "-e", code], options);
      expect(status, `${code}\n${stderr}`).toBe(0);
    }
  },
);

test.each(PAGES)("the links of %s lead to files", (page) => {
  const prose = readFileSync(page, "utf8").replace(/```[\s\S]*?```|`[^`\n]*`/g, "");
  const targets = [...prose.matchAll(/\]\((?![a-z]+:|#)([^)#\s]+)/g)].map(([, target]) => target);
  expect(targets.filter((target) => !existsSync(join(dirname(page), target)))).toEqual([]);
});
