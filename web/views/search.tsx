import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Display } from "../state/settings.js";
import { isFiltered } from "../state/shown.js";
import { type Choices, Segments, Select, TextField } from "./controls.js";
import { STATUS_WORDS } from "./status.js";
import type { ViewProps } from "./view.js";

const SUGGESTIONS = 100;
const BOUNDS = [
  ["under", "under"],
  ["from", "at least"],
] as const;
const SIDES = [
  ["corpus", "The corpus’s"],
  ["model", "The model’s"],
] as const;
const KINDS = [
  ["", "All"],
  ["corrected", "Corrected"],
  ["uncorrected", "Not corrected"],
  ["differing", "Where the two differ"],
] as const;
const STATUSES: Choices<string> = [
  ["", "Any"],
  ["fact", "Facts"],
  ["other", "All but facts"],
  ...Object.entries(STATUS_WORDS).flatMap(([status, [name]]) => (status === "fact" ? [] : [[status, name] as const])),
];

function commonest(labels: readonly string[]): Choices<string> {
  const counts = new Map<string, number>();
  for (const label of labels) counts.set(label, (counts.get(label) ?? 0) + 1);
  return [...counts]
    .sort(([, a], [, b]) => b - a)
    .slice(0, SUGGESTIONS)
    .map(([label, count]) => [label, `${label} × ${count}`]);
}

export function Search({ workbench, work: { pieces }, reading: { lines } }: ViewProps): VNode {
  const { display, activity } = workbench.state;
  const bound = <Name extends keyof Display>(name: Name) => ({
    value: display[name],
    onChange: (value: Display[Name]) => workbench.show({ [name]: value, page: 1 }),
  });
  const [rolesets, roles] = useMemo(() => {
    const frames = activity ? [] : lines.flatMap(({ whole }) => whole.frames);
    return [
      frames.map(({ roleset }) => roleset),
      frames.flatMap((frame) => frame.arguments.map(({ role }) => role)),
    ].map(commonest);
  }, [lines, activity]);
  const isSingle = lines.length === 1 && lines[0].events.length < 3;
  const [isOpen, setOpen] = useState(Boolean(display.roleset || display.role || display.confidence || display.only));
  const hasOwn = pieces.some(({ rows }) => rows[0]?.own);
  return (
    <>
      {hasOwn && (
        <div class="row small sides">
          <p>This corpus has labels of its own, shown beside the model’s. Which do you search, correct and download?</p>
          <Segments
            label="Labels in force"
            choices={SIDES}
            value={display.labels}
            onChange={(labels) => workbench.show({ labels })}
          />
        </div>
      )}
      <search class={isOpen ? "row fields" : "row fields brief"} hidden={isSingle && !isFiltered(display)}>
        <TextField label="Search" hint="A name, a word or a meaning" {...bound("word")} />
        <Select label="Status" choices={STATUSES} {...bound("status")} />
        <button type="button" class="more" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          More filters
        </button>
        <TextField label="Roleset" hint="sell.01" suggestions={rolesets} {...bound("roleset")} />
        <TextField label="Role" hint="seller" suggestions={roles} {...bound("role")} />
        <div class="row bound">
          <Select label="Confidence" choices={BOUNDS} {...bound("bound")} />
          <input
            type="number"
            min={0}
            max={100}
            step={5}
            placeholder="%"
            aria-label="Confidence in percent"
            value={display.confidence}
            onInput={({ currentTarget }) => bound("confidence").onChange(currentTarget.value)}
          />
        </div>
        <Select label="Sentences" choices={hasOwn ? KINDS : KINDS.slice(0, -1)} {...bound("only")} />
      </search>
    </>
  );
}
