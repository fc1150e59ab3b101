import type { VNode } from "preact";
import { sentenceText } from "../../src/document/spacing.js";
import type { Circumstance, DocumentEvent } from "../../src/events/index.js";
import { roleHue } from "../../src/render/palette.js";
import { percent } from "../../src/render/phrases.js";
import { entryTitle, type Work } from "../state/session.js";
import { eventsOf, type Shown } from "../state/shown.js";

const HEADINGS = ["Event", "Participants", "Circumstances", "Happened", "Confidence"];

function Roles({ roles }: { roles: readonly Circumstance[] }): VNode {
  return (
    <td>
      {roles.map(({ role, meaning, preposition, text, start }) => (
        <p key={`${role} ${start}`}>
          <small class={roleHue(role)}>
            <b>{meaning}</b> {role}
          </small>{" "}
          {preposition && <span class="quiet">{preposition} </span>}
          {text}
        </p>
      ))}
    </td>
  );
}

function verdict({ happened, negated }: DocumentEvent): string {
  const judged =
    happened === undefined
      ? []
      : `${happened < 1 / 3 ? "no" : happened > 2 / 3 ? "yes" : "unsure"} (${happened.toFixed(2)})`;
  return [judged, negated ? "negated" : []].flat().join(", ");
}

export function EventTable({ work, visible }: { work: Work; visible: readonly Shown[] }): VNode {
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
      {visible.map((shown) => {
        const { index, row, text, whole } = shown;
        const events = eventsOf(shown);
        return (
          <tbody key={index}>
            <tr>
              <th scope="rowgroup" colSpan={HEADINGS.length} class="quiet">
                <small>
                  {index + 1} {entryTitle(work.session.entries[row.entry])}
                </small>{" "}
                <bdi>{sentenceText(text, whole)}</bdi> {whole.corrected && <mark>corrected</mark>}{" "}
                {events.length === 0 && "(no events)"}
              </th>
            </tr>
            {events.map((event) => (
              <tr key={event.start}>
                <th scope="row">
                  <p>
                    <b>{event.text}</b> <small class="predicate">{event.roleset}</small>
                  </p>
                  <small class="predicate">{event.meaning}</small>
                </th>
                <Roles roles={event.participants} />
                <Roles roles={event.circumstances} />
                <td data-name="Happened">{verdict(event) || null}</td>
                <td data-name="Confidence">{percent(event.confidence) || null}</td>
              </tr>
            ))}
          </tbody>
        );
      })}
    </table>
  );
}
