import { expect, test } from "vitest";
import { plainForm } from "../../src/text/splitter/index.js";

test.each([
  ["n´t", "n't"],
  ["n`t", "n't"],
  ["-LRB-", "("],
  ["-rsb-", "]"],
  ["``", '"'],
  ["''", '"'],
  ["1\\/2", "1/2"],
  ["mend-\ned", "mended"],
  ["mend\u00ad \r\n  ed", "mended"],
  ["anti-\nRoman", "anti-Roman"],
  ["mend\x1b[1;31med", "mended"],
])("%j reaches the model as %j", (written, plain) => {
  expect(plainForm(written)).toBe(plain);
});

test.each(["```", "`", "e-mail", "New York", "C:\\tmp", "\u200b"])("%j stays as it is", (word) => {
  expect(plainForm(word)).toBe(word);
});

test("a letter keeps at most 30 combining marks", () => {
  expect(plainForm(`q${"\u0301\u0323".repeat(100_000)}`)).toHaveLength(31);
});
