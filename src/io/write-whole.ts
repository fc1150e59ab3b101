import { createWriteStream, rmSync } from "node:fs";
import { mkdir, open, realpath, rename, stat } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { RolecastError } from "../document/error.js";

type Chunks = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: "its folder does not exist",
  EISDIR: "it is a folder",
  EACCES: "no permission",
  EROFS: "the file system is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "it is over the limit on a file's size",
};

export function writeError(cause: unknown, file: string): unknown {
  const { code = "", syscall, message } = cause as NodeJS.ErrnoException;
  return syscall
    ? new RolecastError("file-error", `cannot write it: ${REASONS[code] ?? message}`, { file, cause })
    : cause;
}

export async function makeFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true }).catch((cause: NodeJS.ErrnoException) => {
    const reason = cause.code === "ENOENT" ? undefined : REASONS[cause.code ?? ""];
    throw new RolecastError("file-error", `cannot make the folder: ${reason ?? cause.message}`, {
      file: folder,
      cause,
    });
  });
}

/** Tells apart this process's writes to one file. */
let writes = 0;

/** Whether a file is what a killed process left of a write. */
export const isPartial = (name: string): boolean => name.endsWith(".partial");

async function replace(target: string, chunks: Chunks, mode?: number): Promise<void> {
  const partial = `${target}.${process.pid}-${writes++}.partial`;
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

/** Writes or streams into a file that appears only once it is whole. After a failure, what was there before still is. */
export async function writeWhole(file: string, content: string | Uint8Array | Chunks): Promise<void> {
  const chunks = typeof content === "string" || content instanceof Uint8Array ? [content] : content;
  try {
    const present = await stat(file).catch(() => undefined);
    // A device or a pipe cannot be replaced.
    if (present && !present.isFile()) await pipeline(chunks, createWriteStream(file));
    else await replace(present ? await realpath(file) : file, chunks, present?.mode);
  } catch (cause) {
    throw writeError(cause, file);
  }
}
