import type { DocumentEvent, EntityReference } from "../../src/events/index.js";
import type { Who } from "./links.js";
import type { Line } from "./reading.js";

/** A person or thing in all of a session's documents. */
export interface Person {
  readonly who: Who;
  mentions: number;
  events: number;
  /** The events in which it is the one who acts. */
  deeds: number;
}

/** Who a phrase stands for: each of "Ann and Bo", or else the one. */
export function whoOf(
  { cast }: Pick<Line, "cast">,
  phrase: { readonly entity?: EntityReference; readonly conjuncts?: readonly { readonly entity?: EntityReference }[] },
): Who[] {
  const known = (phrases: readonly (typeof phrase)[]): Who[] =>
    phrases.flatMap(({ entity }) => (entity && cast.get(entity.id)) ?? []);
  const each = known(phrase.conjuncts ?? []);
  return each.length > 0 ? each : known([phrase]);
}

/** All who take part in an event, place it, or are its source. */
export function involved(line: Line, { participants, circumstances, source }: DocumentEvent): Who[] {
  return [...participants, ...circumstances, ...(source ? [source] : [])].flatMap((phrase) => whoOf(line, phrase));
}

/**
 * By how much they do, then by how much happens to them, then by how often they are mentioned. Times are left to the timeline,
 * and a lone pronoun says nothing.
 */
export function peopleOf(lines: readonly Line[]): Person[] {
  const people = new Map<string, Person>();
  const count = (all: readonly Who[], what: "mentions" | "events" | "deeds"): void => {
    for (const who of all) {
      const person = people.get(who.key) ?? { who, mentions: 0, events: 0, deeds: 0 };
      people.set(who.key, person);
      person[what]++;
    }
  };
  for (const line of lines) {
    count(
      line.mentions.map(({ who }) => who),
      "mentions",
    );
    for (const event of line.events) {
      const agents = event.participants.filter((own) => own.function === "agent");
      count([...new Set(involved(line, event))], "events");
      count([...new Set(agents.flatMap((own) => whoOf(line, own)))], "deeds");
    }
  }
  return [...people.values()]
    .filter(({ who, mentions }) => who.type !== "time" && (who.kind !== "pronoun" || mentions > 1))
    .sort((a, b) => b.deeds - a.deeds || b.events - a.events || b.mentions - a.mentions);
}
