import { createRequire } from "node:module";
import { Command } from "commander";
import { addConvertCommand } from "./convert.js";
import { addFetchCommand } from "./fetch.js";
import { addInspectCommand } from "./inspect.js";
import { addLabelCommand } from "./label.js";
import { addModelsCommand } from "./models.js";
import { withExamples } from "./options.js";
import { addScoreCommands } from "./score.js";
import { addServeCommand } from "./serve.js";
import { addTrainCommands } from "./train.js";

/** All commands. Each imports what it needs only when it runs, and misuse is thrown as a `CommanderError`. */
export function createProgram(): Command {
  const { version, description } = createRequire(import.meta.url)("../../package.json");
  const program = new Command("rolecast")
    .description(description)
    .version(version)
    .showHelpAfterError("Add --help for the options and an example.")
    .exitOverride();
  addLabelCommand(program);
  addScoreCommands(program);
  addTrainCommands(program);
  addConvertCommand(program);
  addModelsCommand(program);
  addInspectCommand(program);
  addFetchCommand(program);
  addServeCommand(program);
  return withExamples(
    program,
    'label --text "Ada sold the loom."',
    "score gold.conllu labelled.conllu",
    "compare gold.conllu base.conllu refined.conllu",
    "train bilstm --train train.conllu --dev dev.conllu --out model",
    "study ablations.json --data data --out runs",
    "convert corpus.conllu --to conll09",
    "models",
    "inspect en",
    "fetch ewt --out data",
    "serve --port 8080",
  );
}
