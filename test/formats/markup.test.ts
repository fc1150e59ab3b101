import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { extractProse, INPUT_LIMITS } from "../../src/formats/index.js";
import { readMarkdown } from "../../src/formats/text/markup/markdown.js";
import { read } from "./helpers.js";

const blocks = async (source, format) => (await extractProse(source, format)).text.split("\n\n");

/** The source of the first place where a phrase stands in the prose. */
async function sourceOf(phrase, source, format) {
  const prose = await extractProse(source, format);
  const at = prose.text.indexOf(phrase);
  expect(at).toBeGreaterThanOrEqual(0);
  const { start, end } = prose.toSource({ start: at, end: at + phrase.length });
  return source.slice(start, end);
}

const MARKDOWN = `---
title: Looms
---
# Ada's *loom*

She **sold** it to [Bo](https://example.com/bo "Bo") ![a loom](loom.png)and ran \`weave --fast\`.[^1]
He ~~kept~~ mended it.

- Oil the frame
- [x] Dry the wool
  1. Twice

> [!NOTE]
> Geese &amp; ducks
> fly \\*south\\*.

\`\`\`js
sell(loom);
\`\`\`

    indented(code);

| Who | Did |
| --- | --- |
| Bo  | rowed \\| swam |

<div><p>Cy <b>left</b>.</p><script>run()</script></div>

Di <kbd>sang</kbd><br>well <style>p {}</style>today. Mind the <script> tag.

[^1]: In May.
`;

describe("Markdown", () => {
  test.each([
    ["as it is", MARKDOWN],
    ["with CR alone", MARKDOWN.replaceAll("\n", "\r")],
    ["from Windows", `\uFEFF${MARKDOWN.replaceAll("\n", "\r\n")}`],
  ])("gives each block of prose, %s", async (_, source) => {
    expect(await blocks(source, "markdown")).toEqual([
      "Ada's loom",
      "She sold it to Bo and ran weave --fast.\nHe mended it.",
      ...["Oil the frame", "Dry the wool", "Twice", "Geese & ducks\nfly *south*."],
      ...["Who", "Did", "Bo", "rowed | swam", "Cy left.", "Di sang\nwell today. Mind the <script> tag.", "In May."],
    ]);
    expect(await sourceOf("sold it to Bo", source, "markdown")).toBe("sold** it to [Bo");
    expect(await sourceOf("weave --fast", source, "markdown")).toBe("weave --fast");
    expect(await sourceOf("Geese &", source, "markdown")).toBe("Geese &amp;");
    expect(await sourceOf("fly *south*", source, "markdown")).toBe("fly \\*south\\*");
    expect(await sourceOf("Cy left", source, "markdown")).toBe("Cy <b>left");
    expect(await sourceOf("Dry", source, "markdown")).toBe("Dry");
  });

  test("gives the same prose in windows of any size", () => {
    const source = `See [the loom][1].\n\n|a|b|\n|-|-|\n${"|Bo|rowed|\n".repeat(9)}\n${MARKDOWN.slice(21)}\n[1]: loom.html`;
    const [whole, ...others] = [1e6, 7, 20, 33, 64, 150].map((window) => {
      const { text, toSource } = readMarkdown(source, window);
      return [text, Array.from(text, (_, start) => toSource({ start, end: start + 1 }))];
    });
    expect(whole[0]).toMatch(/^See the loom\.\n\na\n\nb\n\nBo\n\nrowed/);
    for (const other of others) expect(other).toEqual(whole);
  });

  test("a rule at the top is no front matter", async () => {
    expect(await blocks("---\n\nBo rowed.\n\n---\n\nCy swam.", "markdown")).toEqual(["Bo rowed.", "Cy swam."]);
  });
});

describe("HTML", () => {
  const page = `<!DOCTYPE html><html><head><title>Looms</title><style>p { color: red }</style></head>
<body><h1>Ada&#39;s loom</h1><p>She <em>sold</em>
   it &amp; left.<sup><a href="#note">1</a></sup><p hidden>She kept it.<p>One<br>two<br><br>three</span>&nbsp;more
<ul><li>Oil it<li>Dry it</ul><pre>sell(loom)</pre><script>if (a < b) run("<p>")</script><!-- Bo lied. -->
<table><tr><td>Bo<td>rowed</table><svg><text>Chart</text></svg>The end`;

  test("gives each block of prose", async () => {
    expect(await blocks(page, "html")).toEqual([
      ...["Looms", "Ada's loom", "She sold it & left.", "One\ntwo", "three\u00a0more"],
      ...["Oil it", "Dry it", "Bo", "rowed", "The end"],
    ]);
    expect(await sourceOf("Ada's", page, "html")).toBe("Ada&#39;s");
    expect(await sourceOf("sold it &", page, "html")).toBe("sold</em>\n   it &amp;");
  });

  test("is known by its name or its first tag", async () => {
    for (const [source, file] of [
      ["<p>Bo rowed.</p>", "A.HTM"],
      ["<p>Bo rowed.", "a.html.gz"],
      ["<html><p>Bo rowed.", "a"],
    ]) {
      expect((await read(source, { file }))[0].document.text).toBe("Bo rowed.");
    }
    expect((await read("<p>Bo</p>", { file: "a.html", format: "text" }))[0].document.text).toBe("<p>Bo</p>");
  });
});

const MARKS = {
  markdown: [
    "*",
    "**",
    "`",
    "\n",
    "\n\n",
    "\n> ",
    "\n- ",
    "\n# ",
    "[",
    "](u)",
    "\\",
    "\\*",
    "&amp;",
    "&copy;",
    "&",
    "|",
    "\t",
    "<b>",
    "<div>",
    "</div>",
    "  \n",
    "😀",
  ],
  html: [
    "<p>",
    "</p>",
    "</b>",
    "<br>",
    "<b class='a'>",
    "<!-- c -->",
    "&amp;",
    "&#128512;",
    "&",
    "< ",
    "\n",
    "<pre>",
    "</pre>",
    "<?x?>",
    "<![CDATA[c]]>",
    "</>",
  ],
};

test.each(["markdown", "html"])("each word of any %s maps back to itself", async (format) => {
  const parts = fc.array(fc.oneof(fc.constantFrom(" ", "WORD"), fc.constantFrom(...MARKS[format])), { size: "medium" });
  await fc.assert(
    fc.asyncProperty(parts, async (list) => {
      const source = list.map((part, index) => (part === "WORD" ? `Q${index}Z` : part)).join("");
      const prose = await extractProse(source, format);
      for (const { 0: word, index } of prose.text.matchAll(/Q\d+Z/g)) {
        const { start, end } = prose.toSource({ start: index, end: index + word.length });
        expect(source.slice(start, end)).toBe(word);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("a JSON line may name its text's format", async () => {
  const [entry] = await read('{"id": 1, "text": "# Bo *rowed*", "format": "markdown"}');
  expect(entry.document).toEqual({ id: 1, text: "Bo rowed", sentences: [] });
});

test("markup past its limit is refused", async () => {
  const source = "a".repeat(INPUT_LIMITS.markdownLength + 1);
  await expect(read(source, { file: "a.md" })).rejects.toThrow(/^a.md: the Markdown is over the limit/);
  await expect(extractProse("<b>".repeat(10_001), "html")).rejects.toMatchObject({ code: "limit-exceeded" });
});
