import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { RolecastError } from "../document/error.js";
import { OVERLONG, splitLines } from "../formats/lines.js";
import { fileError, readBytes } from "../io/bytes.js";
import { sha256 } from "../io/hash.js";
import { decodeSafetensors } from "../model/safetensors.js";
import {
  convertPretrained,
  PRETRAINED_FILES,
  type PretrainedEncoder,
  type PretrainedFiles,
} from "../neural/encoders/pretrained.js";
import type { WordVectors } from "./neural/starting-model.js";

export interface FoundEncoder extends PretrainedEncoder {
  /** For an encoder from Hugging Face: what an adapter's manifest needs to find the same files again. */
  readonly base?: {
    readonly model: string;
    readonly commit: string;
    readonly files: Record<string, { bytes: number; sha256: string }>;
  };
}

/** Far more than a word and its numbers. */
const VECTOR_LINE_LENGTH = 1_000_000;

/** No hash is known beforehand, so a file is held to its format. That catches an error page and a cut-off reply. */
function formatFault(name: string, content: Uint8Array): string | undefined {
  try {
    if (name.endsWith(".safetensors")) decodeSafetensors(content, name);
    else {
      const { model_type, model } = JSON.parse(new TextDecoder().decode(content));
      if (!model_type && !model) return "it describes no model";
    }
    return undefined;
  } catch (cause) {
    return (cause as Error).message;
  }
}

async function readHubEncoder(model: string, layers: number | undefined, revision: string): Promise<FoundEncoder> {
  const { isCommit, readHubFile, resolveRevision } = await import("../io/hub.js");
  const commit = await resolveRevision(model, revision);
  const files: Record<string, Uint8Array> = {};
  for (const name of PRETRAINED_FILES) {
    const file = { model, commit, name, faultOf: (content: Uint8Array) => formatFault(name, content) };
    files[name] = await readHubFile(file).catch((cause: RolecastError) => {
      if (cause.code !== "download-failed") throw cause;
      const message = `${model} is no folder, and its ${name} cannot be had from Hugging Face: ${cause.message}`;
      throw new RolecastError("download-failed", message, { cause });
    });
  }
  const encoder = convertPretrained(model, files as PretrainedFiles, layers);
  if (!isCommit(commit)) return encoder;
  const listed = Object.entries(files).map(([name, bytes]) => [name, { bytes: bytes.length, sha256: sha256(bytes) }]);
  return { ...encoder, base: { model, commit, files: Object.fromEntries(listed) } };
}

/** A BERT-family model from a folder, or by its Hugging Face name at a commit, tag or branch. */
export async function readEncoder(model: string, layers?: number, revision: string = "main"): Promise<FoundEncoder> {
  if (!existsSync(model)) return readHubEncoder(model, layers, revision);
  const files: Record<string, Uint8Array> = {};
  for (const name of PRETRAINED_FILES) {
    const path = join(model, name);
    files[name] = await readFile(path).catch((cause) => Promise.reject(fileError(cause, path)));
  }
  return convertPretrained(model, files as PretrainedFiles, layers);
}

/** The model card of an encoder that has been read, or nothing where it has none. */
export async function readEncoderCard(model: string, revision: string = "main"): Promise<string> {
  const read = async (): Promise<Uint8Array> => {
    if (existsSync(model)) return readFile(join(model, "README.md"));
    const { readHubFile, resolveRevision } = await import("../io/hub.js");
    return readHubFile({
      model,
      commit: await resolveRevision(model, revision),
      name: "README.md",
      faultOf: () => undefined,
    });
  };
  return new TextDecoder().decode(await read().catch(() => undefined));
}

/** Not Node's `readline`, which from Node 24 also ends a line at U+2028, and fastText has that in words. */
async function* vectorLines(file: string): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  const chunks = async function* (): AsyncGenerator<string> {
    for await (const bytes of readBytes(file, file)) yield decoder.decode(bytes, { stream: true });
  };
  for await (const lines of splitLines(chunks(), VECTOR_LINE_LENGTH)) {
    for (const line of lines) {
      if (line === OVERLONG) throw new RolecastError("invalid-input", "a line is too long to be a vector", { file });
      yield line;
    }
  }
}

/** From a fastText `.vec` file: the vectors of the `wanted` words and of the first `extra`, scaled to a mean square of 1/4. */
export async function readVectors(file: string, wanted: ReadonlySet<string>, extra: number): Promise<WordVectors> {
  const rows = new Map<string, Float32Array>();
  let [line, size, listed] = [0, 0, 0];
  for await (const row of vectorLines(file)) {
    line++;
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
