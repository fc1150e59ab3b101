import type { DocumentEvent } from "../../src/events/index.js";
import type { FrameDraft } from "../state/draft.js";
import type { Line, Reading } from "../state/reading.js";
import type { Work } from "../state/session.js";
import type { Props } from "./controls.js";

/** What is being corrected in a sentence: a frame, an event's status, or its links and dates, starting at a field. */
export type Editing = { readonly line: Line } & (
  | { readonly draft: FrameDraft; readonly role?: number }
  | { readonly event: DocumentEvent }
  | { readonly field: string }
);

/** What the views of the results take. */
export interface ViewProps extends Props {
  readonly work: Work;
  readonly reading: Reading;
  onEdit(editing: Editing): void;
  /** Shows a sentence's frames, among its neighbours. */
  onGo(line: Line): void;
}
