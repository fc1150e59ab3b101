import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { rolecast } from "../cli/run.js";
import { table } from "../formats/helpers.js";
import { scratchFolder } from "../pipeline/surroundings.js";

const GOLD = table(
  "1 Ada _ PROPN _ _ 2 nsubj _ Entity=(e1)",
  "2 hurt _ VERB _ _ 0 root _ _",
  "3 herself _ PRON _ _ 2 obj _ Entity=(e1)",
);

function scoreInto(name, ...flags) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "gold"), GOLD);
  const { stderr } = rolecast(["score", "gold", "gold", "-o", name, ...flags], { cwd });
  return existsSync(join(cwd, name)) ? readFileSync(join(cwd, name), "utf8") : stderr;
}

test("the scores' file holds what its name says, or the name is refused", () => {
  expect(scoreInto("s.html")).toMatch(/^<!doctype html>.*>MUC<\/th><td>100\.00</s);
  expect(JSON.parse(scoreInto("s.JSON")).chains.mean).toBe(100);
  expect(scoreInto("s.csv")).toContain("scores cannot be written as .csv");
  expect(scoreInto("s.html", "--json")).toContain("--json does not fit the output's name");
});
