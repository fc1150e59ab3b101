import type { VNode } from "preact";
import { counted } from "../../src/render/score-tables.js";
import { warningsOf } from "../state/session.js";
import { Button, type Props } from "./controls.js";

/** More would bury the results. */
const LISTED = 3;

/** Offers a table's columns, and reads it again with the chosen one. */
function ColumnPicker({ workbench, columns }: Props & { columns: readonly string[] }): VNode {
  const choose = (column: string): void => {
    const { options, files, text } = workbench.state;
    const idColumn = columns.find((name) =>
      [options.idColumn.toLowerCase() || "id", "id"].includes(name.toLowerCase()),
    );
    workbench.set({ options: { ...options, column, idColumn: idColumn ?? "" } });
    workbench.label(files ?? text);
  };
  return (
    <div class="row">
      <p>This is a table. Which column holds the text?</p>
      {columns.filter(Boolean).map((name) => (
        <Button key={name} onClick={() => choose(name)}>
          {name}
        </Button>
      ))}
    </div>
  );
}

/** Failures and warnings. The alert is always there, so that a screen reader hears what enters it. */
export function Notices({ workbench }: Props): VNode {
  const { error, work, text, unsaved, activity, recent } = workbench.state;
  const faults = work?.pieces.flatMap((piece) => piece.error ?? []) ?? [];
  const warnings = warningsOf(work?.pieces ?? [])
    .slice(0, LISTED)
    .map(({ message }) => message);
  if (unsaved)
    warnings.push("The browser has refused to store some of this, so a reload may lose it. Download what you need.");
  const earlier = recent.find(
    ({ id, title, corrected }) => corrected && title === work?.session.title && id < work.session.id,
  );
  const isStale = work && work.pieces.length > 0 && text !== work.session.text && !activity;
  return (
    <div class="notices">
      <div role="alert">
        {error?.columns ? (
          <ColumnPicker workbench={workbench} columns={error.columns} />
        ) : (
          error && <p>{error.message}</p>
        )}
        {faults.length > 0 && <p>{counted(faults.length, "part")} of the input could not be labelled.</p>}
        {faults.slice(0, LISTED).map(({ message }) => (
          <p key={message}>{message}</p>
        ))}
      </div>
      {warnings.map((message) => (
        <p key={message} class="warning">
          {message}
        </p>
      ))}
      {earlier && (
        <p class="small">
          You corrected {counted(earlier.corrected, "sentence")} in an earlier labelling of “{earlier.title}”.{" "}
          <Button look="link" onClick={() => workbench.reopen(earlier.id)}>
            Open that one
          </Button>
        </p>
      )}
      {isStale && (
        <p class="quiet small">
          The results below are those of “{work.session.title}”. Press Label for the text above.
        </p>
      )}
    </div>
  );
}
