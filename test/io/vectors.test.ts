import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readVectors } from "../../src/training/pretrained-sources.js";
import { scratchFolder } from "../pipeline/surroundings.js";

test.each(["\n", "\r\n"])("a word of a .vec file may hold U+2028, with line ends of %j", async (end) => {
  const file = join(scratchFolder(), "words.vec");
  writeFileSync(file, ["\uFEFF3 2", "loom 1 0 ", "a\u2028b 0 1 ", "\u2029 1 1"].join(end));
  expect(await readVectors(file, new Set(), 3)).toMatchObject({ words: ["loom", "a\u2028b", "\u2029"], size: 2 });
});
