import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { DocumentEvent, Status } from "../../src/events/index.js";
import type { Line } from "../state/reading.js";
import type { Props } from "./controls.js";
import { Dialog } from "./dialog.js";
import type { ViewProps } from "./view.js";

/** Each status's name, and what it says of the text. */
export const STATUS_WORDS: Readonly<Record<Status, readonly [name: string, meaning: string]>> = {
  fact: ["Fact", "The text says that it happened or holds, or takes that for granted."],
  denied: ["Denied", "The text, or someone in it, says that it did not happen."],
  reported: ["Reported", "Someone other than the writer says or thinks it."],
  possible: ["Possible", "The text leaves it open."],
  planned: ["Planned", "It lies in the future."],
  wanted: ["Wanted", "Someone wishes or tries for it."],
  required: ["Required", "It is ordered or asked for."],
  allowed: ["Allowed", "It is permitted, or need not be done."],
  forbidden: ["Forbidden", "It must not be done."],
  conditional: ["Conditional", "It is a condition, or depends on one."],
  asked: ["Asked", "The text asks whether it is so."],
  unclear: ["Unclear", "The model cannot tell."],
};

/** With these the source is the one who denies, reports or wants. */
const BY_SOURCE: readonly Status[] = ["denied", "reported", "wanted"];

export function statusText({ status, source }: DocumentEvent): string {
  const [name] = STATUS_WORDS[status];
  if (!source) return name;
  return `${name}${BY_SOURCE.includes(status) ? " by" : ", according to"} ${source.entity?.name ?? source.text}`;
}

export const statusClass = ({ status }: DocumentEvent): string =>
  status === "fact" || status === "denied" ? status : "open";

const frameOf = ({ whole: { frames, tokens } }: Line, event: DocumentEvent) =>
  frames.find(({ predicate }) => tokens[predicate].start === event.start);

interface EventProps {
  readonly line: Line;
  readonly event: DocumentEvent;
}

/** An event's status and source. Pressing it corrects the status. */
export function StatusBadge({ line, event, onEdit }: EventProps & Pick<ViewProps, "onEdit">): VNode {
  const text = `${statusText(event)}${frameOf(line, event)?.status ? " · corrected" : ""}`;
  return (
    <button
      type="button"
      class={`status ${statusClass(event)}`}
      title={STATUS_WORDS[event.status][1]}
      aria-label={`${text}: correct the status of ${event.text}`}
      onClick={() => onEdit({ line, event })}
    >
      {text}
    </button>
  );
}

export function StatusEditor({ workbench, line, event, onClose }: Props & EventProps & { onClose(): void }): VNode {
  const [chosen, setChosen] = useState(event.status);
  const save = (): void => {
    const at = frameOf(line, event)?.predicate;
    if (at !== undefined && chosen !== event.status)
      workbench.correct([{ ...line.anchor, kind: "status", at, value: chosen }]);
  };
  return (
    <Dialog title={`What does the text say of “${event.text}”?`} onSave={save} onClose={onClose}>
      <p dir="auto">{line.text.slice(line.whole.tokens[0].start, line.whole.tokens.at(-1)?.end)}</p>
      <fieldset class="statuses" aria-label="Status">
        {(Object.keys(STATUS_WORDS) as Status[]).map((status) => (
          <label key={status}>
            <input
              type="radio"
              name="status"
              checked={status === chosen}
              autofocus={status === event.status}
              onChange={() => setChosen(status)}
            />
            <b>{STATUS_WORDS[status][0]}</b> <span class="quiet">{STATUS_WORDS[status][1]}</span>
          </label>
        ))}
      </fieldset>
    </Dialog>
  );
}
