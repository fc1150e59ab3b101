import type { DocumentEvent, Participant } from "../../src/events/index.js";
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

/** A name says most to a reader, and a pronoun that is linked to nothing says least. */
const WEIGHTS = { name: 2, noun: 1, pronoun: 0.05 } as const;

/** An event's word, after its negation unless the status says that already. */
export function eventWords({ text, negated, negation, status }: DocumentEvent, word = text): string {
  if (!negated || status === "denied" || status === "forbidden") return word;
  return `${negation?.text.replace(/^n['’]?t$/i, "not") ?? "not"} ${word}`;
}

/** The one who acts or, where nobody does, the first that the event befalls. */
export function doerOf({ participants, start }: DocumentEvent): Participant | undefined {
  return participants.find(({ role }) => /^\D*0/.test(role)) ?? participants.find((own) => own.start < start);
}

/** From the doer to each of the others. */
function deedsIn(line: Shown, event: DocumentEvent): Deed[] {
  const doer = doerOf(event);
  if (!doer) return [];
  const others = event.participants.filter((own) => own !== doer && whoOf(line, own).length > 0);
  // From the agent of a passive, the arrow would read backwards with the text's own form.
  const { lemma = event.text } = line.whole.tokens.find(({ start }) => start === event.start) ?? {};
  const verb = eventWords(event, (doer.function === "agent" ? lemma : event.text).toLowerCase());
  return others
    .flatMap((other) => {
      const preposition =
        other.preposition ?? (other.function === "goal" && other.role.endsWith("2") && others.length > 1 ? "to" : []);
      const words = [verb, preposition].flat().join(" ");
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
  const weightOf = ({ key, kind }: Who): number => (counts.get(key) ?? 0) * WEIGHTS[kind];
  const weight = ({ from, to }: Deed): number => weightOf(from) * weightOf(to);
  return [...once.values()].reverse().sort((a, b) => weight(b) - weight(a));
}
