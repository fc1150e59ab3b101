import type { Manifest } from "../../src/index.js";
import type { Backend } from "../backend/backend.js";
import { type Ask, labelNext, previewOf } from "./pieces.js";
import { isFinished, type Piece, type Work } from "./session.js";

/** Milliseconds between two showings of new results. */
const SHOWING_INTERVAL = 300;

export interface Listener {
  /** Gets the work with more pieces, and the number of the first new one. A preview has none. */
  onPieces(work: Work, first?: number): void;
  /** How much of the current document is done, where the backend can tell. */
  onProgress(part: number): void;
}

/** Labels what is left of a session. What is done when the signal fires is handed over at once. */
export async function labelRest(
  { session, pieces: done }: Work,
  backend: Backend,
  { roles }: Manifest,
  signal: AbortSignal,
  listener: Listener,
): Promise<void> {
  const pieces: Piece[] = done.filter(({ preview }) => !preview);
  const work = { session, pieces };
  let shown = pieces.length;
  const show = (): void => {
    if (shown < pieces.length) listener.onPieces({ session, pieces: [...pieces] }, shown);
    shown = pieces.length;
  };
  const timer = setInterval(show, SHOWING_INTERVAL);
  signal.addEventListener("abort", show);
  const ask =
    (onProgress: Listener["onProgress"]): Ask =>
    (request) =>
      backend.trace(request, signal, onProgress);
  try {
    const preview = await previewOf(
      work,
      ask(() => {}),
    );
    signal.throwIfAborted();
    if (preview.length > 0) listener.onPieces({ session, pieces: preview.map((piece) => ({ ...piece, roles })) });
    while (!isFinished(work)) {
      const fresh = await labelNext(work, ask(listener.onProgress));
      signal.throwIfAborted();
      for (const piece of fresh) pieces.push(pieces.length === 0 ? { ...piece, roles } : piece);
      listener.onProgress(0);
    }
  } finally {
    clearInterval(timer);
    show();
  }
}
