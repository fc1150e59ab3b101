import type { Change, ChangedSentence, Comparison } from "../scoring/compare.js";
import { NULL_LABEL } from "../scoring/decisions.js";
import { escapeMarkup } from "./markup.js";
import { counted, systemNames } from "./score-tables.js";

/** The JSON has them all. */
const SHOWN_OF_A_KIND = 100;
/** Words on each side of a change. */
const CONTEXT = 20;

type Example = readonly [ChangedSentence, Change];

/** What the second system did, in words that changes of one kind share. */
function kindOf({ words, a, b }: Change): string {
  if (a === NULL_LABEL) return `Adds ${words ? b : "a predicate"}`;
  if (b === NULL_LABEL) return `Drops ${words ? a : "a predicate"}`;
  return words ? `${a} → ${b}` : "Another sense";
}

function htmlExample([{ id, line, words }, { predicate, words: range, gold, a, b }]: Example): string {
  const [first, last] = range ?? [predicate, predicate];
  const [from, to] = [Math.max(0, Math.min(first, predicate) - CONTEXT), Math.max(last, predicate) + CONTEXT + 1];
  const marked = words.slice(from, to).map((word, offset) => {
    const text = from + offset === predicate ? `<b>${escapeMarkup(word)}</b>` : escapeMarkup(word);
    return range && first <= from + offset && from + offset <= last ? `<u>${text}</u>` : text;
  });
  const name = id === undefined ? "" : `, ${typeof id === "string" ? id : JSON.stringify(id)}`;
  const place = `<small class="quiet">${escapeMarkup(`line ${line}${name}`)}</small>`;
  const sentence = `${from > 0 ? "… " : ""}${marked.join(" ")}${to < words.length ? " …" : ""}`;
  const labels = [gold, a, b].map((label) => `<td>${escapeMarkup(label)}</td>`).join("");
  return `<tr><td dir="auto">${sentence} ${place}</td>${labels}</tr>\n`;
}

function htmlKind(kind: string, examples: readonly Example[], names: readonly string[]): string {
  const head = ["sentence", "gold", ...names].map((text) => `<th scope="col">${escapeMarkup(text)}</th>`).join("");
  const rows = examples.slice(0, SHOWN_OF_A_KIND).map(htmlExample).join("");
  const rest = examples.length - SHOWN_OF_A_KIND;
  const more = rest > 0 ? `<p class="quiet">The JSON has the other ${counted(rest, "change")}.</p>` : "";
  const table = `<table><thead><tr>${head}</tr></thead><tbody>${rows}</tbody></table>`;
  return `<details class="kind"><summary>${escapeMarkup(kind)} <b>${examples.length}</b></summary>${table}${more}</details>\n`;
}

/** The changes by their outcome and then by kind, the commonest kind first. */
export function htmlChanges(comparison: Comparison): string {
  const names = systemNames(comparison);
  const titles: [Change["outcome"], string][] = [
    ["corrected", `${names[1]} is right`],
    ["introduced", `${names[0]} is right`],
    ["changed", "Both are wrong"],
  ];
  const sections = titles.map(([outcome, title]) => {
    const kinds = new Map<string, Example[]>();
    for (const sentence of comparison.changed) {
      for (const change of sentence.changes.filter((own) => own.outcome === outcome)) {
        const examples = kinds.get(kindOf(change)) ?? [];
        examples.push([sentence, change]);
        kinds.set(kindOf(change), examples);
      }
    }
    const sorted = [...kinds].sort(([, x], [, y]) => y.length - x.length);
    const groups = sorted.map(([kind, examples]) => htmlKind(kind, examples, names)).join("");
    return groups && `<section class="changes"><h3>${escapeMarkup(title)}</h3>\n${groups}</section>\n`;
  });
  return sections.join("");
}
