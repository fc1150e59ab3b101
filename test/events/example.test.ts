import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

test("the example tells what a person did and when, in a folder of mixed files", { timeout: 120_000 }, () => {
  const folder = mkdtempSync(join(tmpdir(), "rolecast-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "notes"));
  const files = {
    "a.txt": "Lena Ortiz opened a clinic in 1998. She did not sell it. She hired a nurse the next year.",
    "b.html": "<h1>News</h1><p>Lena Ortiz retired on <b>3 May 2020</b>. Bo Lind paid a fine in 2021.</p>",
    "c.MD": "# Plans\n\n**Lena Ortiz** may write a book.\n\n```\nLena Ortiz paid a coin to the cat.\n```\n",
    "d.png": "Lena Ortiz paid a coin to the ghost.",
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, "notes", name), text);
  const args = ["examples/events.mjs", join(folder, "notes"), join(folder, "events.db"), "Lena Ortiz"];
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  expect(stdout.split("\n"), stderr).toEqual([
    "1998: Lena Ortiz, opened (a.txt: Lena Ortiz opened a clinic in 1998.)",
    "1999: Lena Ortiz, hired (a.txt: She hired a nurse the next year.)",
    "2020-05-03: Lena Ortiz, retired (b.html: Lena Ortiz retired on 3 May 2020.)",
    "",
  ]);
});
