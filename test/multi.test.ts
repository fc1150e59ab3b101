// The shipped model of many languages. The expected frames are model-labelled.
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { events, triples } from "../src/events/index.js";
import { load } from "../src/index.js";

describe.skipIf(!process.env.ROLECAST_DATA)("multi, from raw text", () => {
  let labeler = null;
  beforeAll(async () => {
    labeler = await load("multi");
  }, 600_000);
  afterAll(() => labeler?.dispose());

  test.each([
    ["Ada sold the loom.", "Ada", "the loom"],
    ["María vendió el telar.", "María", "el telar"],
    ["Ada verkaufte den Webstuhl.", "Ada", "den Webstuhl"],
    ["Ada a vendu la maison.", "Ada", "la maison"],
    ["Adaは車を売った。", "Ada", "車"],
  ])("%s has a seller and a thing sold", async (text, seller, thing) => {
    const document = await labeler.label(text);
    expect(document.warnings).toBeUndefined();
    expect(events(document)).toMatchObject([
      {
        roleset: "sell.01",
        participants: [{ meaning: expect.stringMatching(/seller/i), text: seller }, { text: thing }],
      },
    ]);
    expect(triples(document)).toMatchObject([{ subject: seller, object: thing }]);
  });

  // Known to be wrong: "ada" is a verb in Indonesian.
  test.fails("a name that is a verb in another language is still the seller", async () => {
    expect(triples(await labeler.label("Ada vendió el telar."))).toMatchObject([{ subject: "Ada" }]);
  });

  test.each([
    ["玛尔塔买了一架钢琴。", "buy.01", "玛尔塔"],
    ["瑪爾塔買了一架鋼琴。", "buy.01", "瑪爾塔"],
    ["她写了两首诗。", "write.01", "她"],
  ])("%s has its verb apart from its subject", async (text, roleset, subject) => {
    const [frame] = (await labeler.label(text)).sentences[0].frames;
    expect(frame).toMatchObject({ roleset, arguments: [{ role: "ARG0", text: subject }, { role: "ARG1" }] });
  });

  test("four foreign names in five end before a verb of one character", async () => {
    const names = ["安娜", "玛丽亚", "卡洛斯", "伊莎贝拉", "奥利弗", "娜塔莎", "罗伯特", "托马斯"];
    const deeds = ["卖了一辆车", "写了两封信", "吃了一个苹果", "读过这本书", "拿着一把伞", "有两个孩子"];
    const cases = names.flatMap((name) => deeds.map((deed) => ({ name, text: `${name}${deed}。` })));
    let apart = 0;
    for (const { name, text } of cases) {
      const [{ tokens }] = (await labeler.label(text, { language: "zh" })).sentences;
      if (tokens.some(({ start }) => start === name.length)) apart++;
    }
    expect(apart / cases.length).toBeGreaterThanOrEqual(0.8);
  });

  test("the words of a contraction lie inside it, and its phrase holds it whole", async () => {
    const text = "Los niños volvieron del parque.";
    const [{ tokens, frames }] = (await labeler.label(text, { language: "es" })).sentences;
    expect(tokens.slice(3, 5)).toMatchObject([
      { text: "de", partOf: "del", start: 20 },
      { text: "el", partOf: "del", end: 23 },
    ]);
    expect(frames[0].arguments.map((argument) => argument.text)).toEqual(["Los niños", "del parque"]);
  });

  test("a verb that no corpus has still gets its roles", async () => {
    const [frame] = (await labeler.label("La vecina glorpeó los cojines.")).sentences[0].frames;
    expect(frame.arguments.map(({ role, text }) => [role, text])).toEqual([
      ["ARG0", "La vecina"],
      ["ARG1", "los cojines"],
    ]);
  });
});
