import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { refuseOthersFile } from "../../src/cli/earlier-output.js";
import { createOutput, OUTPUT_FORMATS } from "../../src/render/index.js";
import { formatOfFile } from "../../src/render/output-formats.js";
import { read } from "../formats/helpers.js";
import { scratchFolder } from "../pipeline/surroundings.js";
import { rolecast } from "./run.js";

const STORED = readFileSync(new URL("../fixtures/release-1/document.jsonl", import.meta.url), "utf8");

function fileOf(content, name = "out") {
  const file = join(scratchFolder(), name);
  writeFileSync(file, content);
  return file;
}

describe("a file's name", () => {
  test("stands for a format", () => {
    const names = [
      "fig.svg",
      "a.b/R.HTM",
      "x.json",
      "x.conll09.gz",
      "x.CSV",
      "x.graphml",
      "x.txt",
      "svg",
      "a.constructor",
    ];
    const formats = ["svg", "html", "jsonl", "conll09", "events-csv", "graphml", undefined, undefined, undefined];
    expect(names.map((name) => formatOfFile(name))).toEqual(formats);
    expect([formatOfFile("x.json", "graph"), formatOfFile("x.txt", "events")]).toEqual(["graph", "events"]);
  });

  test.each([
    ["x.xlsx", undefined, /no \.xlsx files; a spreadsheet opens a \.csv/],
    ["x.png", "svg", /name an \.svg file/],
    ["x.csv", "triples-tsv", /cannot hold triples-tsv; name a \.tsv file/],
    ["x.jsonl.gz", "graph", /name a \.json file/],
    ["x.html", "pretty", /name a \.txt file/],
  ])("%s is refused for %s", (name, format, message) => {
    expect(() => formatOfFile(name, format)).toThrow(message);
  });

  test.each([
    ["jsonl", "x.json", STORED + STORED, [{ id: 7 }, { id: 7 }]],
    ["events", "x.json", "", []],
    ["graph", "x.json.gz", STORED + STORED, { edges: { length: 6 } }],
  ])("makes %s in %s one JSON value", (to, name, input, expected) => {
    const [cwd, TMPDIR] = [scratchFolder(), scratchFolder()];
    for (const _ of ["first", "again"]) {
      const options = { cwd, input, env: { ...process.env, TMPDIR } };
      expect(rolecast(["convert", "--to", to, "-o", name], options)).toMatchObject({ status: 0, stderr: "" });
    }
    const bytes = readFileSync(join(cwd, name));
    expect(JSON.parse(String(name.endsWith(".gz") ? gunzipSync(bytes) : bytes))).toMatchObject(expected);
    expect(readdirSync(TMPDIR)).toEqual([]);
  });

  test("gives a table the mark by which Excel knows UTF-8", () => {
    const cwd = scratchFolder();
    rolecast(["convert", "-o", "x.csv"], { cwd, input: STORED });
    expect(readFileSync(join(cwd, "x.csv"), "utf8")).toMatch(/^\uFEFFdocument,date,.*\n7,/);
  });
});

describe("an existing file", () => {
  const plain = ["text", "lines", "tokens"];
  test.each(OUTPUT_FORMATS.filter((format) => !plain.includes(format)))("of %s is replaced", async (format) => {
    const [entry] = await read(STORED);
    const writer = createOutput({ format });
    const text = writer.write(entry, entry.document) + writer.end();
    for (const content of [text, gzipSync(text)]) expect(() => refuseOthersFile(fileOf(content))).not.toThrow();
  });

  test.each([
    ["a note", "Call Bo.\nHe owes: 12.50\n"],
    ["texts to label", '{"id":1,"text":"Ada left."}\n'],
    ["a table", "id,text\n1,Ada left.\n"],
    ["a page", '<!doctype html>\n<html lang="en"><p>Ada left.'],
    ["a picture", '<svg xmlns="http://www.w3.org/2000/svg"></svg>'],
    ["a Word file", Buffer.from("PK\x03\x04\0\0")],
    ["a zipped note", gzipSync("Call Bo.")],
    ["a damaged archive", Buffer.from([0x1f, 0x8b, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10])],
  ])("that is %s is kept", (_, content) => {
    expect(() => refuseOthersFile(fileOf(content))).toThrow(/no earlier output/);
  });

  test.each([
    ["label", "txt", "Ada left.", []],
    ["convert", "txt", "Ada left.", ["--to", "lines"]],
    ["convert", "conllu", "1\tGo\t_\t_\t_\t_\t_\t_\t_\t_\n\n", []],
  ])("is kept where %s has -o notes/*.%s", (command, ending, content, flags) => {
    const cwd = scratchFolder();
    mkdirSync(join(cwd, "notes"));
    const names = ["a", "b", "c"].map((name) => `notes/${name}.${ending}`);
    for (const name of names) writeFileSync(join(cwd, name), content);
    const result = rolecast([command, ...flags, "-o", ...names], { cwd });
    expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(`${names[0]}: --output would replace`) });
    expect(readFileSync(join(cwd, names[0]), "utf8")).toBe(content);
  });

  test.each(["txt", "json"])("of scores, as .%s, is replaced", (ending) => {
    const gold = fileOf("1\tGo\tgo\tVERB\tVB\t_\t0\troot\t_\t_\tgo.01\tV\n\n", "gold.conllu");
    const file = join(scratchFolder(), `scores.${ending}`);
    expect(rolecast(["score", gold, gold, "-o", file]).status).toBe(0);
    expect(() => refuseOthersFile(file)).not.toThrow();
  });

  test("of plain text is replaced by a run that writes plain text", () => {
    const file = fileOf("Bo left.\n", "out.txt");
    expect(rolecast(["convert", "--to", "lines", "-o", file], { input: "Ada left." }).status).toBe(0);
    expect(readFileSync(file, "utf8")).toBe("Ada left.\n");
  });

  test.each(["convert", "label"])("is kept when every line fails in %s", (command) => {
    const file = fileOf(STORED, "out.jsonl");
    const result = rolecast([command, "--from", "jsonl", "-o", file], { input: '{"text":1}\n{"text":\n' });
    expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining("not written") });
    expect(readFileSync(file, "utf8")).toBe(STORED);
  });
});

test.each([
  [["--date", "3/10/2026", "--to", "jsonl"], /ISO 8601/],
  [["--all", "--to", "events"], /--all is for --to triples/],
])("%j is refused", (flags, message) => {
  expect(rolecast(["convert", ...flags])).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});
