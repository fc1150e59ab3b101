import { expect, test } from "vitest";
import { events } from "../../src/events/index.js";
import { changed, documentOf, judged, SAMPLES, withHeadsOnly, withoutTags, withoutTree } from "./documents.js";

const TENANT = "The tenant did not pay the rent to Bo Lind in May.";

const roleInBrief = ({ role, preposition, text, of }) =>
  `${role.replace(/ARG(M-)?/, "")}=${preposition ? `(${preposition}) ` : ""}${text}${of ? ` < ${of.text}` : ""}`;
const inBrief = (document) =>
  events(document).map(({ roleset, participants, circumstances }) =>
    [roleset, ...[...participants, ...circumstances].map(roleInBrief)].join(" | "),
  );

test("an event has its roles in words, its prepositions apart and its place", () => {
  const document = changed(SAMPLES.get(TENANT), { frame: (frame) => ({ ...frame, happened: 0.03, confidence: 0.97 }) });
  expect(events(document, 7)).toStrictEqual([
    {
      ...{ document: 7, sentence: 0, text: "pay", start: 19, end: 22, roleset: "pay.01", kind: "verb" },
      ...{ meaning: expect.stringContaining("pay for"), negated: true, happened: 0.03, confidence: 0.97 },
      ...{ status: "denied", negation: { text: "not", start: 15, end: 18 }, classes: ["Commerce_pay", "pay-68"] },
      participants: [
        {
          role: "ARG0",
          meaning: "payer or buyer",
          function: "agent",
          text: "The tenant",
          core: "tenant",
          start: 0,
          end: 10,
        },
        {
          role: "ARG1",
          meaning: "money or attention",
          function: "patient",
          text: "the rent",
          core: "rent",
          start: 23,
          end: 31,
        },
        {
          ...{ role: "ARG2", meaning: expect.stringContaining("being paid"), function: "goal", preposition: "to" },
          ...{ text: "Bo Lind", core: "Bo Lind", start: 35, end: 42 },
        },
      ],
      circumstances: [{ role: "ARGM-TMP", meaning: "when", preposition: "in", text: "May", start: 46, end: 49 }],
    },
  ]);
});

test("an event names its document by id or number, with its file and sentence", () => {
  const { text, sentences } = SAMPLES.get("Nobody paid.");
  const second = { text, sentences: [{ tokens: [], frames: [] }, ...sentences] };
  const found = [{ ...second, id: "a", file: "a.md" }, second, { ...second, id: 0 }].flatMap(events);
  expect(found.map(({ document, file, sentence }) => [document, file, sentence])).toEqual([
    ["a", "a.md", 1],
    [1, undefined, 1],
    [0, undefined, 1],
  ]);
});

test.each([
  ["The judge made a decision on the appeal.", "decide.01 | 0=The judge | 1=(on) the appeal"],
  ["The decision was made by the judge.", "decide.01 | 0=(by) the judge"],
  ["The board gave its approval to the plan.", "approve.01 | 0=The board | 1=(to) the plan"],
  ["She took a walk in the park on Monday.", "walk.01 | 0=She | 2=(in) the park | TMP=(on) Monday"],
  ["The soup is hot.", "hot.05 | 1=The soup"],
  ["The soup is hot and salty.", "hot.05 | 1=The soup", "salty.01 | 1=The soup"],
  ["The soup is hot and a bargain.", "be.01 | 1=The soup | 2=hot and a bargain"],
  ["Ann is a teacher.", "be.01 | 1=Ann | 2=a teacher"],
  ["Ann was not afraid of the dog.", "fear.01 | 0=Ann | 1=(of) the dog"],
  ["Bo gave it to the school.", "give.01 | 0=Bo | 1=it | 2=(to) the school"],
  ["He took it out of the box.", "take.01 | 0=He | 1=it | 3=(out of) the box"],
  ["He paid because of the fine.", "pay.01 | 0=He | 3=(because of) the fine"],
  ["She wants to sell the loom.", "want.01 | 0=She | 1=to sell the loom", "sell.01 | 0=She | 1=the loom"],
  ["She gave the job up.", "give_up.08 | 0=She | 1=the job"],
  ["He can't pay.", "pay.01 | 0=He | MOD=can't"],
  ["Whose car broke?", "break.01 | 1=Whose car"],
])("all the events of: %s", (text, ...expected) => {
  expect(inBrief(SAMPLES.get(text))).toEqual(expected);
});

test.each([
  ["The man who fixed the roof left.", "fix.02 | 0=The man | 1=the roof"],
  ["The woman to whom he sold the car moved to Leeds.", "sell.01 | 2=(to) The woman | 0=he | 1=the car"],
  ["The town where she was born has no school.", "bear.02 | 1=she | LOC=The town"],
  ["The firm, whose founder died, closed.", "die.01 | 1=founder < The firm"],
  ["The firm, whose founder died, closed.", "close.01 | 1=The firm, whose founder died"],
  ["The firm, the founder of which died, closed.", "die.01 | 1=the founder < The firm"],
  ["The author whose book I read won a prize.", "read.01 | 1=book < The author | 0=I"],
  ["The mayor, whose two sons own a farm, resigned.", "own.01 | 0=two sons < The mayor | 1=a farm"],
  ["The students, most of whom passed, went home.", "pass.03 | 1=most < The students"],
  ["The woman in whose house we stayed is a doctor.", "stay.01 | 1=(in) house < The woman | 1=we"],
  ["The company whose shares fell fired its chief.", "share.01 | 0=The company"],
  ["The decision that the judge made was wrong.", "decide.01 | 0=the judge"],
  ["Ann's sale of the loom surprised Bo.", "sell.01 | 0=Ann | 1=(of) the loom"],
])("one of the events of: %s", (text, expected) => {
  expect(inBrief(SAMPLES.get(text))).toContain(expected);
});

test("the pieces of an interrupted phrase are joined, and each keeps its place", () => {
  expect(events(SAMPLES.get("The plan, Ann said, will fail."))[0].participants[0]).toMatchObject({
    ...{ text: "The plan will fail", start: 0, end: 29 },
    parts: [
      { text: "The plan", start: 0, end: 8 },
      { text: "will fail", start: 20, end: 29 },
    ],
  });
});

test("a stranded preposition and an unmarked pronoun are resolved", () => {
  const words = "men/NNS/-/root who/WP/3/obl she/PRP/3/nsubj spoke/VBD/0/acl:relcl to/IN/1/case";
  for (const roles of ["ARG2=0-0>0 R-ARG2=1-1>1 ARG0=2-2>2 C-ARG2=4-4>4", "ARG2=1-1>1 ARG0=2-2>2 C-ARG2=4-4>4"]) {
    const document = documentOf(["men who she spoke to", words, `3 speak.01 verb ${roles}`]);
    expect(inBrief(document)).toEqual(["speak.01 | 2=(to) men | 0=she"]);
  }
});

test.each([
  ["Nobody paid.", true],
  ["No one paid.", true],
  ["Not one tenant paid.", true],
  ["None of the tenants paid the rent.", true],
  ["Neither Ann nor Bo paid.", true],
  ["She sold nothing.", true],
  ["She spoke to nobody.", true],
  ["At no time did he pay.", true],
  ["He no longer works here.", true],
  ["He is no longer angry.", true],
  ["The soup is not hot.", true],
  ["The judge did not make a decision.", true],
  ["The judge made no decision.", true],
  ["He left without paying.", false, true],
  ["The deal closed without approval from the board.", false, true],
  ["He neither paid nor called.", true, true],
  ["They neither confirmed nor denied the report.", true, true],
  ["He did not pay, nor did he call.", true, true],
  ["He did not pay or call.", true, true],
  ["He did not pay but left.", true, false],
  ["No dog that barks bites.", false, true],
  ["She not only sang but danced.", false, false],
  ["She bought nothing but tea.", false],
  ["He paid in no time.", false],
  ["She failed to pay.", false, false],
])("what is negated in: %s", (text, ...expected) => {
  expect(events(SAMPLES.get(text)).map(({ negated }) => negated)).toEqual(expected);
});

test.each([
  ["She failed to pay.", { "fail.01": 0.95, "pay.01": 0.1 }, [0.95, 0.1]],
  ["Rain kept them from playing.", { "keep.02": 0.9, "play.01": 0.2 }, [0.9, 0.14]],
  ["Nobody paid.", { "pay.01": 0.7 }, [0.25]],
  ["The judge made a decision on the appeal.", { "make.LV": 0.9, "decide.01": 0.5 }, [0.9]],
  ["The soup is hot.", { "hot.05": 0.8 }, [0.8]],
  ["Nobody paid.", {}, [0.1]],
])("happened in: %s", (text, given, expected) => {
  expect(events(judged(text, given)).map(({ happened }) => happened)).toEqual(expected);
});

test.each([
  ["Ann and Bo sold tea and cake.", ["Ann", "Bo"], ["tea", "cake"]],
  ["Neither Ann nor Bo paid.", ["Ann", "Bo"]],
  ["She spoke to Ann and to Bo.", undefined, ["Ann", "Bo"]],
])("the conjuncts of: %s", (text, ...expected) => {
  const [{ participants }] = events(SAMPLES.get(text));
  expect(participants.map(({ conjuncts }) => conjuncts?.map(({ core }) => core))).toEqual(expected);
});

test.each([
  ["The old red brick house that my uncle built in 1950 collapsed.", "brick house"],
  ["The real estate market recovered.", "real estate market"],
  ["She joined the Bank of England.", "Bank of England"],
  ["They sold the on-file credit card.", "on-file credit card"],
  ["The author Bill Lind lives in Tampa, Florida.", "author Bill Lind"],
  ["Prime Minister Ada Lind, a former judge, opened the New York Stock Exchange.", "New York Stock Exchange"],
])("the last core of: %s", (text, core) => {
  expect(events(SAMPLES.get(text)).at(-1).participants.at(-1).core).toBe(core);
});

test("a core that a line's end breaks is whole, while the text stays the document's", () => {
  const lines = ["Bo\nLind left", "Bo/NNP/2/nsubj Lind/NNP/0/flat left/VBD/-/root", "2 leave.11 verb ARG0=0-1>0"];
  expect(events(documentOf(lines))[0].participants).toMatchObject([{ text: "Bo\nLind", core: "Bo Lind" }]);
});

test("a document's own descriptions win", () => {
  const described = changed(SAMPLES.get("Nobody paid."), {
    frame: (frame) => ({ ...frame, description: "settle" }),
    argument: (argument) => ({ ...argument, description: "debtor" }),
  });
  expect(events(described)).toMatchObject([{ meaning: "settle", participants: [{ meaning: "debtor" }] }]);
});

test.each([
  ["a tree", withoutTree],
  ["tags or a tree", withoutTags],
  ["phrases or kinds", withHeadsOnly],
])("the events are the same without %s", (_, strip) => {
  for (const text of [TENANT, "The judge made a decision on the appeal.", "The soup is hot.", "Nobody paid."]) {
    expect(inBrief(strip(SAMPLES.get(text)))).toEqual(inBrief(SAMPLES.get(text)));
  }
  expect(events(strip(SAMPLES.get("He left without paying.")))[1].negated).toBe(true);
  expect(inBrief(strip(SAMPLES.get("The man who fixed the roof left.")))[0]).toBe("fix.02 | 0=The man | 1=the roof");
  expect(events(strip(SAMPLES.get("The firm, whose founder died, closed.")))[0].participants).toMatchObject([
    { core: "founder", of: { core: "firm" } },
  ]);
});

test("a corpus of spans, with the treebank's tags and no heads, still gives cores", () => {
  const lines = [
    "Ann's old hope of peace died",
    "Ann/NNP/-/x 's/POS/-/x old/JJ/-/x hope/NN/-/x of/IN/-/x peace/NN/-/x died/VBD/-/x",
    "6 die.01 verb ARG1=0-5>5",
  ];
  const document = changed(documentOf(lines), { token: ({ pos, head, relation, ...token }) => token });
  expect(events(document)[0].participants[0].core).toBe("hope");
});

test("a postposition stands apart as a preposition does", () => {
  const japanese = documentOf([
    "猫が庭にも来た",
    "猫/NN/5/nsubj が/IN/0/case 庭/NN/5/obl に/IN/2/case も/IN/2/case 来た/VBD/-/root",
    "5 come.01 verb ARG1=0-1>0 ARG4=2-4>2",
  ]);
  expect(inBrief(japanese)).toEqual(["come.01 | 1=(が) 猫 | 4=(にも) 庭"]);
  const german = documentOf([
    "Sie blieb um des Kindes willen",
    "Sie/PRP/1/nsubj blieb/VBD/-/root um/IN/4/case des/DT/4/det Kindes/NN/1/obl willen/IN/4/case",
    "1 stay.01 verb ARG1=0-0>0 ARGM-PRP=2-5>4",
  ]);
  expect(inBrief(german)).toEqual(["stay.01 | 1=Sie | PRP=(um … willen) des Kindes"]);
});
