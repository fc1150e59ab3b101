// Files from Hugging Face, kept in the cache that its own clients share.
import { constants, statSync } from "node:fs";
import { type FileHandle, open, readFile, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { RolecastError, throwIfAborted } from "../document/error.js";
import { hubCache } from "./cache-folders.js";
import { type DownloadOptions, downloadFile, type Transfer } from "./download.js";
import { fetchByProxy } from "./network.js";
import { HttpError } from "./retry.js";
import { makeFolder, writeError, writeWhole } from "./write-whole.js";

export interface HubFile {
  readonly model: string;
  /** A commit, as `resolveRevision` gives it. */
  readonly commit: string;
  readonly name: string;
  /** What is wrong with the content, if anything. Such content is neither taken from the cache nor put there. */
  faultOf(content: Uint8Array): string | undefined;
}

export const isCommit = (revision: string): boolean => /^[0-9a-f]{40}$/.test(revision);

const hubUrl = (): string => (process.env.HF_ENDPOINT || "https://huggingface.co").replace(/\/+$/, "");

function repositoryFolder(model: string): string {
  return join(hubCache(), `models--${model.replace(/[\\/]/g, "--")}`);
}

/** Where the cache keeps a commit's files. */
export function snapshotFolder(model: string, commit: string): string {
  return join(repositoryFolder(model), "snapshots", encodeURIComponent(commit));
}

/** Whether the cache has a file of this name and size. Its content is checked only when it is read. */
export function isCached({ model, commit, name }: Omit<HubFile, "faultOf">, bytes: number): boolean {
  return statSync(join(snapshotFolder(model, commit), name), { throwIfNoEntry: false })?.size === bytes;
}

function hubTransfer(options: DownloadOptions): Transfer {
  const { HF_TOKEN: token, HF_HUB_OFFLINE: offline = "" } = process.env;
  return {
    ...options,
    headers: token?.trim() ? { authorization: `Bearer ${token.trim()}` } : {},
    fetch: /^(?:1|on|yes|true)$/i.test(offline)
      ? () => Promise.reject(new Error("HF_HUB_OFFLINE is set"))
      : fetchByProxy,
  };
}

/** The commit of a branch or tag: the hub's, else the last that it gave. A mirror of files alone leaves it as it is. */
export async function resolveRevision(model: string, revision: string, signal?: AbortSignal): Promise<string> {
  if (isCommit(revision)) return revision;
  const ref = join(repositoryFolder(model), "refs", encodeURIComponent(revision));
  const url = `${hubUrl()}/api/models/${model}/revision/${encodeURIComponent(revision)}?expand=sha`;
  const sha = await downloadFile(url, hubTransfer({ signal }))
    .then((reply) => String(JSON.parse(new TextDecoder().decode(reply)).sha))
    .catch(() => "");
  throwIfAborted(signal);
  const last = (await readFile(ref, "utf8").catch(() => "")).trim();
  if (!isCommit(sha)) return isCommit(last) ? last : revision;
  if (sha !== last) await makeFolder(dirname(ref)).then(() => writeWhole(ref, sha));
  return sha;
}

/**
 * Downloads what `incomplete` lacks, and adds it there as it comes. Each chunk is written at its own place, so
 * processes that download the same file at once do not spoil it.
 */
async function resume(
  url: string,
  incomplete: string,
  kept: Uint8Array | undefined,
  options: DownloadOptions,
): Promise<Uint8Array> {
  let handle: FileHandle | undefined;
  async function keep(chunk: Uint8Array, position: number): Promise<void> {
    try {
      if (!handle) await makeFolder(dirname(incomplete));
      handle ??= await open(incomplete, constants.O_WRONLY | constants.O_CREAT);
      await handle.write(chunk, 0, chunk.length, position);
    } catch (cause) {
      throw writeError(cause, incomplete);
    }
  }
  return downloadFile(url, { ...hubTransfer(options), kept, keep }).finally(() => handle?.close());
}

/** A file's content, from the cache, or else downloaded into it. A download that fails is taken up by the next. */
export async function readHubFile(file: HubFile, options: DownloadOptions = {}): Promise<Uint8Array> {
  const { model, commit, name } = file;
  const path = join(snapshotFolder(model, commit), name);
  const cached = await readFile(path).catch(() => undefined);
  if (cached && !file.faultOf(cached)) return cached;

  const url = `${hubUrl()}/${model}/resolve/${encodeURIComponent(commit)}/${name}`;
  const incomplete = join(repositoryFolder(model), "blobs", `${encodeURIComponent(`${commit}-${name}`)}.incomplete`);
  // A branch may have moved since, so only a commit's file is resumed.
  const kept = isCommit(commit) ? await readFile(incomplete).catch(() => undefined) : undefined;
  const content = await resume(url, incomplete, kept, options).catch((error: Error) => {
    const hasAll = kept?.length && error.cause instanceof HttpError && error.cause.status === 416;
    return hasAll ? kept : Promise.reject(error);
  });
  const fault = file.faultOf(content);
  if (!fault) await makeFolder(dirname(path)).then(() => writeWhole(path, content));
  await rm(incomplete, { force: true });
  if (!fault) return content;
  if (kept?.length) return readHubFile(file, options);
  throw new RolecastError("download-failed", `the reply is not the file: ${fault}`, { file: url });
}
