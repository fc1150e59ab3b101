import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./controls.js";

interface DialogProps {
  readonly title: string;
  readonly children: ComponentChildren;
  /** More buttons, for the left of the foot. */
  readonly actions?: ComponentChildren;
  /** Why it cannot be saved. */
  readonly fault?: string;
  onSave(): void;
  onClose(): void;
}

/** A form over the page, with Cancel and Save. A field marked `autofocus` starts with the focus. */
export function Dialog({ title, children, actions, fault, onSave, onClose }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const save = (event: Event): void => {
    event.preventDefault();
    if (fault) return;
    onSave();
    dialog.current?.close();
  };
  return (
    <dialog ref={dialog} aria-labelledby="editing" onClose={onClose}>
      <form onSubmit={save}>
        <h2 id="editing">{title}</h2>
        {children}
        <div class="row closing">
          <div role="alert">{fault}</div>
          {actions}
          <span class="row end">
            <Button onClick={() => dialog.current?.close()}>Cancel</Button>
            <button type="submit" class="primary" aria-disabled={fault !== undefined}>
              Save
            </button>
          </span>
        </div>
      </form>
    </dialog>
  );
}
