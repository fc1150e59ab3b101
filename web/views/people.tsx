import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { counted, shortened } from "../../src/render/parts/index.js";
import type { Change } from "../state/corrections.js";
import { mentionAt } from "../state/links.js";
import { peopleOf } from "../state/people.js";
import { shownOf } from "../state/shown.js";
import { Button, Select } from "./controls.js";
import { whoChoices } from "./links-editor.js";
import type { ViewProps } from "./view.js";

const LISTED = 40;
const APART = -1;

/** Joins all mentions of the chosen one to another, in the first document that has it. */
function Joiner({ workbench, reading: { lines } }: ViewProps): VNode | null {
  const { who: key } = workbench.state.display;
  const [id, setId] = useState(APART);
  const line = lines.find(({ mentions }) => mentions.some(({ who }) => who.key === key));
  const choices = useMemo(() => (line ? whoChoices(lines, line) : []), [lines, line]);
  if (!line) return null;
  const other = line.cast.get(id);
  const join = (): void => {
    const changes = lines
      .filter(({ cast }) => cast === line.cast)
      .flatMap(({ anchor, mentions }) =>
        mentions
          .filter((own) => own.who.key === key && own === mentionAt(mentions, own.head))
          .map(({ head }): Change => ({ ...anchor, kind: "link", at: head, value: other?.target })),
      );
    workbench.correct(changes);
    workbench.show({ who: other?.key, page: 1 });
    setId(APART);
  };
  return (
    <div class="row fields small joiner">
      <Select
        label="This is the same as"
        choices={[[APART, "None of the others"], ...choices.filter(([own]) => line.cast.get(own)?.key !== key)]}
        value={other ? id : APART}
        onChange={(own) => setId(own)}
      />
      <Button idle={!other} onClick={join}>
        Join them
      </Button>
    </div>
  );
}

/** The list of people and things. `children` are the sentences and events of the one that is chosen. */
export function People({ children, ...props }: ViewProps & { children: ComponentChildren }): VNode {
  const { workbench, reading } = props;
  const { display } = workbench.state;
  const [listed, setListed] = useState(LISTED);
  const people = useMemo(() => peopleOf(shownOf(reading.lines, { ...display, who: "" })), [reading, display]);
  const most = people.reduce((top, { events }) => Math.max(top, events), 1);
  if ([...reading.documents.values()].every(({ entities }) => !entities))
    return (
      <p class="quiet">
        These results came without people and things. Label the text again, with a model that finds them.
      </p>
    );
  if (people.length === 0) return <p class="quiet">No people or things were found.</p>;
  return (
    <div class="people">
      <ol aria-label="People and things">
        {people.slice(0, listed).map(({ who, events, deeds, mentions }) => (
          <li key={who.key}>
            <button
              type="button"
              aria-pressed={who.key === display.who}
              onClick={() => workbench.show({ who: who.key === display.who ? "" : who.key, page: 1 })}
            >
              <b dir="auto">{shortened(who.name)}</b> <small class="quiet">{who.type}</small>
              <small class="quiet">
                {deeds > 0 ? `Acts in ${deeds} of` : "In"} {counted(events, "event")} · {counted(mentions, "mention")}
              </small>
              <meter value={deeds} max={most} aria-hidden="true" />
            </button>
          </li>
        ))}
        {people.length > listed && (
          <li>
            <Button look="link" onClick={() => setListed(2 * listed)}>
              Show more of {people.length.toLocaleString("en")}
            </Button>
          </li>
        )}
      </ol>
      <div>
        {display.who ? (
          [<Joiner key={display.who} {...props} />, children]
        ) : (
          <p class="quiet">Those who do the most come first. Choose one to see its mentions and its events.</p>
        )}
      </div>
    </div>
  );
}
