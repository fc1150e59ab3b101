import { type Command, Option } from "commander";
import { RolecastError } from "../document/error.js";
import type { Manifest } from "../model/manifest.js";
import { terminalSafe } from "../render/terminal.js";
import { MODEL_CHOICES, wholeNumber, withExamples } from "./options.js";
import { writeOutput } from "./write-output.js";

interface InspectFlags {
  readonly json?: boolean;
  readonly role?: string;
  readonly top?: number;
}

const NAME_COLUMNS = 14;

export function modelCard(manifest: Manifest): string {
  const { name, version, corpus, recipe, roles, scores, files } = manifest;
  const count = (value: number): string => value.toLocaleString("en-US");
  const fields: Record<string, readonly unknown[]> = {
    description: [recipe.description],
    architecture: [manifest.architecture],
    language: [manifest.language],
    licence: [manifest.licence],
    corpus: [
      corpus.name,
      `${count(corpus.sentences)} sentences, ${count(corpus.predicates)} predicates`,
      corpus.credit,
    ],
    base: [manifest.base && `${manifest.base.model} at ${manifest.base.commit}`],
    parser: [manifest.parser],
    roles: [`${roles.length}: ${roles.join(" ")}`],
    auxiliaries: [manifest.auxiliaries.join(" ")],
    scores: Object.entries(scores).map(([measure, score]) => `${score.toFixed(2).padStart(6)}  ${measure}`),
    files: Object.entries(files).map(
      ([file, { bytes, sha256 }]) => `${file}, ${count(bytes)} bytes, SHA-256 ${sha256.slice(0, 12)}`,
    ),
  };
  const lines = Object.entries(fields).flatMap(([field, values]) =>
    values.filter(Boolean).map((value, index) => `${(index === 0 ? field : "").padEnd(NAME_COLUMNS)}${value}\n`),
  );
  return terminalSafe(`${name}@${version}\n\n${lines.join("")}`);
}

async function inspect(name: string, { json, role, top }: InspectFlags): Promise<void> {
  const [{ openModel }, { modelSource }] = await Promise.all([
    import("../model/files.js"),
    import("../pipeline/load/load-node.js"),
  ]);
  const model = await openModel(modelSource(name));
  if (json) return writeOutput([`${JSON.stringify(model.manifest, null, 2)}\n`]);
  const parts = [modelCard(model.manifest), "Each file has the size and hash that the manifest lists.\n"];
  if (model.manifest.architecture === "dcrf") {
    parts.push(terminalSafe((await import("../dcrf/describe.js")).describeDcrf(model, { role, top })));
  } else if (role !== undefined || top !== undefined) {
    throw new RolecastError(
      "invalid-argument",
      `--role and --top are for a dynamic CRF, and this model is a ${model.manifest.architecture}`,
    );
  }
  await writeOutput([parts.join("\n")]);
}

export function addInspectCommand(program: Command): void {
  const command = program
    .command("inspect")
    .description("verify a model and print its card")
    .argument("<model>", MODEL_CHOICES)
    .addOption(new Option("--json", "print the whole manifest, recipe included").conflicts(["role", "top"]))
    .option("--role <role>", "for a dynamic CRF: list this role's strongest features")
    .option("--top <n>", "for a dynamic CRF: the length of each list", wholeNumber(1))
    .action(inspect);
  withExamples(command, "inspect en", "inspect en-dcrf --role ARGM-TMP");
}
