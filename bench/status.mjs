// How well events tell facts: on verbs that the table has not seen, on It Happened's votes and on GUM's attributions.
//   ROLECAST_DATA=… node bench/status.mjs [dev|test] [MODEL]
//   ROLECAST_DATA=… node bench/status.mjs --draw SEED     prints 60 facts from en-documents, to be read
import { parseArgs } from "node:util";
import { load } from "../dist/index.js";
import { dataFolder } from "./harness.mjs";
import { reportAttributions } from "./status/attributions.mjs";
import { drawFacts } from "./status/draw.mjs";
import { reportHappened } from "./status/happened.mjs";
import { reportUnseenVerbs } from "./status/unseen-verbs.mjs";

const { values, positionals } = parseArgs({ options: { draw: { type: "string" } }, allowPositionals: true });
const [part = "dev", model = "en"] = positionals;
dataFolder();
const labeler = await load(model, { threads: 1 });
if (values.draw) await drawFacts(labeler, Number(values.draw));
else {
  console.log(`${model} on ${part}`);
  await reportHappened(labeler, part);
  await reportAttributions(labeler, part);
  await reportUnseenVerbs(labeler);
}
await labeler.dispose();
