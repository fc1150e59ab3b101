import type { Manifest } from "../../src/index.js";
import type { Backend } from "../backend/backend.js";
import { SAMPLES } from "../samples.js";
import type { Carried } from "./carry.js";
import { anchorKey, type Change, changeKey, familyOf, inForce } from "./corrections.js";
import { Keeper } from "./keeper.js";
import { labelRest } from "./labelling.js";
import { readSource, type Source } from "./read.js";
import { newId, type Work } from "./session.js";
import { DEFAULT_DISPLAY, DEFAULT_OPTIONS, type Display, fromFragment, type Options, toFragment } from "./settings.js";
import * as storage from "./storage.js";
import { descentOf, displayFor, optionsFor, titleOf, type Visit } from "./versions.js";

export interface State {
  /** What stands in the text box; absent until the page knows. */
  readonly text?: string;
  /** Where that text is stored, unless it is the session's own. */
  readonly draft?: number;
  readonly options: Options;
  readonly display: Display;
  readonly work?: Work;
  /** The files last opened, to read again with other options. */
  readonly files?: readonly File[];
  readonly activity?: "reading" | "loading" | "labelling";
  /** How much of the current document is labelled, from 0 to 1. */
  readonly part?: number;
  readonly download?: { readonly loaded: number; readonly total: number };
  /** The bytes that the first labelling will download. */
  readonly downloadSize: number;
  readonly manifest?: Manifest;
  /** A table's error has its `columns`. */
  readonly error?: Error & { readonly columns?: readonly string[] };
  /** What became of the corrections to sentences that were then edited. */
  readonly carried?: Carried;
  /** The changes that would take back each correction, or each taking back. */
  readonly undo: readonly (readonly Change[])[];
  readonly redo: readonly (readonly Change[])[];
}

const FRESH = { files: undefined, carried: undefined, undo: [], redo: [] } as const;

/** The page's state and all that changes it. Each session is an entry of the browser's history, and is stored. */
export class Workbench {
  state: State = { options: DEFAULT_OPTIONS, display: DEFAULT_DISPLAY, downloadSize: 0, ...FRESH };
  readonly keeper = new Keeper(
    () => this.onChange?.(),
    // A copy of this tab has typed over the draft that the two shared.
    ({ draft }) => draft !== undefined && draft === this.state.draft && this.type(this.state.text ?? "", newId()),
  );
  onChange?: () => void;
  private task = new AbortController();

  constructor(readonly backend: Backend) {}

  set(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
    this.onChange?.();
  }

  /** Shows what the address stands for: its own session and draft, else its link's text, else the latest session or a sample. */
  async arrive(): Promise<void> {
    const link = fromFragment(location.hash);
    const { work: last, draft: lastDraft } = this.state;
    if (last && history.state?.session === last.session.id && history.state.draft === lastDraft)
      return this.set({ display: link.display });
    const signal = this.begin();
    const [downloadSize] = await Promise.all([this.backend.downloadSize(), this.keeper.open()]);
    const { recent, drafts } = this.keeper.state;
    const visit: Visit = history.state ?? {};
    const draft = drafts.find(({ id }) => id === visit.draft);
    const id = visit.session ?? (link.text || draft ? undefined : recent[0]?.id);
    const work = id === undefined ? undefined : await this.keeper.attempt(storage.loadWork(id));
    if (signal.aborted) return;
    const text = draft?.text ?? work?.session.text ?? (link.text || Object.values(SAMPLES)[0]);
    const display = work && visit.session === undefined ? displayFor(work.session, link.display) : link.display;
    const options = { ...DEFAULT_OPTIONS, ...(work?.session.options ?? link.options) };
    this.set({ text, draft: draft?.id, options, display, work, downloadSize, ...FRESH });
    this.writeAddress("replaceState");
    if (downloadSize > 0) return;
    if (work?.pieces.length === 0) await this.resume();
    else if (!work && !draft) await this.label(text);
  }

  /** Goes to a stored session, or puts a stored draft in the text box. */
  async reopen(visit: Visit): Promise<void> {
    const work = visit.session === undefined ? undefined : await this.keeper.attempt(storage.loadWork(visit.session));
    const { display } = this.state;
    const fragment = work && toFragment({ ...work.session, display: displayFor(work.session, display) });
    history.pushState({ session: this.state.work?.session.id, ...visit }, "", fragment);
    await this.arrive();
  }

  /** Whatever is typed is stored at once, and stays until it is labelled or discarded. */
  type(text: string, id = this.state.draft ?? newId()): void {
    const draft = text.trim() === "" || text === this.state.work?.session.text ? undefined : id;
    const isNew = draft !== this.state.draft;
    this.set({ text, draft });
    if (isNew) this.writeAddress("replaceState");
    this.keeper.write(draft === undefined ? storage.dropDraft(id) : storage.saveDraft({ id, text }), { draft: id });
  }

  discard(draft: number): void {
    this.keeper.write(storage.dropDraft(draft), { draft });
  }

  /** With `pushState`, Back returns to what was shown before. */
  show(change: Partial<Display>, how: "pushState" | "replaceState" = "replaceState"): void {
    this.set({ display: { ...this.state.display, ...change } });
    this.writeAddress(how);
  }

  /** Starts a session. Until the source is read, and if it cannot be, the last one stays. */
  async label(source: Source): Promise<void> {
    const signal = this.begin();
    const text = typeof source === "string" ? source : "";
    const files = typeof source === "string" ? undefined : source;
    this.set({ activity: "reading", files });
    try {
      const { work: last, options } = this.state;
      const descent = descentOf(source, last?.session, this.keeper.state.recent);
      const read = await readSource(source, optionsFor(options, last?.session, descent.parent));
      if (signal.aborted) return;
      const { draft, text: typed, display } = this.state;
      const work: Work = { session: { id: newId(), title: titleOf(source), text, ...read, ...descent }, pieces: [] };
      const isLinked = !last && source === fromFragment(location.hash).text;
      const shown = isLinked ? display : displayFor(work.session, display);
      this.set({ ...FRESH, text, draft: undefined, work, options: read.options, display: shown, files });
      this.writeAddress(last || (draft !== undefined && typed !== text) ? "pushState" : "replaceState");
      this.keeper.write(storage.saveWork(work, 0).then(storage.thin)).then((isStored) => {
        if (isStored && draft !== undefined && typed === text) this.discard(draft);
      });
    } catch (error) {
      if (!signal.aborted) this.set({ activity: undefined, error: error as Error });
      return;
    }
    await this.resume();
  }

  /** Labels what is left of the session. */
  async resume(): Promise<void> {
    const signal = this.begin();
    try {
      this.set({ activity: "loading" });
      const manifest = await this.backend.open(signal, (loaded, total) => this.set({ download: { loaded, total } }));
      signal.throwIfAborted();
      this.set({ manifest, activity: "labelling", download: undefined, downloadSize: 0 });
      await labelRest(this.state.work as Work, this.backend, manifest, signal, {
        onProgress: (part) => part !== (this.state.part ?? 0) && this.set({ part }),
        onPieces: (work, first) => {
          this.set({ work });
          if (first !== undefined) this.keeper.attempt(storage.saveWork(work, first));
        },
      });
      await this.carryOver(signal);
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
    this.set({ activity: undefined, download: undefined, part: undefined });
  }

  correct(changes: readonly Change[]): void {
    if (changes.length > 0) this.set({ undo: [...this.state.undo, this.apply(changes)], redo: [] });
  }

  /** Takes back the last correction, or the last taking back. */
  retrace(from: "undo" | "redo"): void {
    const [changes, to] = [this.state[from].at(-1), from === "undo" ? "redo" : "undo"] as const;
    if (changes) this.set({ [to]: [...this.state[to], this.apply(changes)], [from]: this.state[from].slice(0, -1) });
  }

  async forget(): Promise<void> {
    this.begin();
    await this.keeper.forget();
    history.replaceState(null, "", location.pathname + location.search);
    this.set({ text: "", draft: undefined, work: undefined, ...FRESH });
  }

  private async carryOver(signal: AbortSignal): Promise<void> {
    const work = this.state.work as Work;
    const { parent } = work.session;
    if (parent === undefined || this.keeper.state.corrections.length === 0) return;
    const [{ carry }, earlier] = await Promise.all([
      import("./carry.js"),
      this.keeper.attempt(storage.loadWork(parent)),
    ]);
    signal.throwIfAborted();
    const carried = earlier && carry(this.keeper.state.corrections, earlier, work);
    this.correct(carried?.changes ?? []);
    this.set({ carried });
  }

  /** Returns the changes that reverse these. */
  private apply(changes: readonly Change[]): Change[] {
    const { session, pieces } = this.state.work as Work;
    const { corrections } = this.keeper.state;
    const before = inForce(corrections, session);
    const time = Math.max(newId(), corrections.at(-1)?.time ?? 0) + 1;
    const origin = { session: session.id, family: familyOf(session) };
    this.keeper.correct(changes.map((change, at) => ({ ...change, ...origin, time: time + at })));
    const stored = pieces.filter(({ preview }) => !preview);
    this.keeper.write(storage.saveWork({ session, pieces: stored }, stored.length));
    const earlier = (change: Change): Change | undefined =>
      before.get(anchorKey(change))?.find((own) => changeKey(own) === changeKey(change));
    return changes.map((change) => earlier(change) ?? { ...change, value: undefined });
  }

  private begin(): AbortSignal {
    this.stop();
    this.set({ error: undefined });
    this.task = new AbortController();
    return this.task.signal;
  }

  /** Until a session starts, the address stays the link that was opened. */
  private writeAddress(how: "pushState" | "replaceState"): void {
    const { work, draft, display } = this.state;
    const visit: Visit = { session: work?.session.id, draft };
    history[how](visit, "", work && toFragment({ ...work.session, display }));
  }
}
