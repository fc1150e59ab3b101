import { RolecastError } from "../document/error.js";
import { MANIFEST_FILE, type Manifest, parseManifest } from "./manifest.js";

/** Where a model's files come from: a folder or a URL. */
export interface ModelSource {
  /** The folder or URL, for messages. */
  readonly location: string;
  /** `bytes` is the size that the manifest promises, for progress reports. */
  read(name: string, bytes?: number): Promise<Uint8Array>;
  /** A hash that is quicker than the web's, which copies the bytes first. */
  sha256?(bytes: Uint8Array): string;
}

/** A model whose files all match its manifest. */
export interface ModelFiles {
  readonly manifest: Manifest;
  readonly files: ReadonlyMap<string, Uint8Array>;
}

export async function sha256(bytes: Uint8Array): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", bytes as Uint8Array<ArrayBuffer>);
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The size of a model, or of its base encoder. */
export function bytesOf({ files }: Pick<Manifest, "files">): number {
  return Object.values(files).reduce((sum, { bytes }) => sum + bytes, 0);
}

export async function readManifest(source: ModelSource): Promise<Manifest> {
  return parseManifest(await source.read(MANIFEST_FILE), `${source.location}/${MANIFEST_FILE}`);
}

/** Reads a model and checks the size and hash of each file. `known` is its manifest, if that has been read. */
export async function openModel(source: ModelSource, known?: Manifest): Promise<ModelFiles> {
  const manifest = known ?? (await readManifest(source));
  const files = await Promise.all(
    Object.entries(manifest.files).map(async ([name, expected]): Promise<[string, Uint8Array]> => {
      const bytes = await source.read(name, expected.bytes);
      const place = { file: `${source.location}/${name}` };
      if (bytes.length < expected.bytes) {
        const message = `the file is cut off: it has ${bytes.length} of ${expected.bytes} bytes`;
        throw new RolecastError("model-damaged", message, place);
      }
      if ((source.sha256?.(bytes) ?? (await sha256(bytes))) !== expected.sha256) {
        throw new RolecastError("model-damaged", "wrong hash: the file is not the one that the manifest lists", place);
      }
      return [name, bytes];
    }),
  );
  return { manifest, files: new Map(files) };
}

export function modelFile(model: Pick<ModelFiles, "files">, name: string): Uint8Array {
  const bytes = model.files.get(name);
  if (!bytes) throw new RolecastError("model-damaged", `the manifest lists no ${name}`);
  return bytes;
}

export function jsonBytes(value: unknown): Uint8Array {
  return new TextEncoder().encode(JSON.stringify(value));
}
