// Files from Hugging Face, kept in the cache that its own clients share.
import { statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import * as hub from "@huggingface/hub";
import { RolecastError, throwIfAborted } from "../document/error.js";
import { type DownloadOptions, downloadFile, HttpError } from "./download.js";
import { patientFetch } from "./network.js";
import { makeFolder, writeWhole } from "./write-whole.js";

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
  return join(hub.getHFHubCachePath(), hub.getRepoFolderName({ name: model, type: "model" }));
}

/** Where the cache keeps a commit's files. */
export function snapshotFolder(model: string, commit: string): string {
  return join(repositoryFolder(model), "snapshots", encodeURIComponent(commit));
}

/** Whether the cache has a file of this name and size. Its content is checked only when it is read. */
export function isCached({ model, commit, name }: Omit<HubFile, "faultOf">, bytes: number): boolean {
  return statSync(join(snapshotFolder(model, commit), name), { throwIfNoEntry: false })?.size === bytes;
}

/** The client asks for a file's first byte to learn its size and ETag, which mirrors leave out. Nothing here needs the ETag. */
async function withSizeAndTag(probe: Response): Promise<Response> {
  await probe.body?.cancel();
  const size = probe.headers.get("content-range") ?? `bytes 0-0/${probe.headers.get("content-length") ?? 0}`;
  return new Response(null, { headers: { "content-range": size, etag: "none" } });
}

function clientOptions(signal?: AbortSignal): { hubUrl: string; fetch: typeof fetch } {
  const { HF_TOKEN: token, HF_HUB_OFFLINE: offline = "" } = process.env;
  return {
    hubUrl: hubUrl(),
    async fetch(url, request) {
      if (/^(?:1|on|yes|true)$/i.test(offline)) throw new Error("HF_HUB_OFFLINE is set");
      const headers = new Headers(request?.headers);
      // Without the client's offer to speak Xet, files come over plain HTTP, and so through proxies and mirrors.
      headers.delete("accept");
      if (token) headers.set("authorization", `Bearer ${token}`);
      const response = await patientFetch(String(url), { headers: Object.fromEntries(headers), signal });
      if (response.ok) return headers.has("range") ? withSizeAndTag(response) : response;
      await response.body?.cancel();
      throw new HttpError(response);
    },
  };
}

/** The commit of a branch or tag: the hub's, else the last that it gave. A mirror of files alone leaves it as it is. */
export async function resolveRevision(model: string, revision: string, signal?: AbortSignal): Promise<string> {
  if (isCommit(revision)) return revision;
  const ref = join(repositoryFolder(model), "refs", encodeURIComponent(revision));
  const asked = hub.modelInfo({ name: model, revision, additionalFields: ["sha"], ...clientOptions(signal) });
  const { sha = "" } = await asked.catch(() => ({ sha: "" }));
  throwIfAborted(signal);
  const last = (await readFile(ref, "utf8").catch(() => "")).trim();
  if (!isCommit(sha)) return isCommit(last) ? last : revision;
  if (sha !== last) await makeFolder(dirname(ref)).then(() => writeWhole(ref, sha));
  return sha;
}

/** A file's content, from the cache, or else downloaded into it. */
export async function readHubFile(file: HubFile, options: DownloadOptions = {}): Promise<Uint8Array> {
  const { model, commit, name } = file;
  const path = join(snapshotFolder(model, commit), name);
  const cached = await readFile(path).catch(() => undefined);
  if (cached && !file.faultOf(cached)) return cached;

  const url = `${hubUrl()}/${model}/resolve/${commit}/${name}`;
  const content = await downloadFile(url, {
    ...options,
    async fetch() {
      const asked = { repo: model, path: name, revision: commit, ...clientOptions(options.signal) };
      const blob = (await hub.downloadFile(asked)) as Blob;
      return new Response(blob.stream(), { headers: { "content-length": String(blob.size) } });
    },
  });
  const fault = file.faultOf(content);
  if (fault) throw new RolecastError("download-failed", `the reply is not the file: ${fault}`, { file: url });
  await makeFolder(dirname(path));
  await writeWhole(path, content);
  return content;
}
