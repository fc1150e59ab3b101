import { createWriteStream, rmSync } from "node:fs";
import { open, realpath, rename, stat } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { RolecastError } from "../document/error.js";

type Chunks = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: "its folder does not exist",
  EISDIR: "it is a folder",
  EACCES: "no permission",
  ENOSPC: "the disk is full",
};

export function writeError(cause: unknown, file: string): unknown {
  const { code = "", syscall, message } = cause as NodeJS.ErrnoException;
  return syscall
    ? new RolecastError("file-error", `cannot write it: ${REASONS[code] ?? message}`, { file, cause })
    : cause;
}

async function replace(target: string, chunks: Chunks, mode?: number): Promise<void> {
  const partial = `${target}.${process.pid}.partial`;
  const handle = await open(partial, "w", mode);
  const discard = (): void => rmSync(partial, { force: true });
  process.once("exit", discard);
  try {
    await pipeline(chunks, handle.createWriteStream({ flush: true }));
    await rename(partial, target);
  } finally {
    process.off("exit", discard);
    discard();
  }
}

/** Streams into a file that appears only once it is whole. After a failure, what was there before still is. */
export async function writeWhole(file: string, chunks: Chunks): Promise<void> {
  try {
    const present = await stat(file).catch(() => undefined);
    // A device or a pipe cannot be replaced.
    if (present && !present.isFile()) await pipeline(chunks, createWriteStream(file));
    else await replace(present ? await realpath(file) : file, chunks, present?.mode);
  } catch (cause) {
    throw writeError(cause, file);
  }
}
