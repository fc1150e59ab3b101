import type { Frame } from "../../src/document/document.js";
import { isTableFormat } from "../../src/formats/entry.js";
import type { Manifest } from "../../src/model/manifest.js";
import { shortened } from "../../src/render/drawing.js";
import type { Backend } from "../backend/backend.js";
import { SAMPLES } from "../samples.js";
import { labelPiece } from "./pieces.js";
import { readSource, type Source } from "./read.js";
import { cursorAfter, hasOwnLabels, type Piece, type Work } from "./session.js";
import {
  DEFAULT_DISPLAY,
  DEFAULT_OPTIONS,
  type Display,
  fromFragment,
  LAST_STEP,
  NO_FILTER,
  type Options,
  toFragment,
} from "./settings.js";
import * as storage from "./storage.js";

/** What would put one sentence back: its corrected frames, or none. */
type Edit = readonly [row: number, frames: readonly Frame[] | undefined];

export interface State {
  /** What stands in the text box. */
  readonly text: string;
  readonly options: Options;
  readonly display: Display;
  readonly work?: Work;
  /** The files last opened, to read again with other options. */
  readonly files?: readonly File[];
  readonly activity?: "reading" | "loading" | "labelling";
  readonly download?: { readonly loaded: number; readonly total: number };
  /** The bytes that the first labelling will download. */
  readonly downloadSize: number;
  readonly manifest?: Manifest;
  /** A table's error has its `columns`. */
  readonly error?: Error & { readonly columns?: readonly string[] };
  /** Whether the browser has refused to store something. */
  readonly unsaved?: boolean;
  readonly recent: readonly storage.Summary[];
  readonly undo: readonly Edit[];
  readonly redo: readonly Edit[];
}

/** Milliseconds between two showings of new results. */
const SHOWING_INTERVAL = 300;
const TITLE_LENGTH = 60;

/** The page's state and all that changes it. Each session is an entry of the browser's history, and is stored. */
export class Workbench {
  state: State = {
    text: "",
    options: DEFAULT_OPTIONS,
    display: DEFAULT_DISPLAY,
    downloadSize: 0,
    recent: [],
    undo: [],
    redo: [],
  };
  onChange?: () => void;
  private task = new AbortController();

  constructor(readonly backend: Backend) {}

  set(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
    this.onChange?.();
  }

  /** Shows what the address stands for: its own session, else its link's text, else the latest session or a sample. */
  async arrive(): Promise<void> {
    const signal = this.begin();
    const link = fromFragment(location.hash);
    const [recent = [], downloadSize] = await Promise.all([
      this.stored(storage.listSessions()),
      this.backend.downloadSize(),
    ]);
    const own: number | undefined = history.state?.session;
    const id = own ?? (link.text ? undefined : recent[0]?.id);
    const work = id === undefined ? undefined : await this.stored(storage.loadWork(id));
    const draft = work || !link.text ? await this.stored(storage.loadDraft(work?.session.id)) : undefined;
    if (signal.aborted) return;
    const text = draft ?? work?.session.text ?? (link.text || Object.values(SAMPLES)[0]);
    const display = work && own === undefined ? displayFor(work, link.display) : link.display;
    const options = work?.session.options ?? link.options;
    this.set({ text, options, display, work, recent, downloadSize, files: undefined, undo: [], redo: [] });
    if (work) this.writeAddress("replaceState");
    else if (downloadSize === 0 && draft === undefined) await this.label(text, display);
  }

  /** Goes to a stored session. */
  async reopen(id: number): Promise<void> {
    const work = await this.stored(storage.loadWork(id));
    if (!work) return;
    const { text, options } = work.session;
    history.pushState(
      { session: id },
      "",
      toFragment({ text, options, display: displayFor(work, this.state.display) }),
    );
    await this.arrive();
  }

  type(text: string): void {
    this.set({ text });
    this.stored(storage.saveDraft(this.state.work?.session.id, text));
  }

  show(change: Partial<Display>): void {
    this.set({ display: { ...this.state.display, ...change } });
    this.writeAddress("replaceState");
  }

  /** Starts a session. Until the source is read, and if it cannot be, the last one stays. */
  async label(source: Source, display?: Display): Promise<void> {
    const signal = this.begin();
    const typed = typeof source === "string";
    const { options, work: last } = this.state;
    this.set({ activity: "reading", files: typed ? undefined : source });
    try {
      const entries = await readSource(source, options);
      if (signal.aborted) return;
      const text = typed ? source : "";
      const title = shortened(
        typed ? source.trim().slice(0, 4 * TITLE_LENGTH) : source.map(({ name }) => name).join(", "),
        TITLE_LENGTH,
      );
      const work: Work = {
        session: { id: Date.now(), title, text, options, entries },
        pieces: [],
        corrections: new Map(),
      };
      if (source === this.state.text) this.stored(storage.saveDraft(last?.session.id, undefined));
      this.set({ text, work, display: display ?? displayFor(work, this.state.display), undo: [], redo: [] });
      this.writeAddress(last ? "pushState" : "replaceState");
      this.stored(storage.saveSession(work.session)).then(() => this.listRecent());
    } catch (error) {
      if (!signal.aborted) this.set({ activity: undefined, error: error as Error });
      return;
    }
    await this.resume();
  }

  /** Labels what is left of the session. */
  async resume(): Promise<void> {
    const signal = this.begin();
    const { session, pieces } = this.state.work as Work;
    const fresh: Piece[] = [];
    const showFresh = (): void => {
      const work = this.state.work as Work;
      if (fresh.length === 0) return;
      this.stored(storage.savePieces(session.id, work.pieces.length, fresh.slice()));
      this.set({ work: { ...work, pieces: [...work.pieces, ...fresh.splice(0)] } });
    };
    const timer = setInterval(showFresh, SHOWING_INTERVAL);
    signal.addEventListener("abort", () => {
      clearInterval(timer);
      showFresh();
    });
    try {
      this.set({ activity: "loading" });
      const manifest = await this.backend.open(signal, (loaded, total) => this.set({ download: { loaded, total } }));
      signal.throwIfAborted();
      this.set({ manifest, activity: "labelling", download: undefined, downloadSize: 0 });
      for (let cursor = cursorAfter(pieces); cursor.entry < session.entries.length; ) {
        const piece = await labelPiece(session, cursor, (request) => this.backend.trace(request, signal));
        signal.throwIfAborted();
        fresh.push(cursor.entry + cursor.offset === 0 ? { ...piece, roles: manifest.roles } : piece);
        cursor = piece.next;
      }
      this.stop();
    } catch (error) {
      if (signal.aborted) return;
      this.stop();
      this.set({ error: error as Error });
    }
  }

  /** Ends whatever is under way, and keeps what it has done. */
  stop(): void {
    this.task.abort();
    this.set({ activity: undefined, download: undefined });
  }

  /** Sets a sentence's frames; without any, it has the model's or the corpus's again. */
  correct(...edit: Edit): void {
    this.set({ undo: [...this.state.undo, this.apply(edit)], redo: [] });
  }

  /** Takes back the last correction, or the last taking back. */
  retrace(from: "undo" | "redo"): void {
    const [edit, to] = [this.state[from].at(-1), from === "undo" ? "redo" : "undo"] as const;
    if (edit) this.set({ [to]: [...this.state[to], this.apply(edit)], [from]: this.state[from].slice(0, -1) });
  }

  async forget(): Promise<void> {
    this.begin();
    await this.stored(storage.forgetAll());
    history.replaceState(null, "", location.pathname + location.search);
    this.set({ text: "", work: undefined, files: undefined, recent: [], undo: [], redo: [] });
  }

  /** Returns the edit that reverses this one. */
  private apply([row, frames]: Edit): Edit {
    const work = this.state.work as Work;
    const corrections = new Map(work.corrections);
    if (frames) corrections.set(row, frames);
    else corrections.delete(row);
    this.set({ work: { ...work, corrections } });
    this.stored(storage.saveCorrection(work.session.id, row, frames)).then(() => this.listRecent());
    return [row, work.corrections.get(row)];
  }

  private begin(): AbortSignal {
    this.stop();
    this.set({ error: undefined });
    this.task = new AbortController();
    return this.task.signal;
  }

  private writeAddress(how: "pushState" | "replaceState"): void {
    const { work, display } = this.state;
    if (!work) return;
    const { id, text, options } = work.session;
    history[how]({ session: id }, "", toFragment({ text, options, display }));
  }

  private async listRecent(): Promise<void> {
    this.set({ recent: (await this.stored(storage.listSessions())) ?? [] });
  }

  /** The page works on without storage, and says so. */
  private stored<Value>(step: Promise<Value>): Promise<Value | undefined> {
    return step.catch(() => void this.set({ unsaved: true }));
  }
}

/** The view stays, and the filter goes. A corpus opens whole and with its own labels, so that a download loses none. */
function displayFor({ session: { entries } }: Work, display: Display): Display {
  const labels = entries.some(hasOwnLabels) ? "corpus" : "model";
  const auxiliaries =
    (display.auxiliaries && display.labels !== "corpus") ||
    entries.some(({ format, annotated }) => annotated || isTableFormat(format));
  return { ...display, ...NO_FILTER, step: LAST_STEP, labels, auxiliaries };
}
