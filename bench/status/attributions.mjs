import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { events } from "../../dist/events/index.js";
import { dataFolder } from "../harness.mjs";

/** The writer's own "I think" and "you know" are attributions in GUM, and name no source. */
const IS_NO_SOURCE = /\b(?:I|we|you|my|our|me)\b/i;

/** A document's running text, and its discourse units by number, each with its offsets and the unit that it reports. */
function readDocument(block) {
  const units = new Map();
  let [text, unit] = ["", undefined];
  for (const line of block.split("\n")) {
    if (line.startsWith("# newpar") && text) text = `${text.trimEnd()}\n\n`;
    const [id, form, , , , , , relation, , misc] = line.split("\t");
    if (!/^\d+$/.test(id)) continue;
    const [, name, number, target] = /Discourse=([^:]+):(\d+)(?:->(\d+))?/.exec(misc) ?? [];
    if (number) {
      unit = { start: text.length, reports: name.startsWith("attribution") ? target : undefined };
      units.set(number, unit);
    }
    if (/^['’]\w\w?$|^n['’]t$/.test(form) && relation !== "punct") text = text.trimEnd();
    text += form;
    unit.end = text.length;
    if (!misc.includes("SpaceAfter=No")) text += " ";
  }
  return { text, units };
}

const isIn = (unit, { start }) => unit.start <= start && start < unit.end;

/**
 * Recall: of the units that another attributes to a third party, those with an event whose source stands in that other.
 * Precision: of the sources of reported events, outside turns, those that stand in any unit of attribution.
 */
export async function reportAttributions(labeler, part) {
  const file = gunzipSync(readFileSync(`${dataFolder()}/en-gum/en_gum-${part}.conllu.gz`)).toString();
  const [units, sources] = [[], []];
  for (const { text, units: own } of file
    .split(/^# newdoc.*$/m)
    .slice(1)
    .map(readDocument)) {
    const found = events(await labeler.label(text));
    const telling = [...own.values()].filter(({ reports }) => reports);
    for (const unit of telling) {
      const told = found.filter((event) => event.kind === "verb" && isIn(own.get(unit.reports), event));
      if (told.length === 0 || IS_NO_SOURCE.test(text.slice(unit.start, unit.end))) continue;
      units.push({
        isFound: told.some(({ source }) => source && isIn(unit, source)),
        hasSource: told.some(({ source }) => source),
        isFact: told.every(({ status }) => status === "fact"),
      });
    }
    const named = new Set(found.flatMap(({ status, source }) => (status === "reported" && source ? source.start : [])));
    for (const start of named) sources.push(telling.some((unit) => isIn(unit, { start })));
  }
  const share = (all, test) => `${((100 * all.filter(test).length) / all.length).toFixed(1)}%`;
  console.log(
    `  GUM, ${units.length} attributed units: ${share(units, ({ hasSource }) => hasSource)} have a source,`,
    `${share(units, ({ isFound }) => isFound)} one in GUM's unit, and ${share(units, ({ isFact }) => isFact)} are facts`,
  );
  console.log(`    of ${sources.length} sources of reports, ${share(sources, Boolean)} stand in a unit of attribution`);
}
