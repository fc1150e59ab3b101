import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { isDeepStrictEqual } from "node:util";
import type { Command } from "commander";
import { RolecastError } from "../document/error.js";
import { fileError } from "../io/bytes.js";
import { isPartial } from "../io/write-whole.js";
import { MODEL_NAMES } from "../model/catalogue.js";
import { type ModelFiles, readManifest } from "../model/files.js";
import { copyModel, folderSource } from "../model/folder.js";
import { MANIFEST_FILE } from "../model/manifest.js";
import { isWebAddress } from "../pipeline/load/find-model-node.js";
import { openReadyModel } from "../pipeline/load/ready-model-node.js";
import { CORPORA, type Corpus, PINS } from "../training/fetch/pins.js";
import { withExamples } from "./options.js";
import { megabytes, Progress, tell, withDownloadShown } from "./terminal.js";
import { writeOutput } from "./write-output.js";

interface FetchFlags {
  readonly out?: string;
  readonly mirror?: string;
}

async function fetchFiles(corpus: Corpus, { out, mirror }: FetchFlags): Promise<void> {
  if (out === undefined) throw new RolecastError("invalid-argument", "name the data folder with --out");
  const [{ fetchCorpus }, progress] = await Promise.all([import("../training/fetch/fetch.js"), Progress.create()]);
  const files = await fetchCorpus(corpus, {
    out,
    mirror,
    onProgress: ({ url, loaded, total }) =>
      progress.update(url.slice(url.lastIndexOf("/") + 1).slice(-28), loaded, total, megabytes(loaded)),
  }).finally(() => progress.clear());
  tell(`${PINS[corpus].credit}, from ${PINS[corpus].repository}; the hashes match`);
  await writeOutput(files.map((file) => `${file}\n`));
}

/** A folder may hold an earlier copy of the same model, whole or not, but nothing else. */
async function checkFreeFor(out: string, model: ModelFiles): Promise<void> {
  const names = existsSync(out) ? await readdir(out).catch((cause) => Promise.reject(fileError(cause, out))) : [];
  const present = names.includes(MANIFEST_FILE) && (await readManifest(folderSource(out)).catch(() => undefined));
  const isCopy = present && isDeepStrictEqual(present.files, model.manifest.files);
  if (isCopy || names.every((file) => model.files.has(file) || isPartial(file))) return;
  throw new RolecastError("output-in-use", "the output folder is in use; name an empty or a new one", { file: out });
}

async function fetchModel(name: string, { out, mirror }: FetchFlags): Promise<void> {
  if (mirror !== undefined) {
    throw new RolecastError("invalid-argument", "--mirror is for corpora; HF_ENDPOINT names a mirror of Hugging Face");
  }
  if (out === undefined && isWebAddress(name))
    throw new RolecastError("invalid-argument", "name a folder for it with --out");
  const model = await withDownloadShown((onProgress) => openReadyModel(name, { onProgress }));
  if (out === undefined) return tell(`${name} is ready offline`);
  await checkFreeFor(out, model);
  await copyModel(out, model);
  tell(`${name} is in ${out}, which needs nothing else${model.manifest.parser ? " for parsed input" : ""}`);
}

async function fetchEither(name: string, flags: FetchFlags): Promise<void> {
  if (CORPORA.includes(name as Corpus)) return fetchFiles(name as Corpus, flags);
  if (MODEL_NAMES.includes(name) || isWebAddress(name) || existsSync(name)) return fetchModel(name, flags);
  const known = `a corpus (${CORPORA.join(", ")}) or a model (${MODEL_NAMES.join(", ")}, a folder or a URL)`;
  throw new RolecastError("invalid-argument", `cannot fetch "${name}"; give ${known}`);
}

export function addFetchCommand(program: Command): void {
  const command = program
    .command("fetch")
    .description("make a model ready offline, or download an open corpus")
    .argument("<name>", `a model, as for --model, or a corpus: ${CORPORA.join(", ")}`)
    .option("--out <dir>", "a folder to hold all of the model, or the data folder that train takes as --data")
    .option("--mirror <url>", "for a corpus: a server with GitHub's paths, to ask in its place")
    .action(fetchEither);
  withExamples(command, "fetch en-large", "fetch en-large --out model", "fetch ewt --out data");
}
