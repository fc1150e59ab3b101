import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { comparable, optionsFor, programsOf, runPrograms } from "./programs.js";

const PAGES = [...readdirSync("."), ...readdirSync("docs").map((name) => `docs/${name}`)].filter((name) =>
  name.endsWith(".md"),
);

test("outputs differ by their words and rolesets, and not by their confidences", () => {
  expect(comparable("sell.01 (98%)\t0.97")).toBe(comparable("sell.01 (100%)  0.5"));
  expect(comparable("sell.01 (98%)")).not.toBe(comparable("sell.02 (98%)"));
});

for (const name of PAGES) {
  const page = readFileSync(name, "utf8");
  if (programsOf(page).length === 0) continue;
  test(`the examples of ${name} run`, optionsFor(page), () =>
    runPrograms(page, (printed, stated, code) => expect(printed, code).toBe(stated)),
  );
}

test.each(PAGES)("the links of %s lead to files", (page) => {
  const prose = readFileSync(page, "utf8").replace(/```[\s\S]*?```|`[^`\n]*`/g, "");
  const targets = [...prose.matchAll(/\]\((?![a-z]+:|#)([^)#\s]+)/g)].map(([, target]) => target);
  expect(targets.filter((target) => !existsSync(join(dirname(page), target)))).toEqual([]);
});
