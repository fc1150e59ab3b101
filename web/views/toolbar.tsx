import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { isPlain, type Work } from "../state/session.js";
import { LAST_STEP, showsFrames } from "../state/settings.js";
import { Button, Check, type Props, Segments } from "./controls.js";

const VIEWS = [
  ["phrases", "Phrases"],
  ["arcs", "Arcs"],
  ["events", "Events"],
  ["people", "People"],
  ["timeline", "Timeline"],
  ["graph", "Graph"],
] as const;
const SENTENCE_VIEWS = VIEWS.slice(0, 3);

/** A text field and the editor keep these keys for themselves. */
function useUndoKeys({ workbench }: Props): void {
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const isTyping = (event.target as Element).closest("textarea, dialog, .field input");
      if (isTyping || event.key.toLowerCase() !== "z" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      workbench.retrace(event.shiftKey ? "redo" : "undo");
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}

export function Toolbar({ workbench, work }: Props & { work: Work }): VNode {
  const { display, undo, redo } = workbench.state;
  const { pieces } = work;
  const views = isPlain(work) && SENTENCE_VIEWS.some(([view]) => view === display.view) ? SENTENCE_VIEWS : VIEWS;
  const last = useMemo(
    () => pieces.reduce((most, { rows }) => Math.max(most, (rows[0]?.steps.length ?? 1) - 1), 0),
    [pieces],
  );
  const step = Math.min(display.step, last);
  useUndoKeys({ workbench });
  return (
    <div class="row toolbar">
      <Segments label="View" choices={views} value={display.view} onChange={(view) => workbench.show({ view })} />
      {showsFrames(display) && (
        <>
          <Check label="Tree" value={display.tree} onChange={(tree) => workbench.show({ tree })} />
          <Check
            label="Auxiliaries"
            value={display.auxiliaries}
            onChange={(auxiliaries) => workbench.show({ auxiliaries })}
          />
        </>
      )}
      {last > 0 && (showsFrames(display) || step < last) && (
        <label class="check">
          Refinement
          <input
            type="range"
            min={0}
            max={last}
            value={step}
            onInput={({ currentTarget: { valueAsNumber: own } }) =>
              workbench.show({ step: own === last ? LAST_STEP : own })
            }
          />
          <span class="quiet small">
            step {step} of {last}
          </span>
        </label>
      )}
      {undo.length + redo.length > 0 && (
        <span class="row end">
          <Button idle={undo.length === 0} onClick={() => workbench.retrace("undo")}>
            Undo
          </Button>
          <Button idle={redo.length === 0} onClick={() => workbench.retrace("redo")}>
            Redo
          </Button>
        </span>
      )}
    </div>
  );
}
