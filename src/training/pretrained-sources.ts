import { existsSync } from "node:fs";
import { mkdir, readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { RolecastError } from "../document/error.js";
import { fileError, readBytes } from "../io/bytes.js";
import { downloadFile } from "../io/download.js";
import { writeAtomically } from "../model/folder.js";
import {
  convertPretrained,
  PRETRAINED_FILES,
  type PretrainedEncoder,
  type PretrainedFiles,
} from "../neural/encoders/pretrained.js";
import type { WordVectors } from "./neural/starting-model.js";

/** The path of a hub file in the cache, which is filled on first use. */
async function download(model: string, name: string): Promise<string> {
  const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "rolecast");
  const path = join(cache, encodeURIComponent(model), name);
  if (existsSync(path)) return path;
  const hub = process.env.HF_ENDPOINT ?? "https://huggingface.co";
  const content = await downloadFile(`${hub}/${model}/resolve/main/${name}`, {}).catch((cause: Error) => {
    const message = `${model} is no folder, and its ${name} cannot be had from Hugging Face: ${cause.message}`;
    throw new RolecastError("download-failed", message, { cause });
  });
  await mkdir(dirname(path), { recursive: true });
  await writeAtomically(path, content);
  return path;
}

/** A BERT-family model from a folder, or by its Hugging Face name. */
export async function readEncoder(model: string, layers?: number): Promise<PretrainedEncoder> {
  const files: Record<string, Uint8Array> = {};
  for (const name of PRETRAINED_FILES) {
    const path = existsSync(model) ? join(model, name) : await download(model, name);
    files[name] = await readFile(path).catch((cause) => Promise.reject(fileError(cause, path)));
  }
  return convertPretrained(model, files as PretrainedFiles, layers);
}

/** From a fastText `.vec` file: the vectors of the `wanted` words and of the first `extra`, scaled to a mean square of 1/4. */
export async function readVectors(file: string, wanted: ReadonlySet<string>, extra: number): Promise<WordVectors> {
  const rows = new Map<string, Float32Array>();
  let [line, size, listed] = [0, 0, 0];
  for await (const text of createInterface({
    input: Readable.from(readBytes(file, file)),
    crlfDelay: Number.POSITIVE_INFINITY,
  })) {
    line++;
    const row = line === 1 ? text.replace(/^\uFEFF/, "") : text;
    if (row.trim() === "" || (line === 1 && /^\d+\s\d+\s*$/.test(row))) continue;
    const word = row.split(/[ \t]/, 1)[0];
    if ((listed++ >= extra && !wanted.has(word)) || rows.has(word)) continue;
    const values = Float32Array.from(
      row
        .slice(word.length)
        .trim()
        .split(/[ \t]+/),
      Number,
    );
    size ||= values.length;
    if (values.length !== size || size < 2 || !values.every(Number.isFinite)) {
      throw new RolecastError(
        "invalid-input",
        `expected a word and ${size < 2 ? "its" : size} numbers, with spaces between them`,
        { file, line },
      );
    }
    rows.set(word, values);
  }
  if (rows.size === 0)
    throw new RolecastError("invalid-input", "the file has no vector for any word of the corpus", { file });
  const values = new Float32Array(rows.size * size);
  for (const [index, row] of [...rows.values()].entries()) values.set(row, index * size);
  const scale = 0.5 / Math.sqrt(values.reduce((sum, value) => sum + value * value, 1e-12) / values.length);
  return { words: [...rows.keys()], size, values: values.map((value) => value * scale) };
}
