import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { list } from "tar";
import { RolecastError } from "../document/error.js";
import type { RolesetEntry } from "../document/rolesets.js";
import { fileError } from "../io/bytes.js";
import { parseFrameFile } from "./frame-files.js";

export type FrameFile = readonly [path: string, xml: string];

/** Archives made on macOS hold a `._` file of attributes beside each file. */
const isFrameFile = (path: string): boolean => /(?:^|\/)[^./][^/]*\.xml$/i.test(path);

async function readArchive(file: string): Promise<FrameFile[]> {
  const files: FrameFile[] = [];
  await list({
    file,
    strict: true,
    filter: isFrameFile,
    onReadEntry(entry) {
      const chunks: Buffer[] = [];
      entry.on("data", (chunk) => chunks.push(chunk));
      entry.on("end", () => files.push([`${file}/${entry.path}`, Buffer.concat(chunks).toString()]));
    },
  });
  return files;
}

async function readFiles(path: string): Promise<FrameFile[]> {
  if (!(await stat(path)).isDirectory()) {
    return isFrameFile(path) ? [[path, await readFile(path, "utf8")]] : readArchive(path);
  }
  const names = (await readdir(path)).sort();
  // A clone of the frame files has a few of them at its root, beside the folder of all the others.
  const inside = names.filter((name) => name === "frames" || isFrameFile(name));
  const archives = names.filter((name) => /\.(?:tar\.gz|tgz)$/.test(name)).slice(0, 1);
  const files: FrameFile[] = [];
  for (const name of inside.length > 0 ? inside : archives) files.push(...(await readFiles(join(path, name))));
  return files;
}

/** The path and XML of each frame file, in the order of the paths. It reads what `readFrameFiles` does. */
export async function readFrameXml(path: string): Promise<FrameFile[]> {
  const files = await readFiles(path).catch((cause) => {
    throw fileError(cause, path);
  });
  return files.sort(([a], [b]) => (a < b ? -1 : 1));
}

/** Reads PropBank's frame files from a folder of XML files, a `.tar.gz`, or a folder that holds either. */
export async function readFrameFiles(path: string): Promise<RolesetEntry[]> {
  const rolesets = (await readFrameXml(path)).flatMap(([file, xml]) => parseFrameFile(xml, file));
  if (rolesets.length > 0) return [...new Map(rolesets.map((roleset) => [roleset.id, roleset])).values()];
  const message = "found no frame files here; expected PropBank's XML files, or a .tar.gz of them";
  throw new RolecastError("file-error", message, { file: path });
}
