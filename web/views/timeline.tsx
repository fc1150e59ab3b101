import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { DocumentEvent } from "../../src/events/index.js";
import { counted, entryTitle, shortened } from "../../src/render/parts/index.js";
import { documentAnchor } from "../state/corrections.js";
import { compareDates, dateInWords } from "../state/dates.js";
import { doerOf, eventWords } from "../state/deeds.js";
import { grouped } from "../state/groups.js";
import type { Line } from "../state/reading.js";
import { documentStarts } from "../state/session.js";
import type { Shown } from "../state/shown.js";
import { Button, Select } from "./controls.js";
import { otherName, SentenceLine } from "./event-table.js";
import { StatusBadge, statusClass } from "./status.js";
import type { ViewProps } from "./view.js";

const LISTED = 60;
const LONGEST_PHRASE = 40;

/** When a document was written, from which "yesterday" and "in March" count. */
function Written({ workbench, work: { session }, reading }: ViewProps): VNode {
  const starts = useMemo(() => [...new Set(documentStarts(session.entries))], [session]);
  const [entry, setEntry] = useState(0);
  const nameOf = (start: number, at: number) => [start, `${at + 1} ${entryTitle(session.entries[start])}`] as const;
  const choices = useMemo(() => starts.map(nameOf), [starts]);
  const unknown = reading.lines
    .filter((line) => !reading.documents.get(line.entry)?.date)
    .flatMap(({ dates }) => dates.filter(({ value, corrected }) => !value && !corrected));
  return (
    <div class="row fields written">
      {starts.length > 1 && (
        <Select label="Document" choices={choices} value={entry} onChange={(own) => setEntry(own)} />
      )}
      <div class="field">
        <label for="written">The document was written on</label>
        <input
          id="written"
          type="date"
          max="9999-12-31"
          value={reading.documents.get(entry)?.date?.slice(0, 10) ?? ""}
          onChange={({ currentTarget: { value } }) =>
            workbench.correct([{ ...documentAnchor(session, entry), kind: "written", at: 0, value }])
          }
        />
      </div>
      {unknown.length > 0 && (
        <p class="quiet small">
          {counted(unknown.length, "date")}, such as “{unknown[0].text}”, cannot be placed without a day to count from.
        </p>
      )}
    </div>
  );
}

/** Who did what to whom, with names for pronouns. */
function Headline({ line, event }: { line: Line; event: DocumentEvent }): VNode {
  const phrases = event.participants.map((own) => ({
    isDoer: own === doerOf(event),
    words: [
      own.preposition ?? [],
      shortened(otherName(line, own) ?? (own.text.length > LONGEST_PHRASE ? own.core : own.text)),
    ]
      .flat()
      .join(" "),
  }));
  const side = (isBefore: boolean): string[] =>
    phrases.filter(({ isDoer }) => isDoer === isBefore).map(({ words }) => words);
  return (
    <span dir="auto">
      {side(true).map((words) => `${words} · `)}
      <b>{eventWords(event)}</b>
      {side(false).map((words) => ` · ${words}`)}
    </span>
  );
}

export function Timeline({ shown, ...props }: ViewProps & { shown: readonly Shown[] }): VNode {
  const [listed, setListed] = useState(LISTED);
  const all = shown.flatMap((line) => line.events.map((event) => ({ line, event })));
  const dated = all
    .flatMap((own) => (own.event.date ? { ...own, date: own.event.date } : []))
    .sort((a, b) => compareDates(a.date, b.date));
  const days = grouped(dated.slice(0, listed), ({ date, event }) => dateInWords(date, event.until));
  return (
    <>
      <Written {...props} />
      <ol class="timeline" aria-label="Timeline">
        {[...days].map(([day, own]) => (
          <li key={day}>
            <h3>{day}</h3>
            <div>
              {[...grouped(own, ({ line }) => line)].map(([line, events]) => (
                <div key={line.index} data-line={line.index} tabIndex={-1}>
                  {events.map(({ event }) => (
                    <p key={event.start} class={`happening ${statusClass(event)}`}>
                      <Headline line={line} event={event} />{" "}
                      <StatusBadge line={line} event={event} onEdit={props.onEdit} />
                    </p>
                  ))}
                  <p class="quiet small">
                    <SentenceLine {...props} shown={line} />
                  </p>
                </div>
              ))}
            </div>
          </li>
        ))}
      </ol>
      <p class="quiet small">
        The text dates {dated.length.toLocaleString("en")} of {counted(all.length, "event")}.{" "}
        {dated.length > listed && (
          <Button look="link" onClick={() => setListed(2 * listed)}>
            Show later ones
          </Button>
        )}
      </p>
    </>
  );
}
