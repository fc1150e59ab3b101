import { afterAll, expect, it } from "vitest";
import { load } from "../../src/index.js";
import { pictured } from "../../src/render/phrases.js";
import { SAMPLES } from "../../web/samples.js";

const RIGHT = {
  "A gift": ["give.01; ARGM-TMP On Sunday; ARG0 the farmer; ARG2 the sailors; ARG1 a warm meal"],
  "A passive": ["build.01; ARG1 The bridge; ARG0 by the army; ARGM-TMP in 1950"],
  "Two events": [
    "buy.01; ARG0 Mary; ARGM-NEG not; ARG1 the car; ARGM-CAU because she lost her job",
    "lose.02; ARG0 she; ARG1 her job",
  ],
};

const labeler = await load("en", { threads: 1 });
afterAll(() => labeler.dispose());

it.each(Object.entries(SAMPLES))("the shipped model gets the page's sample right: %s", async (name, text) => {
  const frames = (await labeler.label(text)).sentences.flatMap((sentence) => pictured(sentence.frames));
  const shown = frames.map((frame) => [frame.roleset, ...frame.arguments.map(({ role, text }) => `${role} ${text}`)]);
  expect(shown.map((parts) => parts.join("; "))).toEqual(RIGHT[name]);
});
