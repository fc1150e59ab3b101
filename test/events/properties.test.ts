import fc from "fast-check";
import { expect, test } from "vitest";
import { events, triples } from "../../src/events/index.js";
import { documentOf, SAMPLES, withHeadsOnly, withoutTags, withoutTree } from "./documents.js";

const WORDS =
  "cat/NN Ann/NNP King/NNP ran/VBD seen/VBN is/+VBZ hot/JJ of/IN such/JJ whose/WP$ which/WDT no/DT not/RB ,/, (/: and/CC 's/POS or/CC but/CC did/+VBD going/VBG go/VB if/IN respectively/RB than/IN there/EX";
const RELATIONS =
  "root nsubj cop conj cc case mark fixed flat compound appos nmod acl acl:relcl xcomp aux det punct advcl obl obj advmod expl";
const ROLES = "ARG0 ARG1 ARG2 R-ARG0 R-ARG1 C-ARG1 C-V ARGM-PRR ARGM-LVB ARGM-NEG ARGM-MOD ARGM-TMP";
const oneOf = (choices) => fc.constantFrom(...choices.split(" "));

/** Any heads, cycles too, and any phrases, overlapping too. */
const anyDocument = fc.integer({ min: 1, max: 9 }).chain((count) => {
  const place = fc.nat(count - 1);
  const word = fc.tuple(oneOf(WORDS), fc.oneof(place, place, fc.constant("-")), oneOf(RELATIONS));
  const role = fc.tuple(oneOf(ROLES), place, place, place).map(([name, ...places]) => {
    const [first, head, last] = places.sort((a, b) => a - b);
    return `${name}=${first}-${last}>${head}`;
  });
  const frame = fc.tuple(
    place,
    oneOf("be.01 make.LV run.01 zz.01"),
    oneOf("verb verb noun adjective"),
    fc.array(role, { maxLength: 4 }),
  );
  const frames = fc.uniqueArray(frame, { selector: ([predicate]) => predicate, maxLength: 4 });
  return fc
    .tuple(fc.array(word, { minLength: count, maxLength: count }), frames)
    .map(([words, found]) =>
      documentOf([
        words.map(([written]) => written.split("/")[0]).join(" "),
        words.map((parts) => parts.join("/")).join(" "),
        ...found.sort((a, b) => a[0] - b[0]).map((parts) => parts.flat().join(" ")),
      ]),
    );
});

function expectSound(document) {
  const before = JSON.stringify(document);
  for (const event of events(document)) {
    const roles = [...event.participants, ...event.circumstances];
    const excerpts = roles.flatMap((role) =>
      [...(role.parts ?? [role]), ...(role.conjuncts ?? []), role.of ?? []].flat(),
    );
    for (const { text, start, end } of [event, ...excerpts]) expect(text).toBe(document.text.slice(start, end) || null);
    for (const { role, meaning } of roles) expect(`${role} ${meaning}`).toMatch(/^ARG\S+ \w/);
    for (const { text, core } of event.participants) expect(text).toContain(core);
  }
  for (const { subject, relation, confidence, offsets } of triples(document, { all: true })) {
    expect(subject && relation).toBeTruthy();
    for (const { start, end } of Object.values(offsets)) expect(document.text.slice(start, end)).not.toBe("");
    expect(confidence > 0 && confidence <= 1).toBe(true);
  }
  expect(JSON.stringify(document)).toBe(before);
}

const VARIANTS = [(document) => document, withoutTree, withoutTags, withHeadsOnly];

test("every sample gives sound events and triples, whatever is missing from it", () => {
  for (const document of SAMPLES.values()) for (const variant of VARIANTS) expectSound(variant(document));
});

test("so does any tree with any roles", () => {
  const property = fc.property(anyDocument, fc.constantFrom(...VARIANTS), (document, variant) =>
    expectSound(variant(document)),
  );
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
