import type { Frame } from "../../src/document/document.js";
import type { Piece, Session, Work } from "./session.js";

export interface Summary {
  readonly id: number;
  readonly title: string;
  readonly corrected: number;
}

/** Older sessions are dropped, unless they hold corrections. */
const KEPT_SESSIONS = 12;
/** Keys are `[id, kind, index]` and `["title", id]`, so that a step of work writes only itself. */
const STORE = "records";

const under = (...prefix: IDBValidKey[]): IDBKeyRange => IDBKeyRange.bound(prefix, [...prefix, []]);

function result<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

let database: Promise<IDBDatabase> | undefined;

async function openStore(mode: IDBTransactionMode): Promise<IDBObjectStore> {
  if (!database) {
    const request = indexedDB.open(`rolecast ${location.pathname.replace(/index\.html$/, "")}`);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    database = result(request);
  }
  return (await database).transaction(STORE, mode).objectStore(STORE);
}

async function write(change: (store: IDBObjectStore) => void): Promise<void> {
  const store = await openStore("readwrite");
  change(store);
  store.transaction.commit();
  return new Promise((resolve, reject) => {
    store.transaction.oncomplete = () => resolve();
    store.transaction.onabort = () => reject(store.transaction.error);
  });
}

/** The latest first. */
export async function listSessions(): Promise<Summary[]> {
  const store = await openStore("readonly");
  const titles: Omit<Summary, "corrected">[] = await result(store.getAll(under("title")));
  const counted = titles.map(async (own) => ({
    ...own,
    corrected: await result(store.count(under(own.id, "correction"))),
  }));
  return (await Promise.all(counted)).reverse();
}

export async function saveSession(session: Session): Promise<void> {
  const { id, title } = session;
  await write((store) => {
    store.put(session, [id, "session"]);
    store.put({ id, title }, ["title", id]);
  });
  const old = (await listSessions()).slice(KEPT_SESSIONS).filter(({ corrected }) => corrected === 0);
  await write((store) => {
    for (const own of old) {
      store.delete(under(own.id));
      store.delete(["title", own.id]);
    }
  });
}

export function savePieces(id: number, first: number, pieces: readonly Piece[]): Promise<void> {
  return write((store) => {
    for (const [at, piece] of pieces.entries()) store.put(piece, [id, "piece", first + at]);
  });
}

export function saveCorrection(id: number, row: number, frames: readonly Frame[] | undefined): Promise<void> {
  const key = [id, "correction", row];
  return write((store) => (frames ? store.put([row, frames], key) : store.delete(key)));
}

export async function loadWork(id: number): Promise<Work | undefined> {
  const store = await openStore("readonly");
  const [session, pieces, keys, corrections] = await Promise.all([
    result<Session | undefined>(store.get([id, "session"])),
    result<Piece[]>(store.getAll(under(id, "piece"))),
    result(store.getAllKeys(under(id, "piece"))),
    result<[number, Frame[]][]>(store.getAll(under(id, "correction"))),
  ]);
  // A write that failed leaves a gap, and labelling goes on from there.
  const unbroken = pieces.filter((_, at) => (keys[at] as IDBValidKey[])[2] === at);
  return session && { session, pieces: unbroken, corrections: new Map(corrections) };
}

export function forgetAll(): Promise<void> {
  sessionStorage.clear();
  return write((store) => store.clear());
}

/** A draft is what stands in the text box and is not labelled yet. It belongs to this tab. */
export async function saveDraft(id: number | undefined, text: string | undefined): Promise<void> {
  if (text === undefined) sessionStorage.removeItem(`draft ${id}`);
  else sessionStorage.setItem(`draft ${id}`, text);
}

export async function loadDraft(id: number | undefined): Promise<string | undefined> {
  return sessionStorage.getItem(`draft ${id}`) ?? undefined;
}
