import { afterAll, expect, it } from "vitest";
import { events } from "../../src/events/index.js";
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

it.each(Object.entries(SAMPLES).filter(([name]) => name in RIGHT))(
  "the shipped model gets the page's sample right: %s",
  async (name, text) => {
    const frames = (await labeler.label(text)).sentences.flatMap((sentence) => pictured(sentence.frames));
    const shown = frames.map((frame) => [frame.roleset, ...frame.arguments.map(({ role, text }) => `${role} ${text}`)]);
    expect(shown.map((parts) => parts.join("; "))).toEqual(RIGHT[name]);
  },
);

it("the shipped model gets the page's story right", async () => {
  const told = events(await labeler.label(SAMPLES["A story"])).map(({ text, status, date, participants }) =>
    [participants[0].entity?.name, text, status, date].filter(Boolean).join(" "),
  );
  expect(told).toEqual([
    "Lena Ortiz opened fact 2019",
    "Lena Ortiz hired fact 2021-03",
    "Police say fact",
    "Tom Weber stole reported",
    "Tom Weber return denied",
    "Lena Ortiz plans fact",
    "Lena Ortiz sell planned 2027",
  ]);
});
