// Runs each code block of the manual that follows an `<!-- example -->` line. A page's blocks share a folder.
// A plain or JSON block straight after one is its whole output, and a comment after a `console.log` is that call's line.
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
  const blocks = [
    ...text.matchAll(
      /^<!-- example(: corpus)? -->\s*```(sh|js|ts)\n([\s\S]*?)^```$(?:\s*^```(?:text|json)?\n([\s\S]*?)^```$)?/gm,
    ),
  ];
  return { marks: text.match(/^<!-- example/gm)?.length ?? 0, blocks };
}

/** Confidences change with each training, and a table's columns with their widths. */
const comparable = (output) =>
  output
    .replace(/\b\d+%/g, "N%")
    .replace(/(?<![\w.])[01]\.\d+|(?<="(?:confidence|happened)": ?)[01]\b/g, "P")
    .replace(/[ \t]+/g, " ")
    .replace(/ $/gm, "")
    .trim();

test("outputs differ by their words and rolesets, and not by their confidences", () => {
  expect(comparable("sell.01 (98%)\t0.97")).toBe(comparable("sell.01 (100%)  0.5"));
  expect(comparable("sell.01 (98%)")).not.toBe(comparable("sell.02 (98%)"));
});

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
    for (const [, needsCorpus, language, code, output] of blocks) {
      if (needsCorpus && !process.env.ROLECAST_DATA) {
        console.log(`${page}: skipped an example, as ROLECAST_DATA is unset`);
        continue;
      }
      const { status, stdout, stderr } =
        language === "sh"
          ? spawnSync("bash", ["-e", "-o", "pipefail", "-c", code], options)
          : spawnSync(process.execPath, ["--input-type=module", "-e", code], options);
      expect(status, `${code}\n${stderr}`).toBe(0);
      if (output) expect(comparable(stdout), code).toBe(comparable(output));
      for (const [, line] of code.matchAll(/console\.log\(.*\); \/\/ (.+)$/gm)) {
        expect(comparable(stdout).split("\n"), code).toContain(comparable(line));
      }
    }
  },
);

test.each(PAGES)("the links of %s lead to files", (page) => {
  const prose = readFileSync(page, "utf8").replace(/```[\s\S]*?```|`[^`\n]*`/g, "");
  const targets = [...prose.matchAll(/\]\((?![a-z]+:|#)([^)#\s]+)/g)].map(([, target]) => target);
  expect(targets.filter((target) => !existsSync(join(dirname(page), target)))).toEqual([]);
});
