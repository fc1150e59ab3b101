import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

test("the example finds the payments that happened, in a folder of mixed files", { timeout: 120_000 }, () => {
  const folder = mkdtempSync(join(tmpdir(), "rolecast-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "notes"));
  const files = {
    "a.txt": "The tenant did not pay the rent to Bo Lind. The bank paid a fee to the broker.",
    "b.html": "<h1>News</h1><p>The club paid a fine to the <b>league</b>.</p>",
    "c.MD": "# Costs\n\nThe city paid $500 to **Ada Lind**.\n\n```\nThe robot paid a coin to the cat.\n```\n",
    "d.png": "The ghost paid a coin to the cat.",
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, "notes", name), text);
  const args = ["examples/events.mjs", join(folder, "notes"), join(folder, "events.db")];
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  expect(stdout, stderr).toBe("a.txt: bank paid broker\nb.html: club paid league\nc.MD: city paid Ada Lind\n");
});
