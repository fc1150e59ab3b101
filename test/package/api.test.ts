// The names that users rely on. A change to these snapshots that removes or renames one is a breaking change.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createProgram } from "../../src/cli/program.js";

const { exports } = JSON.parse(readFileSync("package.json", "utf8"));
const subpaths = Object.keys(exports).filter((subpath) => exports[subpath].types);

/** The members of each exported interface that the declarations of a file hold. */
function members(file) {
  const declarations = readFileSync(file, "utf8").replace(/^\s*\/\*\*[\s\S]*?\*\/\n/gm, "");
  return declarations.match(/^export (?:interface [\s\S]*?^}|type .*;)$/gm).join("\n");
}

test.each(subpaths)("the names of %s", async (subpath) => {
  const values = Object.keys(await import(/* @vite-ignore */ `../../${exports[subpath].default}`)).sort();
  const own = exports[subpath].types;
  const declarations = readFileSync(own, "utf8").replace(/^export \* from "(.*)\.js";$/gm, (_, module) =>
    readFileSync(join(own, "..", `${module}.d.ts`), "utf8"),
  );
  const lists = declarations.matchAll(/^export (?:type )?\{([^}]*)\}|^export (?:interface|type) (\w+)/gm);
  const names = [...lists].flatMap(([, list, one]) =>
    (one ?? list).split(",").map((name) => name.trim().split(" ").at(-1)),
  );
  expect({ values, types: names.filter((name) => name && !values.includes(name)).sort() }).toMatchSnapshot();
});

test.each(["document/document", "document/error", "pipeline/api", "pipeline/load-options"])(
  "the types of %s",
  (file) => {
    expect(members(`dist/${file}.d.ts`)).toMatchSnapshot();
  },
);

test("the commands and their options", () => {
  const described = createProgram().commands.map((command) => [
    `${command.name()} ${command.usage()}`,
    command.options.map(({ flags, argChoices }) => (argChoices ? `${flags} ${argChoices.join("|")}` : flags)),
  ]);
  expect(Object.fromEntries(described)).toMatchSnapshot();
});
