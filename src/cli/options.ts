import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Command, InvalidArgumentError, Option } from "commander";
import { RolecastError } from "../document/error.js";
import type { Labeler } from "../pipeline/api.js";
import type { LoadOptions } from "../pipeline/load-options.js";

export interface EngineFlags {
  readonly threads?: number;
  readonly runtime?: string;
  readonly provider?: readonly string[];
}

/** Plain JSON, so that they can go to a child process. */
export interface ModelFlags extends EngineFlags {
  readonly model: string;
  readonly frames?: string;
}

/** A parser for an option's value. */
export function wholeNumber(least: number, most: number = Number.MAX_SAFE_INTEGER): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
    const range = most === Number.MAX_SAFE_INTEGER ? `from ${least}` : `from ${least} to the limit of ${most}`;
    throw new InvalidArgumentError(`Give a whole number ${range}.`);
  };
}

export function choice(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, description).choices(choices);
}

export function withExamples(command: Command, ...examples: string[]): Command {
  const heading = examples.length > 1 ? "Examples" : "Example";
  return command.addHelpText(
    "after",
    `\n${heading}:\n${examples.map((example) => `  rolecast ${example}`).join("\n")}`,
  );
}

export function addEngineOptions(command: Command): Command {
  return command
    .option("--threads <n>", "threads to compute with (default: one for each core)", wholeNumber(1, 1024))
    .option("--runtime <module>", "another ONNX Runtime: a package's name or path")
    .option("--provider <names>", "its execution providers, such as cuda,cpu", (names) => names.split(","));
}

export function addModelOptions(command: Command): Command {
  command
    .option("--model <model>", "en, en-bilstm, en-dcrf, a folder or a URL", "en")
    .option("--frames <dir>", "PropBank's frame files, to describe each roleset and role");
  return addEngineOptions(command);
}

/** Finds a module as a script in the working folder would. */
async function importRuntime(name: string): Promise<LoadOptions["runtime"]> {
  // Releases from 1.30 on send telemetry unless told not to.
  process.env.ORT_DISABLE_TELEMETRY ??= "1";
  try {
    const found = await import(pathToFileURL(createRequire(join(process.cwd(), "script.js")).resolve(name)).href);
    return found.InferenceSession ? found : (found.default ?? found);
  } catch (cause) {
    const message = `cannot load --runtime ${name} (${(cause as Error).message.split("\n")[0]}); install it in this folder, or give its path`;
    throw new RolecastError("invalid-argument", message, { cause });
  }
}

export async function engineFromFlags({
  threads,
  runtime,
  provider,
}: EngineFlags): Promise<Pick<LoadOptions, "threads" | "runtime" | "executionProviders">> {
  return {
    threads,
    runtime: runtime === undefined ? undefined : await importRuntime(runtime),
    executionProviders: provider,
  };
}

export async function loadFromFlags(flags: ModelFlags): Promise<Labeler> {
  const { load } = await import("../pipeline/load-node.js");
  return load(flags.model, { ...(await engineFromFlags(flags)), frames: flags.frames });
}
