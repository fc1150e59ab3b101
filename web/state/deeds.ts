import type { DocumentEvent } from "../../src/events/index.js";
import type { Who } from "./links.js";
import { whoOf } from "./people.js";
import type { Shown } from "./shown.js";

/** An event between two people or things. */
export interface Deed {
  readonly from: Who;
  readonly to: Who;
  /** The event's word, with the preposition of `to`. */
  readonly words: string;
  readonly event: DocumentEvent;
  readonly line: Shown;
}

/** From the one who acts, or else from the first that the event befalls, to each of the others. */
function deedsIn(line: Shown, event: DocumentEvent): Deed[] {
  const ranked = event.participants.toSorted((a, b) => a.role.localeCompare(b.role));
  const doer = ranked.find((own) => own.function === "agent") ?? ranked.find(({ start }) => start < event.start);
  if (!doer) return [];
  // In a passive the arrow would read backwards with the text's own form.
  const token = line.whole.tokens.find(({ start }) => start === event.start);
  const word = (token?.lemma ?? event.text).toLowerCase();
  const verb = event.kind === "verb" && doer.function !== "agent" ? event.text.toLowerCase() : word;
  return ranked
    .filter((own) => own !== doer)
    .flatMap((other) => {
      const words = [verb, other.preposition ?? []].flat().join(" ");
      return whoOf(line, doer).flatMap((from) => whoOf(line, other).map((to) => ({ from, to, words, event, line })));
    })
    .filter(({ from, to }) => from.key !== to.key && to.type !== "time" && from.type !== "time");
}

/** Who did what to whom, each once. Those between the busiest come first, and among them those between names. */
export function deedsOf(shown: readonly Shown[]): Deed[] {
  const all = shown.flatMap((line) => line.events.flatMap((event) => deedsIn(line, event)));
  const once = new Map(
    all.toReversed().map((deed) => [[deed.from.key, deed.words, deed.to.key, deed.event.status].join("\n"), deed]),
  );
  const counts = new Map<string, number>();
  for (const { key } of all.flatMap(({ from, to }) => [from, to])) counts.set(key, (counts.get(key) ?? 0) + 1);
  const weightOf = ({ key, kind }: Who): number => (counts.get(key) ?? 0) * (kind === "name" ? 2 : 1);
  const weight = ({ from, to }: Deed): number => weightOf(from) * weightOf(to);
  return [...once.values()].reverse().sort((a, b) => weight(b) - weight(a));
}
