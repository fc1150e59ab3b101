import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readHappened } from "../../src/training/data/happened.js";
import { scratchFolder } from "../pipeline/surroundings.js";

const CLEAN = 'sent_id\tword\tform\thappened\na\t4\t"\t3\nb\t1\tleft\t-1.5\n';

function read(content) {
  const file = join(scratchFolder(), "votes.tsv");
  writeFileSync(file, content);
  return readHappened(file);
}

test.each([
  ["nothing odd", CLEAN],
  ["mixed line ends", CLEAN.replace("\n", "\r\n")],
  ["a padded heading in capitals", CLEAN.replace("happened", " Happened ")],
  ["rows of spaces and of tabs", CLEAN.replace("\nb", "\n  \n\t\t\t\nb")],
  ["every cell in quotes", CLEAN.replace(/[^\t\n]+/g, '"$&"')],
])("votes with %s are read", async (_, content) => {
  expect([...(await read(content))].map(([id, words]) => [id, ...words])).toEqual([
    ["a", [3, 1]],
    ["b", [0, 0.25]],
  ]);
});

test("a wrong vote is refused by its line, and a table without votes by name", async () => {
  await expect(read(`${CLEAN}\nc\t2\twon\t4\n`)).rejects.toMatchObject({ code: "invalid-corpus", line: 5 });
  await expect(read("sent_id\tword\thappened\n")).rejects.toThrow("the table has no votes");
});
