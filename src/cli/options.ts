import { type Command, InvalidArgumentError, Option } from "commander";
import { DEFAULT_MODEL, MODEL_NAMES } from "../model/catalogue.js";
import { MOST_JOBS } from "../pipeline/load/load-options.js";
import type { Engine } from "../tensor/runtime.js";

export const MODEL_CHOICES: string = `${MODEL_NAMES.join(", ")}, a folder or a URL`;

export interface EngineFlags {
  readonly threads?: number;
  readonly runtime?: string;
  readonly provider?: readonly string[];
}

export interface ModelFlags extends EngineFlags {
  readonly model: string;
  readonly frames?: string;
  readonly jobs?: number;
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

export function addEngineOptions(command: Command, usualThreads: string = "one for each core"): Command {
  return command
    .option("--threads <n>", `threads that a process computes with (default: ${usualThreads})`, wholeNumber(1, 1024))
    .option("--runtime <module>", "wasm, or another ONNX Runtime: a package's name or path")
    .option("--provider <names>", "its execution providers, such as cuda,cpu", (names) => names.split(","));
}

export function addModelOptions(command: Command): Command {
  command
    .option("--model <model>", MODEL_CHOICES, DEFAULT_MODEL)
    .option("--frames <dir>", "your own PropBank frame files, to take the meanings of roles from")
    .option(
      "--jobs <n>",
      "processes to label in (default: up to one a core, as the work needs)",
      wholeNumber(1, MOST_JOBS),
    );
  return addEngineOptions(command, "1");
}

export async function engineFromFlags({ threads, runtime, provider }: EngineFlags): Promise<Partial<Engine>> {
  return {
    threads,
    runtime: runtime === undefined ? undefined : await (await import("../tensor/runtime-node.js")).loadRuntime(runtime),
    executionProviders: provider,
  };
}
