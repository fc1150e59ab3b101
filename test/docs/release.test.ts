// A program that follows a release's manual keeps working. The fixtures are that manual's programs, never to be edited.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { optionsFor, runPrograms } from "./programs.js";

const MANUAL = "test/fixtures/release-2/manual";

const wordsOf = (output) => output.match(/[\w.%-]+/g) ?? [];

/** The words of `stated` that are not printed in their order. A later release may print more. */
function missing(printed, stated) {
  const left = wordsOf(stated);
  for (const word of wordsOf(printed)) if (word === left[0]) left.shift();
  return left;
}

test("output may gain words, but neither lose nor reorder them", () => {
  expect(missing('{"id":1,"dates":[],"text":"Go"}', '{"id":1,"text":"Go"}')).toEqual([]);
  expect(missing("Bo paid", "paid Bo")).toEqual(["Bo"]);
});

for (const name of readdirSync(MANUAL)) {
  const page = readFileSync(`${MANUAL}/${name}`, "utf8");
  test(`the programs of the released ${name} run`, optionsFor(page), () =>
    runPrograms(page, (printed, stated, code) => expect(missing(printed, stated), code).toEqual([])),
  );
}
