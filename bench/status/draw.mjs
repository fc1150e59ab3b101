import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { events } from "../../dist/events/index.js";
import { Random } from "../../dist/training/measuring/index.js";
import { dataFolder } from "../harness.mjs";

const FACTS = 60;
/** A passage this long is labelled for each fact, so that the draw need not label the whole corpus. */
const PASSAGE = 3000;

/** Prints facts for a reader to judge: each is drawn from a passage of whole lines, at a random place in the corpus. */
export async function drawFacts(labeler, seed) {
  const folder = `${dataFolder()}/en-documents`;
  const texts = readdirSync(folder).flatMap((name) =>
    gunzipSync(readFileSync(`${folder}/${name}`))
      .toString()
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).text),
  );
  const random = new Random(seed);
  const total = texts.reduce((sum, { length }) => sum + length, 0);
  for (let count = 1; count <= FACTS; ) {
    let place = Math.floor(random.uniform() * total);
    const text = texts.find(({ length }) => {
      place -= length;
      return place < 0;
    });
    place += text.length;
    const end = text.indexOf("\n", place + PASSAGE / 2);
    const document = await labeler.label(
      text.slice(text.lastIndexOf("\n", place - PASSAGE / 2) + 1, end < 0 ? undefined : end),
    );
    const facts = events(document).filter(({ status }) => status === "fact");
    if (facts.length === 0) continue;
    const { sentence, start, end: last, participants } = facts[Math.floor(random.uniform() * facts.length)];
    const around = document.sentences[sentence];
    const marked = `${document.text.slice(around.start, start)}[${document.text.slice(start, last)}]${document.text.slice(last, around.end)}`;
    console.log(
      `${count++}. ${marked}\n    ${participants.map(({ meaning, core }) => `${meaning}: ${core}`).join("; ")}`,
    );
  }
}
