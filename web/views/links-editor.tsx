import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { shortened } from "../../src/render/parts/index.js";
import type { Change } from "../state/corrections.js";
import { datePlaces, isDateValue } from "../state/dates.js";
import { mentionAt, type Who } from "../state/links.js";
import type { Line } from "../state/reading.js";
import { type Choices, Select, TextField } from "./controls.js";
import { Dialog } from "./dialog.js";
import type { ViewProps } from "./view.js";

/** An entity without a name is offered this many sentences from where it is mentioned. */
const NEAR = 15;
const NOBODY = -1;

/** The sentence's mentions, and the pronouns that the model took for none. */
export function linkPlaces({ mentions, whole: { tokens }, text }: Line): { head: number; words: string; who?: Who }[] {
  return tokens.flatMap(({ pos, text: word }, head) => {
    const mention = mentionAt(mentions, head);
    if (mention)
      return mention.who.type === "time"
        ? []
        : { head, words: text.slice(mention.start, mention.end), who: mention.who };
    return pos === "PRON" ? { head, words: word } : [];
  });
}

/** The document's people and things, the nearest first. */
export function whoChoices(lines: readonly Line[], line: Line): Choices<number> {
  const distance = ({ index }: Line): number => Math.abs(index - line.index + 0.25);
  const choices = new Map<number, string>();
  for (const other of lines.filter(({ cast }) => cast === line.cast).sort((a, b) => distance(a) - distance(b))) {
    for (const { who } of other.mentions) {
      if (choices.has(who.id) || who.type === "time" || !(who.kind === "name" || distance(other) < NEAR)) continue;
      choices.set(who.id, `${shortened(who.name)}${who.kind === "name" ? "" : ` (sentence ${other.index + 1})`}`);
    }
  }
  return [...choices];
}

interface EditorProps extends ViewProps {
  readonly line: Line;
  /** The field that starts with the focus: `link` and its word's number, or `date` and its offset. */
  readonly field: string;
  onClose(): void;
}

/** Corrects who each mention of a sentence is, and which day each of its dates is. */
export function LinksEditor({ workbench, reading, line, field, onClose }: EditorProps): VNode {
  const [links, dates] = [linkPlaces(line), datePlaces(line)];
  const choices = useMemo(() => whoChoices(reading.lines, line), []);
  const [ids, setIds] = useState(links.map(({ who }) => who?.id ?? NOBODY));
  const [values, setValues] = useState(dates.map(({ value = "", until = "" }) => ({ value, until })));
  const isChanged = ({ value, until }: (typeof values)[number], at: number): boolean =>
    value !== (dates[at].value ?? "") || until !== (dates[at].until ?? "");
  const wrong = values
    .filter(isChanged)
    .flatMap(({ value, until }) => [value, until])
    .find((own) => own && !isDateValue(own));
  const isBackwards = values.some(
    ({ value, until }, at) => isChanged(values[at], at) && until && !(value && value <= until),
  );
  const fault = wrong
    ? `“${wrong}” is no date. Write 2026, 2026-03, 2026-03-09, or --03-09 for a day without its year.`
    : isBackwards
      ? "A stretch of time needs a start that comes before its end."
      : undefined;
  const save = (): void => {
    const relinked = links.flatMap(({ head, who }, at): Change | [] => {
      const value = line.cast.get(ids[at])?.target ?? null;
      return ids[at] === (who?.id ?? NOBODY) ? [] : { ...line.anchor, kind: "link", at: head, value };
    });
    const redated = dates.flatMap(({ first, last }, at): Change | [] => {
      const { value, until } = values[at];
      const date = { last, ...(value && { value }), ...(until && { until }) };
      return isChanged(values[at], at) ? { ...line.anchor, kind: "date", at: first, value: date } : [];
    });
    workbench.correct([...relinked, ...redated]);
  };
  return (
    <Dialog title="Correct links and dates" fault={fault} onSave={save} onClose={onClose}>
      <p dir="auto">{line.text.slice(line.whole.tokens[0].start, line.whole.tokens.at(-1)?.end)}</p>
      <div class="pairs">
        {links.map(({ head, words }, at) => (
          <Select
            key={head}
            label={`“${shortened(words)}” is`}
            choices={[[NOBODY, "None of these"], ...choices]}
            value={ids[at]}
            autofocus={field === `link ${head}`}
            onChange={(id) => setIds(ids.with(at, id))}
          />
        ))}
      </div>
      {dates.map(({ text, start }, at) => (
        <div key={start} class="pairs">
          <TextField
            label={`“${shortened(text)}” is on`}
            hint="2026, 2026-03 or 2026-03-09"
            value={values[at].value}
            autofocus={field === `date ${start}`}
            onChange={(value) => setValues(values.with(at, { ...values[at], value: value.trim() }))}
          />
          <TextField
            label="Until, if it is a stretch of time"
            value={values[at].until}
            onChange={(until) => setValues(values.with(at, { ...values[at], until: until.trim() }))}
          />
        </div>
      ))}
    </Dialog>
  );
}
