import { readdirSync, readFileSync } from "node:fs";
import { createWriter, type Entry, type Input, readEntries } from "../../src/formats/index.js";

const folder = new URL("../fixtures/formats/", import.meta.url);

export const FIXTURES = readdirSync(folder);
export const fixture = (name: string) => readFileSync(new URL(name, folder), "utf8");

export async function collect<T>(items: AsyncIterable<T>) {
  const all: T[] = [];
  for await (const item of items) all.push(item);
  return all;
}

export const read = (input: Input, options = {}) => collect(readEntries(input, options));

export function write(
  entries: Entry[],
  options = {},
  label = (_entry: Entry): Entry["document"] | undefined => undefined,
) {
  const writer = createWriter(options);
  return entries.map((entry) => writer.write(entry, label(entry))).join("") + writer.end();
}

/** Each frame as `roleset@predicate role@head ...`. */
export const framesOf = (entries: Entry[]) =>
  entries.flatMap(({ document }) =>
    document.sentences.flatMap(({ frames }) =>
      frames.map((frame) =>
        [`${frame.roleset}@${frame.predicate}`, ...frame.arguments.map(({ role, head }) => `${role}@${head}`)].join(
          " ",
        ),
      ),
    ),
  );

/** Rows from lines whose cells are separated by spaces. */
export const table = (...lines: string[]) => `${lines.map((line) => line.replaceAll(" ", "\t")).join("\n")}\n\n`;
