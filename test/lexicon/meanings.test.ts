import { expect, test } from "vitest";
import { ROLESETS } from "../../src/lexicon/embedded.js";
import { readFrameFiles } from "../../src/lexicon/frame-files-node.js";
import { roleFunction, roleMeaning, rolesetClasses, rolesetMeaning, withMeanings } from "../../src/lexicon/meanings.js";
import { rolesetNames, rolesetsOf } from "../../src/lexicon/meanings-table.js";

test.each([
  ["sell.01", "ARG0", "seller"],
  ["sell.01", "A2", "buyer"],
  ["sell.01", "R-ARG1", "thing sold"],
  ["sell.01", "ARGM-TMP", "when"],
  ["sell.01", "AM-LOC", "where"],
  ["sell.01", "ARG5", "other participant"],
  ["blorp.01", "ARG0", "agent"],
])("%s's %s means %s", (roleset, role, meaning) => {
  expect(roleMeaning(roleset, role)).toBe(meaning);
});

test("a function comes from the tag, or else from the number", () => {
  expect(["ARG0", "ARG1", "ARG2", "ARG3"].map((role) => roleFunction("sell.01", role))).toEqual([
    "agent",
    "patient",
    "goal",
    "other",
  ]);
  expect(roleFunction("abandon.01", "ARG0")).toBe("patient");
  expect(roleFunction("pay.01", "ARG1")).toBe("patient");
});

test("the search finds each line that a scan does, and nothing between them", () => {
  const lines = ROLESETS.trimEnd().split("\n").slice(1);
  const missed = lines.map((line) => line.split("|")).filter(([id, name]) => rolesetNames(id)?.description !== name);
  expect(missed).toEqual([]);
  for (const id of ["", "!", "sell", "sell.011", "sell.01|", "~", "constructor"])
    expect(rolesetMeaning(id)).toBeUndefined();
  expect(rolesetMeaning("have.LV")).toBe("light verb");
});

test("a lemma evokes its own rolesets, phrasal ones and those of which it is an alias", () => {
  expect(rolesetsOf("pay")).toEqual(expect.arrayContaining(["pay.01", "pay_off.02"]));
  expect(rolesetsOf("decision")).toContain("decide.01");
  expect(rolesetsOf("blorp")).toEqual([]);
});

test("names hold no notes to annotators", () => {
  expect(roleMeaning("go.01", "ARG4")).toBe("end point, end state of the entity in motion");
  expect(roleMeaning("abash.01", "ARG2")).toBe("instrument");
  expect(ROLESETS.match(/.*(?:\(|\barg ?\d).*/gi)).toBeNull();
});

test("words of like meaning share a class", () => {
  expect(rolesetClasses("sell.01")).toEqual(["Commerce_sell", "give-13.1"]);
  expect(rolesetClasses("auction.02")).toContain("Commerce_sell");
  expect(rolesetClasses("blorp.01")).toEqual([]);
});

test("descriptions are added where a document has none", () => {
  const roles = [{ role: "ARG0" }, { role: "ARG1", description: "goods" }];
  const [frame] = withMeanings({ sentences: [{ frames: [{ roleset: "have.03", arguments: roles }] }] }).sentences[0]
    .frames;
  expect(frame).toMatchObject({
    description: "own, possess",
    arguments: [{ description: "owner" }, { description: "goods" }],
  });
});

const { ROLECAST_DATA } = process.env;

test.skipIf(!ROLECAST_DATA)("the copy has every role of the frame files", { timeout: 60_000 }, async () => {
  const named = (roles) => Object.keys(roles).filter((number) => /\w/.test(roles[number]));
  const rolesets = await readFrameFiles(`${ROLECAST_DATA}/propbank-frames`);
  expect(rolesets.filter(({ id, roles }) => `${named(rolesetNames(id).roles)}` !== `${named(roles)}`)).toEqual([]);
});
