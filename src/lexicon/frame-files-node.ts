import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { list } from "tar";
import { RolecastError } from "../document/error.js";
import type { RolesetEntry } from "../document/rolesets.js";
import { fileError } from "../io/bytes.js";
import { parseFrameFile } from "./frame-files.js";

type FrameFile = readonly [path: string, xml: string];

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
  const holder = names.includes("frames") ? "frames" : names.find((name) => /\.(?:tar\.gz|tgz)$/.test(name));
  if (holder && !names.some(isFrameFile)) return readFiles(join(path, holder));
  const files: FrameFile[] = [];
  for (const name of names.filter(isFrameFile)) files.push(...(await readFiles(join(path, name))));
  return files;
}

/** Reads PropBank's frame files from a folder of XML files, a `.tar.gz`, or a folder that holds either. */
export async function readFrameFiles(path: string): Promise<RolesetEntry[]> {
  const files = await readFiles(path).catch((cause) => {
    throw fileError(cause, path);
  });
  const rolesets = files.sort(([a], [b]) => (a < b ? -1 : 1)).flatMap(([file, xml]) => parseFrameFile(xml, file));
  if (rolesets.length > 0) return [...new Map(rolesets.map((roleset) => [roleset.id, roleset])).values()];
  const message = "found no frame files here; expected PropBank's XML files, or a .tar.gz of them";
  throw new RolecastError("file-error", message, { file: path });
}
