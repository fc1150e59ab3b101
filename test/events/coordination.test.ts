import { describe, expect, test } from "vitest";
import { events, triples } from "../../src/events/index.js";
import { changed, SAMPLES } from "./documents.js";

const inBrief = (document) =>
  triples(document).map(({ subject, relation, object, extras }) =>
    [subject, relation, object, ...extras].filter(Boolean).join(" | "),
  );

const TRIPLES = {
  "what is excluded is left out": [
    ["Ann, not Bo, sold the car.", "Ann | sold | the car"],
    ["They hired Ann rather than Bo.", "They | hired | Ann"],
    ["We ship to Norway but not to Sweden.", "We | ship to | Norway"],
    ["The fault lies not with the driver but with the brakes.", "The fault | lies with | the brakes"],
    ["He didn't buy a car but a van.", "He | didn't buy | a car"],
  ],
  "a list is split where the clause is true of each": [
    ["She sold not only the loom but also the wool.", "She | sold | the loom", "She | sold | the wool"],
    ["Both Ann and Bo signed the lease.", "Ann | signed | the lease", "Bo | signed | the lease"],
    [
      "The clinic treats adults as well as children and infants.",
      "The clinic | treats | adults",
      "The clinic | treats | children",
      "The clinic | treats | infants",
    ],
    ["Everyone but Bo paid.", "Everyone but Bo | paid"],
  ],
  "respectively pairs": [
    ["Revenue and profit rose 5% and 8%, respectively.", "Revenue | rose | 5%", "profit | rose | 8%"],
    ["Ann and Bo were born in 1950 and 1952 respectively.", "Ann | were born in | 1950", "Bo | were born in | 1952"],
    [
      "The north and south towers measure 90 and 110 metres, respectively.",
      "The north towers | measure | 90 metres",
      "The south towers | measure | 110 metres",
    ],
    ["The two sisters moved to Rome and Milan, respectively.", "The two sisters | moved to | Rome and Milan"],
  ],
  "a joint phrase stays whole": [
    ["Ann and Bo are neighbours.", "Ann and Bo | are | neighbours"],
    ["Ann and Bo met in Paris.", "Ann and Bo | met in | Paris"],
    ["Ann and Bo love each other.", "Ann and Bo | love | each other"],
    ["Ann and Bo are similar in height.", "Ann and Bo | are similar in | height"],
    ["Acme and Borex together employ 900 people.", "Acme and Borex | together employ | 900 people"],
    ["Acme and Borex formed a joint venture.", "Acme and Borex | formed | a joint venture"],
    ["The road links Leeds and York.", "The road | links | Leeds and York"],
  ],
  "a relative clause reaches each conjunct": [
    [
      "Ann and Bo, who live in Oslo, bought a boat.",
      "Ann | live in | Oslo",
      "Bo | live in | Oslo",
      "Ann and Bo | bought | a boat",
    ],
    [
      "Paris and Rome are cities which attract millions of tourists.",
      "Paris and Rome | are | cities which attract millions of tourists",
      "Paris | attract | millions of tourists",
      "Rome | attract | millions of tourists",
    ],
  ],
  "an elided verb is supplied": [
    ["Ann can swim, but Bo cannot.", "Ann | can swim", "Bo | cannot swim"],
    ["Ann has paid the fee, and so has Bo.", "Ann | has paid | the fee", "Bo | has paid | the fee"],
    ["Ann won't sign the lease, nor will Bo.", "Ann | won't sign | the lease", "Bo | will not sign | the lease"],
    [
      "The north wing was damaged, but the south wing was not.",
      "The north wing | was damaged",
      "the south wing | was not damaged",
    ],
    ["The soup is hot, but the tea isn't.", "The soup | is | hot", "the tea | isn't | hot"],
    ["Bo promised to pay, but he never did.", "Bo | promised to pay", "he | never did pay"],
    ["Ann earns more than Bo does.", "Ann | earns | more than Bo does"],
  ],
  "a gapped clause gives nothing": [
    ["Ann plays the violin, and Bo the cello.", "Ann | plays | the violin"],
    ["Ann went to Rome and Bo to Milan.", "Ann | went to | Rome"],
    ["Ann drank tea and Bo coffee.", "Ann | drank | tea"],
    ["Sales rose 5% in March and 3% in April.", "Sales | rose | 5% | in March"],
    ["Ann visited Rome and Milan in May.", "Ann | visited | Rome | in May", "Ann | visited | Milan | in May"],
  ],
  "a gerund is stated only as a fact": [
    ["The firm admitted to dumping the waste.", "The firm | admitted to | dumping the waste"],
    ["She was accused of stealing the money.", "She | was accused of | stealing the money"],
    ["They thanked Bo for fixing the roof.", "They | thanked | Bo | for fixing the roof", "Bo | was fixing | the roof"],
  ],
  "an order says what someone is to do": [
    ["Please send the report to Lena by Friday.", "you | are to send | the report | to Lena | by Friday"],
    ["Do not bend or fold the card.", "you | are not to bend | the card", "you | are not to fold | the card"],
    ["Lena, send me the file.", "Lena | is to send | me | the file"],
    ["Let's review the budget."],
  ],
  "a negation reaches as far as it should": [
    ["Contract renewed: no"],
    ["No more than five people attended.", "No more than five people | attended"],
    ["The delay caused no end of trouble.", "The delay | caused | no end of trouble"],
    ["He met none other than the king.", "He | met | none other than the king"],
    ["Nobody but Ann knew the code.", "Nobody but Ann | knew | the code"],
    ["She showed no small courage.", "She | showed | no small courage"],
    ["They did not merely delay the vote; they cancelled it.", "They | did delay | the vote", "they | cancelled | it"],
    ["You cannot just leave the car here.", "You | cannot just leave | the car | here"],
    ["We will go whether or not it rains.", "We | will go | whether or not it rains"],
    ["He walked instead of driving.", "He | walked instead of | driving"],
    ["He left without paying the bill or leaving a tip.", "He | left without | paying the bill or leaving a tip"],
    ["He did not pay and left.", "He | did not pay", "He | left"],
    ["The goods were not inspected or insured.", "The goods | were not inspected", "The goods | were not insured"],
    [
      "Drivers who don't wear a belt or carry a licence are fined.",
      "Drivers who don't wear a belt or carry a licence | are fined",
    ],
    ["At no time did the guard leave the gate.", "the guard | at no time did leave | the gate"],
  ],
  "an alternative is never stated alone": [
    ["The court may uphold or overturn the ruling.", "The court | may uphold or overturn | the ruling"],
    ["She either sold the car or lent it to Bo.", "She | either sold the car or lent | it | to Bo"],
    ["The firm failed to file or pay its taxes.", "The firm | failed to file or pay | its taxes"],
    ["Either Ann paid or Bo lied."],
  ],
  "a conjunct keeps its voice": [
    ["I was called in and offered a job.", "I | was called in", "I | was offered | a job"],
    ["He was elected in 1990 and served two terms.", "He | was elected in | 1990", "He | served | two terms"],
    ["He was born in Leeds and died in York.", "He | was born in | Leeds", "He | died in | York"],
  ],
  "what limits a clause stays with it": [
    [
      "The Tenant may keep a pet unless the Landlord objects.",
      "The Tenant | may keep | a pet | unless the Landlord objects",
    ],
    [
      "Except in an emergency, the Landlord shall not enter the flat.",
      "the Landlord | shall not enter | the flat | Except in an emergency",
    ],
    [
      "If Bo pays, Ann will sell the car and buy a van.",
      "Ann | will sell | the car | If Bo pays",
      "Ann | will buy | a van | If Bo pays",
    ],
    ["The Customer is entitled to inspect the records.", "The Customer | is entitled to inspect | the records"],
    ["Ann said that Bo will pay the rent.", "Ann | said | that Bo will pay the rent"],
    [
      "Ann, a doctor, denied that Bo, a nurse, stole the drugs.",
      "Ann | denied | that Bo, a nurse, stole the drugs",
      "Ann | is | a doctor",
      "Bo | is | a nurse",
    ],
    ["Perhaps Bo sold the car.", "Bo | perhaps sold | the car"],
    ["Anyone who breaks the rules will be fined.", "Anyone who breaks the rules | will be fined"],
    ["We need a person who speaks Dutch.", "We | need | a person who speaks Dutch"],
  ],
};

describe.each(Object.entries(TRIPLES))("%s", (_, cases) => {
  test.each(cases)("%s", (text, ...expected) => {
    expect(inBrief(SAMPLES.get(text))).toEqual(expected);
  });
});

test("after did, an elided verb is in its plain form", () => {
  const token = (own) => (own.text === "signed" ? { ...own, lemma: "sign" } : own);
  expect(inBrief(changed(SAMPLES.get("Although Bo did not, Ann signed the lease."), { token }))[0]).toBe(
    "Bo | did not sign | the lease",
  );
});

const eventsInBrief = (text) =>
  events(SAMPLES.get(text)).map(({ roleset, negated, participants }) =>
    [
      (negated ? "not " : "") + roleset,
      ...participants.map(({ role, text }) => `${role.slice(3)}=${text}`).sort(),
    ].join(" | "),
  );

test.each([
  ["Ann, not Bo, sold the car.", "sell.01 | 0=Ann | 1=the car"],
  ["Revenue and profit rose 5% and 8%, respectively.", "rise.01 | 1=Revenue | 2=5%", "rise.01 | 1=profit | 2=8%"],
  ["Ann won't sign the lease, nor will Bo.", "not sign.01 | 0=Ann | 1=the lease", "not sign.01 | 0=Bo | 1=the lease"],
  ["Ann plays the violin, and Bo the cello.", "play.01 | 0=Ann | 1=the violin"],
  ["He did not pay and left.", "not pay.01 | 0=He", "leave.11 | 0=He"],
  ["The goods were not inspected or insured.", "not inspect.01 | 1=The goods", "not insure.02 | 1=The goods"],
  ["No more than five people attended.", "attend.01 | 0=No more than five people"],
  ["He met none other than the king.", "meet.02 | 0=He | 1=none other than the king"],
])("all the events of: %s", (text, ...expected) => {
  expect(eventsInBrief(text)).toEqual(expected);
});

test.each([
  ["The firm admitted to dumping the waste.", "dump.01 | 0=The firm | 1=the waste"],
  ["She was accused of stealing the money.", "steal.01 | 0=She | 1=the money"],
  ["They thanked Bo for fixing the roof.", "fix.02 | 0=Bo | 1=the roof"],
  ["She won a prize for writing a novel.", "write.01 | 0=She | 1=a novel"],
  ["After being fired, she moved to Leeds.", "fire.01 | 1=she"],
  ["The roof leaked before collapsing.", "collapse.01 | 1=The roof"],
  ["The plan led to closing the mill.", "close.01 | 1=the mill"],
  ["The file is made by copying the template.", "copy.01 | 1=the template"],
  ["The union called for banning the drug.", "ban.01 | 1=the drug"],
  ["He walked instead of driving.", "not drive.01 | 0=He"],
  ["He left without paying the bill or leaving a tip.", "not leave.12 | 0=He | 1=a tip"],
  ["Ann and Bo, who live in Oslo, bought a boat.", "live.01 | 0=Ann and Bo"],
])("one of the events of: %s", (text, expected) => {
  expect(eventsInBrief(text)).toContain(expected);
});

test("an exception is no conjunct", () => {
  expect(events(SAMPLES.get("Everyone but Bo paid."))[0].participants[0].conjuncts).toBeUndefined();
});
