import { events } from "../../dist/events/index.js";
import { correlation, forgetSignatures, LISTED_WORDS, voteTable } from "../../dist/training/measuring/index.js";
import { grouped, LEAST_ACCEPTABLE, mean, readVotes, tableOf } from "../../scripts/votes.mjs";
import { dataFolder } from "../harness.mjs";

/** A clause follows from this mean vote, and does not up to that one. */
const [FOLLOWS_FROM, FAILS_TO] = [0.7, 0.3];

function report(name, rows) {
  const share = (some, statuses) =>
    `${((100 * some.filter(({ event }) => statuses.includes(event.status)).length) / some.length).toFixed(1)}% of ${some.length}`;
  const [follow, fail] = [rows.filter(({ vote }) => vote >= FOLLOWS_FROM), rows.filter(({ vote }) => vote <= FAILS_TO)];
  const r = correlation(rows.map(({ vote, event }) => [vote, event.happened])).toFixed(2);
  console.log(
    `    ${name}: do not follow, yet fact, ${share(fail, ["fact"])};`,
    `follow, and fact or reported, ${share(follow, ["fact", "reported"])}; r ${r}`,
  );
}

/** Labels the acceptable templates of every tenth verb, and reads them with their votes in the table and without. */
export async function reportUnseenVerbs(labeler) {
  const votes = readVotes(`${dataFolder()}/en-veridicality/mega-veridicality-v2.1.tsv.gz`);
  const verbs = [...new Set(votes.map(({ verb }) => verb))].sort();
  const aside = new Set(verbs.filter((_, index) => index % 10 === 0));
  const own = votes.filter(({ verb, setting }) => aside.has(verb) && setting !== "supposed");
  const templates = [...grouped(own, ({ sentence }) => [sentence])]
    .filter(([, cast]) => mean(cast.map(({ acceptability }) => acceptability)) >= LEAST_ACCEPTABLE)
    .map(([text, cast]) => ({
      text: `${text.replace("\\", "")}.`,
      verb: cast[0].verb,
      vote: mean(cast.map(({ vote }) => vote)),
    }));
  const documents = await labeler.labelSettled(templates.map(({ text }) => text));
  const read = () =>
    templates.flatMap((template, index) => {
      const event = events(documents[index]).findLast(({ text }) => /^(?:happened|do|have)$/.test(text));
      return event ? { ...template, event } : [];
    });
  console.log(`  MegaVeridicality, ${aside.size} verbs, ${templates.length} sentences`);
  report("with their votes", read());
  voteTable().clear();
  forgetSignatures();
  for (const line of tableOf(votes.filter(({ verb }) => !aside.has(verb))).split("\n"))
    voteTable().set(...line.split("|"));
  const listed = new Set([...LISTED_WORDS.keys()].map((entry) => entry.split(/[ .]/)[0]));
  report("without them", read());
  report(
    "and not among the listed words",
    read().filter(({ verb }) => !listed.has(verb)),
  );
}
