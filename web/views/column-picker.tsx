import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, type Props, Select } from "./controls.js";

const OTHER_COLUMNS = { idColumn: "Its ids", dateColumn: "Its dates", speakerColumn: "Its writers" } as const;

/** `id` itself, or else the first like `review_id` or `reviewId`. */
const likelyId = (columns: readonly string[]): string | undefined =>
  columns.find((name) => /^id$/i.test(name)) ??
  columns.find((name) => /[\s_.-]id$/i.test(name) || /[a-z]I[dD]$/.test(name));

/** Offers a table's columns, and reads it again with the chosen ones. */
export function ColumnPicker({ workbench, columns }: Props & { columns: readonly string[] }): VNode {
  const [others, setOthers] = useState({ idColumn: likelyId(columns) ?? "", dateColumn: "", speakerColumn: "" });
  const names = [...new Set(columns)];
  const choose = (column: string): void => {
    const { options, files, text = "" } = workbench.state;
    workbench.set({ options: { ...options, ...others, column } });
    workbench.label(files ?? text);
  };
  return (
    <>
      <div class="row">
        <p>This is a table. Which column holds the text?</p>
        {names.map((name) => (
          <Button key={name} onClick={() => choose(name)}>
            {name}
          </Button>
        ))}
      </div>
      <div class="row fields small">
        {(Object.keys(OTHER_COLUMNS) as (keyof typeof others)[]).map((option) => (
          <Select
            key={option}
            label={OTHER_COLUMNS[option]}
            choices={[["", "None"], ...names.map((name) => [name, name] as const)]}
            value={others[option]}
            onChange={(name) => setOthers({ ...others, [option]: name })}
          />
        ))}
      </div>
    </>
  );
}
