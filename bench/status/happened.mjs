import { events } from "../../dist/events/index.js";
import { correlation, dataPath, readHappened, withWordsAlone } from "../../dist/training/measuring/index.js";
import { dataFolder, readEwt } from "../harness.mjs";

/** Pearson's r with the votes, from words alone with the predicates given, over the voted words that name an event. */
export async function reportHappened(labeler, part) {
  const votes = await readHappened(dataPath(dataFolder(), `en-ewt-happened/ewt-${part}.tsv`));
  const gold = (await readEwt(part)).filter(({ annotated, document }) => annotated && votes.has(document.id));
  const rows = [];
  let number = 0;
  for await (const document of labeler.stream(withWordsAlone(gold), { predicates: "given" })) {
    const [{ tokens, frames }] = document.sentences;
    const found = events(document);
    for (const [word, vote] of votes.get(gold[number++].document.id)) {
      const event = found.find(({ start }) => start === tokens[word].start);
      if (event) rows.push({ vote, event, frame: frames.find(({ predicate }) => predicate === word) });
    }
  }
  const r = (some, kind) => correlation(some.map((row) => [row.vote, row[kind].happened ?? 0.5])).toFixed(3);
  const affirmed = rows.filter(({ event }) => !event.negated);
  const facts = rows.filter(({ event }) => event.status === "fact");
  console.log(`  It Happened, ${rows.length} votes: r ${r(rows, "frame")} for frames, ${r(rows, "event")} for events`);
  console.log(`    of the ${affirmed.length} not negated: ${r(affirmed, "frame")} and ${r(affirmed, "event")}`);
  console.log(`    voters deny ${facts.filter(({ vote }) => vote < 0.5).length} of the ${facts.length} facts`);
}
