import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Splitter } from "../../src/text/splitter/index.js";
import { turnsOf } from "../../src/text/turns.js";

const spoken = (text: string) => turnsOf(text).map(({ speaker, start, end }) => [speaker.text, text.slice(start, end)]);

test.each([
  ["NAME: SAID"],
  ["[09:09] NAME: SAID"],
  ["9:09 PM NAME: SAID"],
  ["[2026-03-10 09:09:12] NAME: SAID"],
  ["10/03/2026, 09:09 - NAME: SAID"],
  ["\u200e[3/10/26, 9:09:12\u202fAM] NAME: SAID"],
  ["NAME (00:01:12): SAID"],
  ["NAME (Support): SAID"],
  ["NAME [9:09 AM] SAID"],
  ["[09:09] <NAME> SAID"],
  ["09:09:12 From NAME to Everyone:\n\tSAID"],
  ["NAME  9:09 AM\nSAID\n"],
  ["NAME — Today at 9:09 AM\r\nSAID\r"],
  ["NAME:\nSAID\n"],
  [">> NAME: SAID"],
  ["[09:09]\u00a0\x1b[32mNAME\x1b[0m:\u00a0SAID"],
])("reads turns laid out as %j", (layout) => {
  const turns = [
    ["Will Grant", "did the van leave"],
    ["Ana de la Cruz", "yes I loaded it at 8:15"],
    ["Will Grant", "thanks"],
  ];
  const text = turns.map(([name, said]) => layout.replace("NAME", name).replace("SAID", said)).join("\n");
  expect(spoken(text)).toEqual(turns);
});

test.each([
  ["Ann: did you lock up\nBo: no I forgot", ["Ann", "Bo"]],
  ["Ines: I will pay on Friday.", ["Ines"]],
  ["Will Grant: The van left.\nMay Lee: It came back.", ["Will Grant", "May Lee"]],
  ["kit_9: van left at noon\nmo: driver signed the form\nkit_9: good", ["kit_9", "mo", "kit_9"]],
  ["Q. Where were you?\nA. At home.\nTHE COURT: Speak up.\nQ. Alone?", ["Q", "A", "THE COURT", "Q"]],
  ["Date: 3 May\nChair: Ann\n\nAnn: Shall we start?\nBo: Yes.\nNote: Bo left.\nAnn: Good.", ["Ann", "Bo", "Ann"]],
])("finds the speakers of %j", (text, names) => expect(spoken(text).map(([name]) => name)).toEqual(names));

test.each([
  "Note: I paid the rent.",
  "Warning: You must not open the lid.\nTip: We sell spares.",
  "Name: Bo Li\nSmoker: No\nComplaint: I fell off a ladder.",
  "Patient: Bo Li\nSmoker: No\nWeight: 80 kg\n\nPatient: Ann Roy\nSmoker: Yes\nWeight: 61 kg",
  "From: Ann\nTo: Bo\nSubject: Did you pay?",
  "Security: You must lock the door.\nTransparency: We publish reports.",
  "She said: I will pay.\nHe added: You should.",
  "09:09:12 INFO: started the job\n09:09:13 ERROR: lost the disk\n09:09:14 INFO: stopped the job",
  "After a long winter on the road the company came at last to\nChicago: we had never seen so many people in one place, nor\nBoston: you would not believe the noise.",
  "Looms: The Rise of Wool is a film. Will you see it?",
  `Looms: why we weave\n${"The mill opened in May.\n".repeat(20)}`,
  "Alien: Covenant is a film of 2017. It opened in the US in May.",
])("finds none in %j", (text) => expect(turnsOf(text)).toEqual([]));

const splitter = Splitter.decode(readFileSync("models/en/splitter.safetensors"));

test("the splitter ends sentences at turns, and leaves the labels out", () => {
  const text = "[09:09] Will Grant: send it by\n[09:10] Bo: I will\nsend it\n[09:12] Will Grant: thanks";
  const sentences = splitter.split(text).map((tokens) => tokens.map((token) => token.text).join(" "));
  expect(sentences).toEqual(["send it by", "I will send it", "thanks"]);
});

test("turns are in order, and no token lies in a label", () => {
  const part = fc.constantFrom("Ann: ", "Bo:", "[9:09] ", "\n", "\r\n", "I paid", "you?", " ", "Note: ", "<mo> ");
  const property = fc.property(fc.array(part, { maxLength: 30 }), (parts) => {
    const text = parts.join("");
    const turns = turnsOf(text);
    const offsets = turns.flatMap((turn) => [
      turn.labelStart,
      turn.speaker.start,
      turn.speaker.end,
      turn.start,
      turn.end,
    ]);
    expect(offsets).toEqual(offsets.toSorted((a, b) => a - b));
    for (const token of splitter.split(text).flat()) {
      expect(text.slice(token.start, token.end)).toBe(token.text);
      expect(turns.some(({ labelStart, start }) => token.end > labelStart && token.start < start)).toBe(false);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
