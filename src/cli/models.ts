import type { Command } from "commander";
import { CATALOGUE, type CatalogueEntry } from "../model/catalogue.js";
import { bytesOf, readManifest } from "../model/files.js";
import type { Manifest } from "../model/manifest.js";
import { modelSource } from "../pipeline/load/find-model-node.js";
import { isSelfContained } from "../pipeline/load/ready-model-node.js";
import { withExamples } from "./options.js";
import { megabytes } from "./terminal.js";
import { writeOutput } from "./write-output.js";

interface Listing extends CatalogueEntry {
  /** Whether it labels without a network. */
  readonly ready: boolean;
  /** The rest is absent when this copy of the package lacks the model. */
  readonly version?: string;
  readonly languages?: readonly string[];
  readonly bytes?: number;
  readonly base?: { readonly model: string; readonly bytes: number };
  readonly scores?: Manifest["scores"];
}

async function listing(entry: CatalogueEntry): Promise<Listing> {
  const manifest = await readManifest(modelSource(entry.name)).catch((error) =>
    error.code === "model-not-found" ? undefined : Promise.reject(error),
  );
  if (!manifest) return { ...entry, ready: false };
  const { version, language, base, scores } = manifest;
  return {
    ...entry,
    ready: await isReadyOffline(manifest),
    version,
    languages: manifest.languages ?? [language],
    bytes: bytesOf(manifest),
    base: base && { model: base.model, bytes: bytesOf(base) },
    scores,
  };
}

/** A base encoder that the hub's cache holds can be merged without a network. */
async function isReadyOffline(manifest: Manifest): Promise<boolean> {
  const { base } = manifest;
  if (!base || isSelfContained(manifest)) return true;
  const { isCached } = await import("../io/hub.js");
  return Object.entries(base.files).every(([name, { bytes }]) => isCached({ ...base, name }, bytes));
}

function described({ name, summary, ready, languages, bytes, base, scores = {} }: Listing): string {
  if (bytes === undefined) return `${name}: not in this copy of rolecast\n  ${summary}\n`;
  const size = megabytes(bytes) + (base ? `, and ${megabytes(base.bytes)} of ${base.model}` : "");
  const lines = [
    summary,
    `${size}; language: ${languages?.join(", ")}`,
    ...Object.entries(scores).map(([measure, score]) => `${score.toFixed(2).padStart(6)}  ${measure}`),
  ];
  const state = ready ? "ready offline" : `needs a download (rolecast fetch ${name})`;
  return `${name}: ${state}\n${lines.map((line) => `  ${line}\n`).join("")}`;
}

async function listModels({ json }: { readonly json?: boolean }): Promise<void> {
  const listings = await Promise.all(CATALOGUE.map(listing));
  await writeOutput([json ? `${JSON.stringify(listings, null, 2)}\n` : listings.map(described).join("\n")]);
}

export function addModelsCommand(program: Command): void {
  const command = program
    .command("models")
    .description("list the named models, and whether each is ready offline")
    .option("--json", "print JSON")
    .action(listModels);
  withExamples(command, "models --json");
}
