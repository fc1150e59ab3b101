import { type IDBPDatabase, type IDBPObjectStore, openDB } from "idb";
import { isSample } from "../samples.js";
import { type Correction, changeKey } from "./corrections.js";
import { fromRowCorrections, tabDrafts } from "./migration.js";
import { newId, type Piece, type Session, type Work } from "./session.js";

export interface Summary extends Pick<Session, "id" | "title" | "family"> {
  /** Set when only its text is kept. */
  readonly thinned?: true;
}

/** Typed text that is not labelled yet. */
export interface Draft {
  readonly id: number;
  readonly text: string;
}

/** All that is stored but the sessions' contents. The latest sessions and drafts come first. */
export interface Kept {
  readonly recent: readonly Summary[];
  readonly drafts: readonly Draft[];
  readonly corrections: readonly Correction[];
}

/** How many sessions without corrections keep the model's results. */
const WHOLE_SESSIONS = 12;

/**
 * Each step of work writes only itself, so tabs do not overwrite each other. The keys are `[id, "session"]`,
 * `[id, "piece", index]`, `["title", id]`, `["draft", id]` and `["correction", id, change]`. A second store would need
 * an upgrade of the database, which any open tab of an earlier release would block.
 */
const STORE = "records";

const UNDER_WAY = "draft under way";
/** Well within what a tab may store. */
const LONGEST_UNDER_WAY = 2_000_000;

type Store = IDBPObjectStore<unknown, [typeof STORE], typeof STORE, "readwrite">;

const under = (...prefix: IDBValidKey[]): IDBKeyRange => IDBKeyRange.bound(prefix, [...prefix, []]);
const keyOf = (correction: Correction): IDBValidKey => ["correction", correction.session, changeKey(correction)];

let database: Promise<IDBPDatabase> | undefined;

/** Does all of `steps` or none, with no other tab in between. */
async function transact<Value>(steps: (store: Store) => Promise<Value>): Promise<Value> {
  database ??= openDB(`rolecast ${location.pathname.replace(/index\.html$/, "")}`, undefined, {
    upgrade: (created) => created.createObjectStore(STORE),
  });
  const { store, done } = (await database).transaction(STORE, "readwrite");
  return (await Promise.all([steps(store), done]))[0];
}

/** Commits at once, so that a reload right after it loses nothing. */
function putAll(records: readonly (readonly [key: IDBValidKey, value: unknown])[]): Promise<unknown> {
  return transact((store) => {
    const writes = records.map(([key, value]) => store.put(value, key));
    store.transaction.commit();
    return Promise.all(writes);
  });
}

async function workIn(store: Store, id: number): Promise<Work | undefined> {
  const session: Session | undefined = await store.get([id, "session"]);
  const [pieces, keys] = await Promise.all([store.getAll(under(id, "piece")), store.getAllKeys(under(id, "piece"))]);
  // A write that failed leaves a gap, and labelling goes on from there.
  return session && { session, pieces: (pieces as Piece[]).filter((_, at) => (keys[at] as IDBValidKey[])[2] === at) };
}

export const loadWork = (id: number): Promise<Work | undefined> => transact((store) => workIn(store, id));

async function migrateSession(store: Store, id: number): Promise<void> {
  const old = await store.getAll(under(id, "correction"));
  const work = old.length > 0 && (await workIn(store, id));
  for (const [row, correction] of work ? fromRowCorrections(work, old) : []) {
    await Promise.all([store.put(correction, keyOf(correction)), store.delete([id, "correction", row])]);
  }
}

/** Brings over what an earlier release stored. One of its tabs may still be open, so this runs on every visit. */
export async function migrate(): Promise<void> {
  await transact(async (store) => {
    const summaries: Summary[] = await store.getAll(under("title"));
    await Promise.all(summaries.map(({ id }) => migrateSession(store, id)));
  });
  for (const [key, text] of tabDrafts()) {
    const draft = { id: newId(), text };
    await saveDraft(draft);
    if (key === `draft ${history.state?.session}`) history.replaceState({ ...history.state, draft: draft.id }, "");
    sessionStorage.removeItem(key);
  }
}

export function loadKept(): Promise<Kept> {
  return transact(async (store) => {
    const [recent, drafts, corrections] = await Promise.all(
      ["title", "draft", "correction"].map((kind) => store.getAll(under(kind))),
    );
    return { recent: recent.reverse(), drafts: drafts.reverse(), corrections };
  });
}

/** Stores the pieces from `first` on, or all of the work where it is new or another tab has since dropped it. */
export function saveWork({ session, pieces }: Work, first: number): Promise<unknown> {
  const { id, title, family } = session;
  return transact(async (store) => {
    const summary: Summary | undefined = await store.get(["title", id]);
    const isWhole = summary && !summary.thinned;
    return Promise.all([
      ...(isWhole ? [] : [store.put(session, [id, "session"]), store.put({ id, title, family }, ["title", id])]),
      ...pieces.map((piece, at) => (at >= first || !isWhole) && store.put(piece, [id, "piece", at])),
    ]);
  });
}

/** Drops what can be had again from older sessions without corrections: results, samples and copies of files. */
export function thin(): Promise<void> {
  return transact(async (store) => {
    const summaries: Summary[] = await store.getAll(under("title"));
    for (const summary of summaries.slice(0, -WHOLE_SESSIONS).filter(({ thinned }) => !thinned)) {
      const { id } = summary;
      if ((await store.count(under("correction", id))) + (await store.count(under(id, "correction"))) > 0) continue;
      const { text }: Session = await store.get([id, "session"]);
      if (text && !isSample(text))
        await Promise.all([store.delete(under(id, "piece")), store.put({ ...summary, thinned: true }, ["title", id])]);
      else await Promise.all([store.delete(under(id)), store.delete(["title", id])]);
    }
  });
}

export const saveCorrections = (corrections: readonly Correction[]): Promise<unknown> =>
  putAll(corrections.map((correction) => [keyOf(correction), correction]));

/** A reload drops a write that still waits its turn, so until it is done the tab's own storage holds the draft too. */
export async function saveDraft(draft: Draft): Promise<void> {
  const [stored, json] = [putAll([[["draft", draft.id], draft]]), JSON.stringify(draft)];
  if (json.length < LONGEST_UNDER_WAY) sessionStorage.setItem(UNDER_WAY, json);
  await stored;
  if (sessionStorage.getItem(UNDER_WAY) === json) sessionStorage.removeItem(UNDER_WAY);
}

/** Stores the draft that the last visit of this tab did not get to. */
export async function finishDraft(): Promise<void> {
  const json = sessionStorage.getItem(UNDER_WAY);
  if (json) await saveDraft(JSON.parse(json));
}

export const dropDraft = (id: number): Promise<void> => transact((store) => store.delete(["draft", id]));

export const forgetAll = (): Promise<void> => transact((store) => store.clear());
