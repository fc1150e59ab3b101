import { expect, test } from "vitest";
import { parseFrameExamples, parseFrameFile } from "../../src/lexicon/frame-files.js";
import { Inventory } from "../../src/lexicon/inventory.js";

const roleset = (id, aliases, roles = "01", example = "") => `<roleset id="${id}" name="made up">
  <aliases>${aliases.map((alias) => `<alias pos="${alias[0]}">${alias.slice(2)}</alias>`).join("")}</aliases>
  <roles>${[...roles].map((n) => `<role n="${n}" f="ppt" descr="the thing moved, often"/>`).join("")}</roles>${example}</roleset>`;
const frameset = (...rolesets) => `<frameset><predicate lemma="any">${rolesets.join("")}</predicate></frameset>`;
const frames = parseFrameFile(
  frameset(
    roleset("trim.01", ["v trim", "n trim"]),
    roleset("trim.02", ["j trim"], "1"),
    roleset("trim_off.03", ["v trim_off", "v trim"]),
    roleset("trim_up.04", ["v trim_up"]),
    roleset("vaporize.01", ["v vaporize", "l make_vapor"]),
    roleset("favor.01", ["v favor"]),
  ),
  "made-up.xml",
);

/** Each word is `lemma/tag/head/relation`, with heads from one. */
const parsed = (line) =>
  line.split(" ").map((word) => {
    const [text, pos, head, relation] = word.split("/");
    return { text, lemma: text, pos, head: head === "0" ? null : head && head - 1, relation };
  });
const inventory = Inventory.decode(Inventory.learn([], frames).encode());
const rolesetsOf = (line, known = inventory) => known.candidates(parsed(line), 0).map(({ roleset }) => roleset);

test.each([
  ["a verb gets no adjective's roleset, and no phrasal one", "trim/VERB/0/root", ["trim.01"]],
  ["an adjective gets its own", "trim/ADJ/0/root", ["trim.02"]],
  ["its own particle decides", "trim/VERB/0/root it/PRON/1/obj off/ADP/1/compound:prt", ["trim_off.03"]],
  [
    "another verb's particle does not count",
    "trim/VERB/0/root it/PRON/1/obj set/VERB/2/acl up/ADP/3/compound:prt",
    ["trim.01"],
  ],
  ["a preposition may be the particle", "trim/VERB/0/root off/ADP/3/case it/PRON/1/obl", ["trim.01", "trim_off.03"]],
  ["a particle that no roleset names changes nothing", "trim/VERB/0/root out/ADP/1/compound:prt", ["trim.01"]],
  ["without a tree, a following word may be the particle", "trim/VERB it up", ["trim.01", "trim_up.04"]],
  ["a class that the lemma lacks gets the others' rolesets", "favor/NOUN/0/root", ["favor.01"]],
  ["British spellings are mapped", "favour/VERB/0/root", ["favor.01"]],
  ["two at once too", "vapourise/VERB/0/root", ["vaporize.01"]],
  ["a light verb does not take its noun's roleset", "make/VERB/0/root vapor/NOUN/1/obj", []],
])("%s", (_, line, expected) => {
  expect(rolesetsOf(line)).toEqual(expected);
});

test.each([
  ["favor/NOUN", true],
  ["favor/VERB", false],
  ["trim/NOUN", false],
  ["loom/NOUN", false],
])("that %s is only spelt like a verb is %s", (word, expected) => {
  expect(inventory.isSpeltLikeVerb(parsed(word)[0])).toBe(expected);
});

const use = (roleset, role) => ({
  words: parsed("trim/VERB/0/root it/PRON/1/obj"),
  frames: [{ predicate: 0, roleset, arguments: [{ role, head: 1 }] }],
});

test("a roleset has the frame file's roles, and those that the corpus gave it", () => {
  expect(inventory.roles("trim.02")).toEqual([{ number: "1", function: "PPT", word: "moved" }]);
  expect(Inventory.learn([use("trim.01", "ARG3")], frames).definedRoles("trim.01")).toEqual(["0", "1", "3"]);
  expect(inventory.definedRoles("other.01")).toBeUndefined();
});

test("a later edition adds a roleset only where the corpus has no use of its own", () => {
  const later = parseFrameFile(
    frameset(roleset("trim.09", ["v trim"]), roleset("trim_in.10", ["v trim_in"])),
    "later.xml",
  );
  const both = Inventory.learn(
    [use("trim.01", "ARG1")],
    [...frames, ...later.map((entry) => ({ ...entry, supplementary: true }))],
  );
  expect(rolesetsOf("trim/VERB/0/root", both)).toEqual(["trim.01"]);
  expect(rolesetsOf("trim/VERB/0/root in/ADP/1/compound:prt", both)).toEqual(["trim_in.10"]);
});

test("an example is read with its phrases, unless its offsets are wrong", () => {
  const example = (end) => `<example><text>Bo trimmed the fat off</text><propbank><rel relloc="1 4">trimmed off</rel>
    <arg type="ARG1" start="2" end="${end}">the fat</arg></propbank></example>`;
  expect(parseFrameExamples(frameset(roleset("trim_off.03", [], "1", example(3) + example(4))), "made-up.xml")).toEqual(
    [
      {
        roleset: "trim_off.03",
        words: ["Bo", "trimmed", "the", "fat", "off"],
        predicate: [1, 4],
        spans: [{ role: "ARG1", first: 2, last: 3 }],
      },
    ],
  );
});

test("an inventory grows only by the uses that it lacks", () => {
  const seen = (line, id) =>
    Inventory.learn([{ words: parsed(line), frames: [{ predicate: 0, roleset: id, arguments: [] }] }]);
  expect(inventory.extendedBy(seen("trim/VERB/0/root", "trim.01")).encode()).toEqual(inventory.encode());
  const wider = inventory.extendedBy(seen("trim/VERB/0/root", "trim.02"));
  expect(rolesetsOf("trim/VERB/0/root", wider)).toEqual(["trim.01", "trim.02"]);
});
