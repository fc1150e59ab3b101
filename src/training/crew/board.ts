/** Processes share no memory, and a pipe serialises and copies what a cached file only copies. */
import { closeSync, openSync, readSync, writeSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileError } from "../../io/bytes.js";
import type { Board } from "../../optimize/descent-member.js";

/** A board's files last while `open` runs. Those that are open by then go on, nameless, so even a killed run leaves none. */
export async function withBoardFiles<Result>(
  members: number,
  open: (files: string[]) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), "rolecast-")).catch((cause) =>
    Promise.reject(fileError(cause, tmpdir())),
  );
  try {
    // A file for each, since writers to one would wait for each other.
    const files = Array.from({ length: members }, (_, member) => join(folder, String(member)));
    await Promise.all(files.map((file) => writeFile(file, "")));
    return await open(files);
  } finally {
    await rm(folder, { recursive: true });
  }
}

export class FileBoard implements Board {
  readonly members: number;
  private readonly handles: readonly number[];

  constructor(
    files: readonly string[],
    readonly member: number,
  ) {
    this.members = files.length;
    this.handles = files.map((file) => openSync(file, "r+"));
  }

  write(values: Float32Array, offset: number): void {
    try {
      for (let done = 0; done < values.byteLength; )
        done += writeSync(this.handles[this.member], values, done, values.byteLength - done, 4 * offset + done);
    } catch (cause) {
      throw fileError(cause, tmpdir());
    }
  }

  read(member: number, into: Float32Array, offset: number): void {
    readSync(this.handles[member], into, 0, into.byteLength, 4 * offset);
  }

  close(): void {
    for (const handle of this.handles) closeSync(handle);
  }
}
