import { readFileSync } from "node:fs";
import { XMLValidator } from "fast-xml-parser";
import { describe, expect, test } from "vitest";
import { frameSpans } from "../../src/document/frame-spans.js";
import {
  createOutput,
  linePlot,
  renderComparison,
  renderPretty,
  renderReport,
  renderScores,
} from "../../src/render/index.js";
import { compare } from "../../src/scoring/index.js";
import { read } from "../formats/helpers.js";
import { sentence } from "../scoring/helpers.js";

const [entry] = await read(readFileSync(new URL("../fixtures/release-1/document.jsonl", import.meta.url)));

function output(format, entries = [entry]) {
  const writer = createOutput({ format });
  return entries.map((own) => writer.write(own)).join("") + writer.end();
}

/** An entry in which a text is the id, the predicate, its roleset and its argument. */
async function everywhere(text, role = "A0") {
  const [bare] = await read(JSON.stringify({ id: text, tokens: [text, text] }));
  const frames = [{ predicate: 0, roleset: text, description: text, arguments: [{ role, head: 1 }] }];
  const document = { ...bare.document, sentences: [{ ...bare.document.sentences[0], frames }] };
  return { ...bare, annotated: true, predicatesGiven: true, document };
}

describe("pretty", () => {
  test("shows frames, confidences, descriptions and warnings", () => {
    expect(output("pretty")).toBe(`# 7
warning: a warning
Mae let dough rest.
  let: let.01 (99%)
    [allow]
    allower         ARG0  Mae (98%)
    action allowed  ARG1  dough rest (90%)
  rest: rest.01 (unknown) (50%)
    [to be or place in a resting position]
    entity resting  ARG1  dough (70%)

Yum 🥖
  (no frames)

`);
  });

  test("hides auxiliaries", () => {
    const [{ tokens }] = entry.document.sentences;
    const frames = [{ predicate: 1, roleset: "do.01", kind: "auxiliary" as const, arguments: [] }];
    expect(renderPretty({ ...entry.document, sentences: [{ tokens, frames }] })).not.toContain("do.01");
  });

  test.each([20, 30, 40])("fits %d columns and drops nothing", async (width) => {
    const { document } = await everywhere(`${"long".repeat(20)} and some shorter words`, "R-ARGM-LOC");
    const narrow = renderPretty(document, { width });
    expect(Math.max(...narrow.split("\n").map((line) => line.length))).toBe(width);
    const letters = (text) => [...text.replace(/\s/g, "")].sort().join("");
    expect(letters(narrow)).toBe(letters(renderPretty(document, { width: 999 })));
  });

  test("colour only adds styles", () => {
    const coloured = renderPretty(entry.document, { colour: true });
    expect(coloured).toContain("\x1b[1m");
    expect(coloured.replaceAll("\x1b", "").replace(/\[\d+m/g, "")).toBe(renderPretty(entry.document));
  });
});

test("tsv has a header and a row for each argument", () => {
  const rows = output("tsv").split("\n");
  expect(rows).toHaveLength(5);
  expect(rows[1]).toBe("7\t0\t1\tlet\tlet.01\tverb\t0.99\tARG0\t0\tMae\t0\t3\t0.98\tallow\tallower\t");
  expect(output("tsv", [{ ...entry, document: { ...entry.document, file: "a.txt" } }])).toMatch(/\tfile\n.*\ta\.txt\n/);
  expect(output("tsv", [])).toBe(`${rows[0]}\n`);
});

test.each([
  ["=1+1", "'=1+1"],
  ["@you", "'@you"],
  ["\t-2", "' -2"],
  ['"a" b', '"""a"" b"'],
  ["a\tb\r\nc", "a b c"],
  ["<script>", "<script>"],
  ["\x1b[2J\x9b\u202e", "\\x1b[2J\\x9b\\u202e"],
])("%j stays text in tsv and the terminal", async (text, cell) => {
  const entries = [await everywhere(text)];
  const cells = output("tsv", entries).split("\n")[1].split("\t");
  expect(cells).toHaveLength(16);
  for (const column of [0, 3, 4, 9, 13]) expect(cells[column]).toBe(cell);
  expect(output("pretty", entries).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
});

test("allennlp has a line for each sentence", () => {
  const [first, second] = output("allennlp")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(first.words).toEqual(["Mae", "let", "dough", "rest", "."]);
  expect(first.verbs[0]).toEqual({
    verb: "let",
    description: "[ARG0: Mae] [V: let] [ARG1: dough rest] .",
    tags: ["B-ARG0", "B-V", "B-ARG1", "I-ARG1", "O"],
  });
  expect(second).toEqual({ id: 7, verbs: [], words: ["Yum", "🥖"] });
});

test("a phrase that would overlap shrinks to its head", () => {
  const [own] = sentence("x.1@2 A0@0-3 A1@4-6 A2@6-7 A3@7").document.sentences;
  const spans = frameSpans(own, own.frames[0]).map(({ role, first, last }) => `${role}@${first}-${last}`);
  expect(spans).toEqual(["V@2-2", "A0@3-3", "A1@4-6", "A2|A3@7-7"]);
});

test("scores and comparisons print their figures", async () => {
  const gold = [sentence("x.1@0 A0@1 A1@2")];
  const comparison = await compare(gold, [sentence("x.1@0 A1@1 A1@2")], gold, { names: ["base", "refined"] });
  expect(renderScores(comparison.a)).toMatch(/^labeled +66.67 +66.67 +66.67 +2 +3 +3$/m);
  expect(renderScores({ ...comparison.a, onGoldPredicates: comparison.b.labeled })).toMatch(
    /^on gold's predicates +100.00/m,
  );
  const text = renderComparison(comparison);
  expect(text).toMatch(/^arguments +50.00 +100.00 +\+50.00 +2$/m);
  expect(text).toMatch(/of base that refined corrects\ngold +Null +A0 +A1\nNull +- +0 +0\nA0 +0 +0 +1\n/);
  expect(renderReport(comparison)).toContain("refined corrects 1 error, introduces 0");
});

describe("a comparison of many roles", async () => {
  const roles = Array.from({ length: 16 }, (_, at) => `AM-X${String.fromCharCode(65 + at)}`);
  const system = (wrong) => roles.map((role, at) => sentence(`x.1@0 ${wrong[at] ?? role}@1`));
  const names: [string, string] = ["runs/old/dev.conllu", "runs/new/dev.conllu"];
  const comparison = await compare(system({}), system({ 13: "AM-XP", 14: "AM-XP" }), system({ 0: "A0" }), { names });
  const report = renderReport(comparison);

  test("names the systems by what tells their files apart", () => {
    expect(renderComparison(comparison)).toMatch(/^F1 +old\/dev.conllu +new\/dev.conllu +change/m);
    expect(report + renderComparison(comparison)).not.toMatch(/\b(?:of [AB]|B - A)\b|>[AB]</);
  });

  test("tells agreement from confusion among the pooled roles", () => {
    expect(renderComparison(comparison)).toMatch(/ same +other\n(?:.*\n){4}other +0 +0 +0 +0 +11 +2\n/);
  });

  test("has every role in its plot and its full matrices", () => {
    for (const role of roles) {
      expect(report).toContain(`>${role}</text>`);
      expect(report).toContain(`<th scope="col">${role}</th>`);
    }
  });

  test("groups the changes by outcome and kind", () => {
    expect([...report.matchAll(/<h3>([^<]*right)<|"kind"><summary>([^<]*) </g)].map(([, a, b]) => a ?? b)).toEqual([
      ...["new/dev.conllu is right", "AM-XP → AM-XN", "AM-XP → AM-XO"],
      ...["old/dev.conllu is right", "AM-XA → A0"],
    ]);
  });
});

test.each(["tsv", "pretty", "html", "svg", "events"])("%s keeps every digit of a long id", async (format) => {
  const line = readFileSync(new URL("../fixtures/release-1/document.jsonl", import.meta.url), "utf8");
  const entries = await read(line.replace(/"id": ?7/, '"id":1234567890123456789'));
  expect(output(format, entries)).toContain("1234567890123456789");
});

test("users' text stays text in a comparison", async () => {
  const markup = '<script>"\x1b';
  const [gold, other] = [[await everywhere(markup, markup)], [await everywhere(markup)]];
  const comparison = await compare(gold, other, gold, { names: [markup, markup] });
  expect(renderReport(comparison)).toContain("&lt;script&gt;");
  expect(renderReport(comparison)).not.toContain("<script");
  expect(renderReport(comparison) + renderComparison(comparison) + renderScores(comparison.a)).not.toContain("\x1b");
});

describe("a line plot", () => {
  const plot = (points) =>
    linePlot({ title: "<loss>", xLabel: "epoch", yLabel: "nats", series: [{ name: "a & b", points }] });

  test("spans its frame between round ticks", () => {
    const svg = plot([
      [1, 0.1],
      [2, 0.25],
      [3, 0.4],
    ]);
    expect(svg).toContain('points="64,280 332,158 600,36"');
    expect(svg).toContain(">0.3</text>");
  });

  test.each([
    [[]],
    [[[1, 5]]],
    [
      [
        [1, Number.NaN],
        [2, -1e-7],
        [3, 0],
      ],
    ],
  ])("of %j is well-formed", (points) => {
    expect(XMLValidator.validate(plot(points))).toBe(true);
    expect(plot(points)).not.toMatch(/NaN|Infinity/);
  });
});
