import type { VNode } from "preact";
import type { Circumstance } from "../../src/events/index.js";
import { entryTitle, percent, roleHue } from "../../src/render/parts/index.js";
import { dateInWords } from "../state/dates.js";
import { eventWords } from "../state/deeds.js";
import { whoOf } from "../state/people.js";
import type { Line } from "../state/reading.js";
import type { Shown } from "../state/shown.js";
import { Button } from "./controls.js";
import { SentenceText } from "./sentence-text.js";
import { StatusBadge, statusClass } from "./status.js";
import type { ViewProps } from "./view.js";

const HEADINGS = ["Event", "Status", "Participants", "Circumstances", "Confidence"];

/** The name that a phrase stands for, where its own words do not say it. */
export function otherName(line: Line, phrase: Circumstance): string | undefined {
  const isPronoun = line.mentions.some(
    ({ kind, start, end }) => kind === "pronoun" && start === phrase.start && end === phrase.end,
  );
  const all = whoOf(line, phrase);
  if (!all.every(({ kind }) => kind === "name" || (kind === "noun" && isPronoun))) return undefined;
  const names = all.map(({ name }) => name);
  const isSaid = (name: string): boolean => phrase.text.toLowerCase().includes(name.toLowerCase());
  return names.every(isSaid) ? undefined : names.join(" and ");
}

function Roles({ line, roles }: { line: Line; roles: readonly Circumstance[] }): VNode {
  return (
    <td>
      {roles.map((own) => (
        <p key={`${own.role} ${own.start}`}>
          <small class={roleHue(own.role)}>
            <b>{own.meaning}</b> {own.role}
          </small>{" "}
          {own.preposition && <span class="quiet">{own.preposition} </span>}
          {own.text}
          {otherName(line, own) && <span class="quiet"> ({otherName(line, own)})</span>}
        </p>
      ))}
    </td>
  );
}

/** A sentence, after a link to its frames. */
export function SentenceLine(props: ViewProps & { shown: Shown }): VNode {
  const { shown, work, onGo } = props;
  return (
    <>
      <small>
        <Button look="link" onClick={() => onGo(shown)}>
          Sentence {shown.index + 1}
        </Button>{" "}
        {entryTitle(work.session.entries[shown.entry])}
      </small>{" "}
      <SentenceText {...props} /> {shown.whole.corrected && <mark>corrected</mark>}
    </>
  );
}

export function EventTable({ visible, ...props }: ViewProps & { visible: readonly Shown[] }): VNode {
  return (
    <table class="events">
      <thead>
        <tr>
          {HEADINGS.map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      {visible.map((shown) => (
        <tbody key={shown.index} data-line={shown.index} tabIndex={-1}>
          <tr>
            <th scope="rowgroup" colSpan={HEADINGS.length}>
              <SentenceLine {...props} shown={shown} />{" "}
              {shown.events.length === 0 && <span class="quiet">(no events)</span>}
            </th>
          </tr>
          {shown.events.map((event) => (
            <tr key={event.start} class={statusClass(event)}>
              <th scope="row">
                <p>
                  <b>{eventWords(event)}</b> <small class="predicate">{event.roleset}</small>
                </p>
                <small class="predicate">{event.meaning}</small>
              </th>
              <td>
                <StatusBadge line={shown} event={event} onEdit={props.onEdit} />
                {event.date && <p class="small">{dateInWords(event.date, event.until)}</p>}
              </td>
              <Roles line={shown} roles={event.participants} />
              <Roles line={shown} roles={event.circumstances} />
              <td data-name="Confidence">{percent(event.confidence) || null}</td>
            </tr>
          ))}
        </tbody>
      ))}
    </table>
  );
}
