import { Argument, type Command } from "commander";
import { CORPORA, type Corpus, PINS } from "../training/fetch/pins.js";
import { withExamples } from "./options.js";
import { writeOutput } from "./streams.js";
import { Progress, tell } from "./terminal.js";

async function fetchFiles(corpus: Corpus, flags: { readonly out: string; readonly mirror?: string }): Promise<void> {
  const [{ fetchCorpus }, progress] = await Promise.all([import("../training/fetch/fetch.js"), Progress.create()]);
  const files = await fetchCorpus(corpus, {
    ...flags,
    onProgress: ({ url, loaded, total }) =>
      progress.update(url.slice(url.lastIndexOf("/") + 1).slice(-28), loaded, total, `${(loaded / 1e6).toFixed(1)} MB`),
  }).finally(() => progress.clear());
  tell(`${PINS[corpus].credit}, from ${PINS[corpus].repository}; the hashes match`);
  await writeOutput(files.map((file) => `${file}\n`));
}

export function addFetchCommand(program: Command): void {
  const command = program
    .command("fetch")
    .description("download an open corpus and check its hashes")
    .addArgument(new Argument("<corpus>", "what to download").choices(CORPORA))
    .requiredOption("--out <dir>", "the data folder, which train takes as --data")
    .option("--mirror <url>", "a server with GitHub's paths, to ask in its place")
    .action(fetchFiles);
  withExamples(command, "fetch ewt --out data");
}
