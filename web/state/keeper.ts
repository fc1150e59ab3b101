import { type Correction, changeKey } from "./corrections.js";
import * as storage from "./storage.js";

/** What a tab tells the others once it has written: which draft it changed, if it changed one. */
export interface News {
  readonly draft?: number;
}

export interface KeeperState extends storage.Kept {
  /** Whether the browser has refused to store something. */
  readonly unsaved?: boolean;
}

/** What is stored, as all tabs have left it. The page works on without storage, and says so. */
export class Keeper {
  state: KeeperState = { recent: [], drafts: [], corrections: [] };
  private readonly channel = new BroadcastChannel("rolecast");
  /** Corrections count from the moment that they are made, and go on counting if they cannot be stored. */
  private readonly unstored = new Set<Correction>();
  private persistence?: Promise<boolean>;
  private stored: readonly Correction[] = [];

  constructor(
    private readonly onChange: () => void,
    onNews: (news: News) => void,
  ) {
    this.channel.onmessage = ({ data }: MessageEvent<News>) => {
      onNews(data);
      this.reload();
    };
  }

  async open(): Promise<void> {
    await this.attempt(storage.migrate().then(storage.finishDraft));
    await this.reload();
  }

  /** Waits for a write, then brings this tab and the others up to date. Tells whether it was stored. */
  async write(step: Promise<unknown>, news: News = {}): Promise<boolean> {
    if (!(await this.attempt(step.then(() => true)))) return false;
    this.channel.postMessage(news);
    await this.reload();
    return true;
  }

  async correct(corrections: readonly Correction[]): Promise<void> {
    for (const correction of corrections) this.unstored.add(correction);
    this.update({});
    // Otherwise a browser that is short of space may clear the site's storage unasked.
    this.persistence ??= navigator.storage?.persist();
    // Whatever an earlier write failed to store is tried again.
    const written = [...this.unstored];
    if (await this.write(storage.saveCorrections(written))) for (const own of written) this.unstored.delete(own);
  }

  async forget(): Promise<void> {
    this.unstored.clear();
    this.stored = [];
    this.update({});
    await this.write(storage.forgetAll());
  }

  attempt<Value>(step: Promise<Value>): Promise<Value | undefined> {
    return step.catch(() => void this.update({ unsaved: true }));
  }

  private async reload(): Promise<void> {
    const kept = await this.attempt(storage.loadKept());
    if (!kept) return;
    this.stored = kept.corrections;
    this.update(kept);
  }

  /** The list of corrections stays the same object while it has the same content, since much is derived from it. */
  private update(change: Partial<KeeperState>): void {
    const all = new Map([...this.stored, ...this.unstored].map((own) => [`${own.session} ${changeKey(own)}`, own]));
    const [before, after] = [this.state.corrections, [...all.values()].sort((a, b) => a.time - b.time)];
    const isSame = before.length === after.length && before.every(({ time }, at) => time === after[at].time);
    this.state = { ...this.state, ...change, corrections: isSame ? before : after };
    this.onChange();
  }
}
