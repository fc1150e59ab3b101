import { runInNewContext } from "node:vm";
import { build } from "esbuild";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { extractProse } from "../../src/formats/index.js";
import { read, write } from "./helpers.js";
import { wordFile } from "./made-files.mjs";

const prose = async (source, format) => (await extractProse(source, format)).text.replaceAll("\n\n", " | ");
const results = async (input, options = {}) =>
  (await read(input, options)).map(({ document, error }) => error?.message ?? document.text);

describe("Markdown keeps its prose", () => {
  test.each([
    ['Bo paid.\n\n<iframe src="a" />\n\nCy *left*.', "Bo paid. | Cy left."],
    ["Bo paid <video /> and left.\n\n<video />\n\nCy left.", "Bo paid and left. | Cy left."],
    ['<video src="a">\n\nCy left.', "Cy left."],
    ['<script src="a.js"/>\n\nCy *left*.\n\nBo paid.', "Cy left. | Bo paid."],
    ["Bo used <style> and left.\n\n<style>p {}</style>\n\nCy left.", "Bo used <style> and left. | Cy left."],
    ["Bo used the\n<style> tag.\n\nCy *left*.", "Bo used the\n<style> tag. | Cy left."],
    ["A Vec<S> holds an Option<String>, and `<s>` none.", "A Vec<S> holds an Option<String>, and <s> none."],
    ["Bo <s>kept</s> sold it<BR>today.", "Bo sold it\ntoday."],
    ["<video>\n\nNo player.\n\n</video>\n\nCy left.", "Cy left."],
    ["---\n---\nBo paid.\n\n---\n\nCy left.", "Bo paid. | Cy left."],
    ["---\nBo paid the rent.\n\n---\n\nCy left.", "Bo paid the rent. | Cy left."],
  ])("%j", async (source, expected) => expect(await prose(source, "markdown")).toBe(expected));

  test("in a bundle for browsers, where there is no document", async () => {
    const entryPoints = ["src/formats/text/markup/markdown.ts"];
    const { outputFiles } = await build({ entryPoints, bundle: true, write: false, globalName: "bundle" });
    const script = `${outputFiles[0].text}; [bundle.readMarkdown("Bo didn&rsquo;t &notit;").text, typeof document].join()`;
    expect(runInNewContext(script, { atob })).toBe("Bo didn’t &notit;,undefined");
  });
});

describe("HTML", () => {
  const xhtml = (head, body) =>
    `<?xml version="1.0"?>\n<html xmlns="http://www.w3.org/1999/xhtml"><head>${head}</head><body>${body}</body></html>`;

  test.each([
    [
      xhtml('<title/><script src="a.js"/>', "<p>Bo didn&rsquo;t.</p><p hidden=''/><p><![CDATA[a <b & c]]></p>"),
      "Bo didn’t. | a <b & c",
    ],
    [xhtml("<title/>", "<p>Bo paid<br>today<p>Cy left."), "Bo paid\ntoday | Cy left."],
    ['<script src="a.js"/><p>Bo paid.<script src="b"/>run()</script>', "Bo paid."],
    ["<table><tr><td hidden><p>Secret<td>Bo paid.<tr><td>Cy left.</table>", "Bo paid. | Cy left."],
    [
      "<title>List</title><h1>May</h1><pre>Bo did not\npay.\n\nCy &amp; Di left.</pre>",
      "List | May | Bo did not\npay. | Cy & Di left.",
    ],
    ["<pre><code>Bo paid.</code></pre>", "Bo paid."],
    ["<p>Run this to start:<pre>sell(loom)</pre>", "Run this to start:"],
    ['<p>Bo paid.<a href="#fn1" role="doc-noteref"><sup>1</sup></a>', "Bo paid."],
  ])("%j", async (source, expected) => expect(await prose(source, "html")).toBe(expected));

  test("the words of XHTML map back to themselves", async () => {
    const source = xhtml("", "<p>Bo &amp; Cy</p>\r\n<p><![CDATA[Di left]]> today</p>");
    const { text, toSource } = await extractProse(source, "html");
    for (const { 0: word, index } of text.matchAll(/\w+/g)) {
      const { start, end } = toSource({ start: index, end: index + word.length });
      expect(source.slice(start, end)).toBe(word);
    }
  });
});

describe("tables", () => {
  const options = { column: "text", idColumn: "id" };

  test.each([
    ["Bo didn&rsquo;t pay.<br /><br />Cy did.", "Bo didn’t pay.\n\nCy did."],
    ["Bo didn&amp;#39;t pay R&D; Cy did.", "Bo didn't pay R&D; Cy did."],
    ["<p>Ask <bo@example.com> if a<b.</p>", "Ask <bo@example.com> if a<b."],
    ["Use the <b> tag &  more", "Use the <b> tag &  more"],
  ])("the cell %j", async (cell, expected) => expect(await results(`id,text\n1,${cell}`, options)).toEqual([expected]));

  test("a quote that a later row closes is named", async () => {
    expect(await results('id,text\n1,"Bo paid\n2,"Cy left"\n3,"Di said ""go""\r\nand left"', options)).toEqual([
      expect.stringMatching(/^line 2: a quote in this row is not closed, so it runs on to line 3/),
      'Di said "go"\r\nand left',
    ]);
  });

  test("a row with too few cells is named, and gives no id", async () => {
    const entries = await read("id,text\n1,Bo did\nnot pay\n2,Cy left", options);
    expect(entries.map(({ document }) => document.id)).toEqual(["1", undefined, "2"]);
    expect(entries[1].error?.message).toMatch(/^line 3: expected 2 cells, found 1/);
    expect(await results("id,text,note\n1,a\n2,b\n3,c", options)).toEqual(["a", "b", "c"]);
  });

  test("without ids, empty rows keep their places", async () => {
    const table = 'text,stars\na,1\n,\n\n"b\nc",2\n,\n';
    expect(await results(table, { column: "text" })).toEqual(["a", "", "", "b\nc"]);
  });
});

describe("JSON lines", () => {
  test("strings are texts", async () => {
    const entries = await read('"Bo said \\"no\\"."\n"Cy left."\r\n"a" "b"', { file: "a.jsonl" });
    expect(write(entries.slice(0, 2))).toBe('{"text":"Bo said \\"no\\"."}\n{"text":"Cy left."}\n');
    expect(entries[2].error?.code).toBe("invalid-input");
  });

  test.each(["a.jsonl", undefined])("Python's dicts are refused, in %s", async (file) => {
    expect(await results("{'text': 'Bo paid.'}\n", { file })).toEqual([expect.stringContaining("json.dumps")]);
  });

  test("a null text is missing", async () => {
    expect(await results('{"text": null}')).toEqual(['line 1: the text is missing: "text" is null']);
  });

  test("a line of bad bytes fails alone, however the input is cut", async () => {
    const lines = [
      "\0".repeat(900),
      '{"text": "caf\xe9"}',
      "\xef\xbb\xbf",
      '{"text": "\xef\xbf\xbd \xf0\x9f\x98\x80"}',
    ];
    const bytes = Buffer.from(lines.join("\n"), "latin1");
    const property = fc.asyncProperty(fc.integer({ min: 4, max: 1000 }), fc.boolean(), async (size, isStated) => {
      const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
        bytes.subarray(at * size, (at + 1) * size),
      );
      expect(await results(chunks, isStated ? { format: "jsonl" } : { file: "a.jsonl" })).toEqual([
        expect.stringMatching(/1: the line holds NUL bytes/),
        expect.stringMatching(/2: the line is not UTF-8/),
        "\uFFFD 😀",
      ]);
    });
    await fc.assert(property, { seed: 1, numRuns: 50 });
  });
});

describe("a file that is no prose", () => {
  test.each([
    ["a.rtf", "Bo paid.", /rich text.*\.docx/],
    ["a", "{\\rtf1 Bo paid.}", /rich text/],
    ["a.xml", "<note>Bo paid.</note>", /XML.*--from text/],
    ["a.XLSX", "", /spreadsheet.*CSV/],
    ["a.msg", "", /\.eml/],
    ["a", Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10), /picture/],
    ["a", Uint8Array.of(0xff, 0xd8, 0xff, 0xe0, 0, 16), /picture/],
    ["a", Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1), /office file/],
    ["a", wordFile({ workbook: "" }), /no Word document/],
  ])("is refused: %s", (file, input, message) => expect(read(input, { file, column: "a" })).rejects.toThrow(message));

  test("is read as text on request, and text in another encoding is called that", async () => {
    expect(await results("<note>Bo paid.</note>", { file: "a.xml", format: "text" })).toEqual([
      "<note>Bo paid.</note>",
    ]);
    await expect(read(Buffer.from("Привет", "utf8").map((byte) => byte | 0xe0))).rejects.toThrow(/not UTF-8/);
    await expect(read(Buffer.from("\uFEFFBo paid.", "utf16le"))).rejects.toThrow(/not UTF-8/);
  });
});
