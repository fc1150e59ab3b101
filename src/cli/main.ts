#!/usr/bin/env node
import { CommanderError } from "commander";
import { RolecastError } from "../document/error.js";
import { createProgram } from "./program.js";
import { tell } from "./terminal.js";

const [FAILURE, MISUSE] = [1, 2];

process.stdout.on("error", ({ code, message }: NodeJS.ErrnoException) => {
  // Whoever closed the pipe has read all that they want.
  if (code === "EPIPE") process.exit();
  tell(`cannot write the output: ${message}`);
  process.exit(FAILURE);
});
// Messages that nobody reads are no reason to stop.
process.stderr.on("error", () => {});

try {
  await createProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode && MISUSE;
  else if (error instanceof RolecastError) {
    tell(error.message);
    process.exitCode = error.code === "invalid-argument" ? MISUSE : FAILURE;
  } else throw error;
  // An open pipe on standard input would keep the process waiting.
  process.stdin.destroy();
}
