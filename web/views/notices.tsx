import type { VNode } from "preact";
import { counted } from "../../src/render/parts/index.js";
import { warningsOf } from "../state/session.js";
import { titleOf } from "../state/versions.js";
import { ColumnPicker } from "./column-picker.js";
import { Button, type Props } from "./controls.js";

/** More would bury the results. */
const LISTED = 3;

/** What became of the corrections to sentences that were edited. */
function Carried({ workbench }: Props): VNode | null {
  const { carried: { carried = 0, left = 0 } = {}, work } = workbench.state;
  if (carried + left === 0) return null;
  return (
    <p class="small">
      {carried > 0 && `Your corrections followed ${counted(carried, "edited sentence")}. `}
      {left > 0 && `Some corrections to ${counted(left, "sentence")} no longer fit, and stay with the earlier text. `}
      <Button look="link" onClick={() => workbench.reopen({ session: work?.session.parent })}>
        Open the earlier text
      </Button>
    </p>
  );
}

/** The latest typed text that is neither labelled nor in the box. */
function SetAside({ workbench }: Props): VNode | null {
  const { draft, text } = workbench.state;
  const other = workbench.keeper.state.drafts.find((own) => own.id !== draft && own.text !== text);
  if (!other) return null;
  return (
    <p class="small">
      You typed “{titleOf(other.text)}”, and it is kept.{" "}
      <Button look="link" onClick={() => workbench.reopen({ draft: other.id })}>
        Bring it back
      </Button>{" "}
      <Button look="link" onClick={() => workbench.discard(other.id)}>
        Discard it
      </Button>
    </p>
  );
}

/** Failures and warnings. The alert is always there, so that a screen reader hears what enters it. */
export function Notices({ workbench }: Props): VNode {
  const { error, work, text, activity } = workbench.state;
  const faults = work?.pieces.flatMap((piece) => piece.error ?? []) ?? [];
  const warnings = warningsOf(work ? [...work.session.entries.map(({ document }) => document), ...work.pieces] : [])
    .slice(0, LISTED)
    .map(({ message }) => message);
  if (workbench.keeper.state.unsaved)
    warnings.push("The browser has refused to store some of this, so a reload may lose it. Download what you need.");
  const isStale = work && work.pieces.length > 0 && text !== work.session.text && !activity;
  return (
    <div class="notices">
      <div role="alert">
        {error?.columns ? (
          <ColumnPicker key={error.message} workbench={workbench} columns={error.columns} />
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
      <Carried workbench={workbench} />
      <SetAside workbench={workbench} />
      {isStale && (
        <p class="quiet small">
          The results below are those of “{work.session.title}”. Press Label for the text above.
        </p>
      )}
    </div>
  );
}
