import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { rolecast } from "../cli/run.js";
import { scratchFolder } from "../pipeline/surroundings.js";

const table = (text) => text.replace(/^[^#\n].*$/gm, (line) => line.replaceAll(" ", "\t"));
const TREEBANK = table(`# sent_id = unused
1 Sim sim INTJ _ _ 0 root _ _

# sent_id = a
# text = Ada gosta do tear
1 Ada Ada PROPN _ _ 2 nsubj _ _
2 gosta gostar VERB _ _ 0 root _ _
3-4 do _ _ _ _ _ _ _ _
3 de de ADP _ _ 5 case _ _
4 o o DET _ _ 5 det _ _
5 tear tear NOUN _ _ 2 obl _ _

`);
const ROLES = table(`# global.columns = ID UP:PRED UP:ARGHEADS UP:ARGSPANS
# sent_id = a
# text = Ada go..........
1 _ _ _
2 like.01 A0:1|A1:5 A0:1-1|A1:3-5
3-4 _ _ _
3 _ _ _
4 _ _ _
5 _ _ _

`);

function joined(roles, treebank, ...flags) {
  const files = Object.entries({ "roles.conllup": roles, "words.conllu": treebank }).map(([name, text]) => {
    const file = join(scratchFolder(), name);
    writeFileSync(file, text);
    return file;
  });
  return rolecast(["convert", files[0], "--treebank", files[1], ...flags]);
}

test("stand-off roles get the words of the treebank's sentence with their id", () => {
  const { text, sentences } = JSON.parse(joined(ROLES, TREEBANK, "--to", "jsonl").stdout);
  expect(text).toBe("Ada gosta do tear");
  expect(sentences[0].frames).toMatchObject([
    {
      roleset: "like.01",
      arguments: [
        { role: "A0", text: "Ada" },
        { role: "A1", text: "do tear" },
      ],
    },
  ]);
});

test("files saved on Windows give the same corpus, which keeps its multiword tokens", () => {
  const windows = (text) => `\uFEFF${text.trimEnd().replaceAll("\n", "\r\n")}`;
  const { stdout } = joined(ROLES, TREEBANK, "--dialect", "ewt");
  expect(stdout).toMatch(/^3-4\tdo\t/m);
  expect(joined(windows(ROLES), windows(TREEBANK), "--dialect", "ewt").stdout).toBe(stdout);
});

test.each([
  [ROLES.replace("= a", "= b"), TREEBANK, /roles\.conllup.*no sentence with the sent_id b/],
  [ROLES.replace("5\t_\t_\t_\n", ""), TREEBANK, /4 words here and 5 in the treebank/],
  [TREEBANK, TREEBANK, /expected stand-off roles/],
  [TREEBANK, ROLES, /words\.conllu.*10 columns/],
])("a mismatch is refused by its cause (%#)", (roles, treebank, message) => {
  const { status, stderr } = joined(roles, treebank, "--to", "jsonl");
  expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
});
