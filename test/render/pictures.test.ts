import fc from "fast-check";
import { XMLParser, XMLValidator } from "fast-xml-parser";
import { describe, expect, it } from "vitest";
import type { Argument, Document } from "../../src/document/document.js";
import { drawTree } from "../../src/render/arcs.js";
import { svgElement } from "../../src/render/drawing.js";
import { renderHtml } from "../../src/render/html.js";
import { escapeMarkup } from "../../src/render/markup.js";
import { drawOutline } from "../../src/render/outline.js";
import { roleHue } from "../../src/render/palette.js";
import { frameRuns } from "../../src/render/phrases.js";
import { linePlot } from "../../src/render/plot.js";
import { renderSvg } from "../../src/render/svg.js";

/** A role, its head and, when it has a phrase, the phrase's first and last word. */
type Role = [string, number, number?, number?];

function documentOf(words: string[], frames: [number, string, Role[]][]): Document {
  let offset = 0;
  const tokens = words.map((text, at) => {
    offset += text.length + 1;
    return {
      text,
      start: offset - text.length - 1,
      end: offset - 1,
      head: at ? at - 1 : null,
      relation: text,
      pos: text,
    };
  });
  const argument = ([role, head, first, last]: Role): Argument =>
    first === undefined
      ? { role, head }
      : { role, head, start: tokens[first].start, end: tokens[last ?? first].end, confidence: 0.975 };
  const built = frames.map(([predicate, roleset, roles]) => ({
    predicate,
    roleset,
    arguments: roles.map(argument),
  }));
  return { text: words.join(" "), sentences: [{ tokens, frames: built }] };
}

const sold = documentOf(
  ["Ada", "sold", "the", "loom", "."],
  [
    [
      1,
      "sell.01",
      [
        ["ARG0", 0, 0],
        ["ARG1", 3, 2, 3],
      ],
    ],
  ],
);
const texts = (svg: string) => [...svg.matchAll(/<text[^>]*>([^<]*)</g)].map(([, text]) => text);
const tags = (markup: string) => new Set([...markup.matchAll(/<(\w+)/g)].map(([, tag]) => tag));
const VIEWS = ["phrases", "arcs"] as const;

describe("pictures", () => {
  it("put each phrase over its role in words, its label and its confidence", () => {
    expect(texts(renderSvg([sold])).join("|")).toMatch(
      /^Ada\|seller\|ARG0 98%\|sold\|commerce.*\|sell.01\|the loom\|thing sold\|ARG1 98%\|.$/,
    );
    expect(texts(renderSvg([sold], { view: "arcs" }))).toEqual(expect.arrayContaining(["seller", "thing sold"]));
    expect(renderHtml([sold])).toContain('the loom </span><small class="core1"><b>thing sold</b> <span>ARG1 98%');
  });

  it.each([renderSvg, renderHtml])("follow the reader's theme unless one is fixed", (render) => {
    expect(render([sold])).toContain("prefers-color-scheme");
    expect(render([sold], { theme: "light" })).not.toMatch(/prefers-color-scheme|fill:#181b22/);
    expect(render([sold], { theme: "dark" })).toContain(".rolecast-dark .paper{fill:#181b22}");
    expect(() => render([sold], { theme: "sepia" as never })).toThrow("use one of auto, light, dark");
  });

  it("wrap a tree within any width, with every word and one arrowhead for each", () => {
    const heads = fc.array(fc.nat(), { minLength: 1, maxLength: 60 });
    const property = fc.property(heads, fc.integer({ min: 560, max: 900 }), (picks, limit) => {
      const words = picks.map((_, at) => `word${at}`);
      const [sentence] = documentOf(words, []).sentences;
      const tokens = sentence.tokens.map((token, at) => ({
        ...token,
        head: picks[at] % picks.length,
        relation: "dep",
        pos: "X",
      }));
      const { width, body } = drawTree({ ...sentence, tokens }, limit);
      expect(width).toBeLessThanOrEqual(limit);
      expect(texts(body).filter((text) => /^word\d+$/.test(text))).toEqual(words);
      expect(body.match(/l-4 -7h8z/g)).toHaveLength(words.length);
      for (const [, x, own] of body.matchAll(/<rect[^>]* x="([^"]*)"[^>]* width="([^"]*)"/g)) {
        expect(Number(x)).toBeGreaterThan(-1);
        expect(Number(x) + Number(own)).toBeLessThan(width + 1);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it("give a tree that a phone would cut as an outline, a word a row", () => {
    const words = Array.from({ length: 30 }, (_, at) => `w${at}`);
    const { width, body } = drawTree(documentOf(words, []).sentences[0], 300);
    const places = [...body.matchAll(/<text class="ink" x="(\d+)" y="(\d+)">(\w+)/g)];
    expect([width, places.map(([, , , word]) => word)]).toEqual([300, words]);
    expect(places.every(([, x, y], at) => at === 0 || (+x > +places[at - 1][1] && +y > +places[at - 1][2] + 16))).toBe(
      true,
    );
  });

  it.each([renderSvg, renderHtml])("say what the codes of a tree mean", (render) => {
    const document = documentOf(["nsubj", "obl:tmod", "PROPN"], []);
    const words = render([document], { tree: true }).replace(/<[^>]*>|:(?= )/g, "");
    expect(words).toMatch(/nsubj subject.*obl:tmod phrase of place.*PROPN name/);
  });

  it("style nothing outside themselves, as SVG", () => {
    const plot = linePlot({ title: "", xLabel: "", yLabel: "", series: [{ name: "a", points: [[1, 2]] }] });
    for (const svg of [renderSvg([sold]), renderSvg([sold], { theme: "dark" }), plot]) {
      const [[, root], [, css]] = [/<svg[^>]* class="([^"]+)"/.exec(svg), /<style>(.*)<\/style>/s.exec(svg)];
      const selectors = [...css.matchAll(/([^{}]+){[^{}]*}/g)].map(([, selector]) => selector);
      expect(new Set(selectors.map((selector) => selector.split(" ")[0]))).toEqual(new Set([`.${root}`]));
    }
  });

  it("name the far word on both parts of an arc between two lines", () => {
    const far = documentOf(["sold", ...Array(30).fill("very"), "looms"], [[0, "sell.01", [["ARG1", 31]]]]);
    const labels = texts(renderSvg([far], { view: "arcs", pictureWidth: 400 })).filter((text) => /ARG1/.test(text));
    expect(labels).toEqual(["ARG1: looms", "ARG1 of sold"]);
  });

  it("end each arc on its head word", () => {
    const svg = renderSvg([sold], { view: "arcs" });
    const middle = (word: string) => new RegExp(`x="(\\d+)"[^>]*>${word}<`).exec(svg)?.[1];
    const tip = (hue: string) => new RegExp(`class="${hue}"><path[^>]*><path d="M(\\d+)`).exec(svg)?.[1];
    expect([tip("core0"), tip("core1")].map(Number)).toEqual(
      [middle("Ada"), middle("loom")].map((x) => x && Number(x)),
    );
  });

  it("show heads alone, and both roles of a word that has two", () => {
    const heads = documentOf(
      ["Bo", "washed", "today"],
      [
        [
          1,
          "wash.01",
          [
            ["A0", 0],
            ["A1", 0],
          ],
        ],
      ],
    );
    expect(texts(renderSvg([heads])).join("|")).toMatch(/^Bo\|.*\|A0 · A1\|washed\|.*wash.01\|today$/);
  });

  it("show a sentence that has no frames, and are whole files for no document", () => {
    expect(texts(renderSvg([documentOf(["A", "door"], [])]))).toEqual(["A door"]);
    expect(XMLValidator.validate(renderSvg([{ text: "", sentences: [] }]))).toBe(true);
    expect(renderHtml([])).toMatch(/^<!doctype html>.*<\/html>\n$/s);
  });

  it("give one hue to a role in every corpus's spelling", () => {
    expect(["ARG1", "A1", "arg1-pat", "R-ARG1"].map(roleHue)).toEqual(Array(4).fill("core1"));
    expect(["ARGM-TMP", "AM-LOC"].map(roleHue)).toEqual(["modifier", "modifier"]);
  });

  it.each(VIEWS)("grow in step with a sentence of 4,500 words, as %s", (view) => {
    const size = (count: number) => {
      const frames = Array.from({ length: count / 10 }, (_, at): [number, string, Role[]] => [
        at * 10 + 1,
        "go.01",
        [["ARG0", at * 10]],
      ]);
      const document = documentOf(Array(count).fill("word"), frames);
      return renderSvg([document], { view }).length + renderHtml([document], { view }).length;
    };
    expect(size(4500)).toBeLessThan(size(450) * 11);
  });

  it("wrap phrases within a page's width", () => {
    const long = documentOf(Array(70).fill("wonderful"), [[0, "go.01", [["ARG1", 5, 1, 69]]]]);
    const svg = renderSvg([long]);
    expect(Number(/width="(\d+)"/.exec(svg)?.[1])).toBeLessThan(960);
    expect(
      texts(svg)
        .join(" ")
        .match(/wonderful/g),
    ).toHaveLength(70);
  });

  it("cut a sentence into runs that hold each word once", () => {
    const index = fc.nat(9);
    const role = fc
      .tuple(index, index, index)
      .map((three): Role => ["A", three[0], Math.min(...three), Math.max(...three)]);
    const property = fc.property(index, fc.array(role), (predicate, roles) => {
      const [sentence] = documentOf([..."abcdefghij"], [[predicate, "p", roles]]).sentences;
      const marks = frameRuns(sentence, sentence.frames[0]).flatMap((run) =>
        Array(run.last - run.first + 1).fill(run.marks.length),
      );
      const covering = (at: number) => roles.filter(([, , first = 0, last = 0]) => first <= at && at <= last).length;
      expect(marks).toEqual(sentence.tokens.map((_, at) => covering(at) + Number(at === predicate)));
    });
    fc.assert(property, { seed: 1 });
  });
});

describe("users' text stays text", () => {
  const everywhere = (text: string): Document => ({
    ...documentOf([text, text, text], [[1, text, [[text, 0, 0]]]]),
    id: text,
    warnings: [{ code: text, message: text }],
  });

  it("shows a control character as its picture", () => {
    expect(escapeMarkup("\u001b[31m\t\0\u009b\ud83d 🚤 =1")).toBe("␛[31m\t␀\uFFFD\uFFFD 🚤 =1");
  });

  it("comes back from an XML parser as it went in", () => {
    const word = `<script>"a"&'b'</script>`;
    const parsed = new XMLParser({ htmlEntities: true }).parse(renderSvg([documentOf([word], [])]));
    expect(JSON.stringify(parsed)).toContain(JSON.stringify({ text: word }));
  });

  it.each(VIEWS)("adds no tag and no control character, as %s", (view) => {
    const pieces = fc.constantFrom(
      "<script>",
      "</text>",
      '" onload="',
      "'",
      "&",
      "]]>",
      "\u001b[2J",
      "\t",
      "\0",
      "\ud83d",
      "=1",
    );
    const hostile = fc.array(pieces, { minLength: 1 }).map((list) => list.join(""));
    const pictures = (document: Document) => [
      renderSvg([document], { view }),
      svgElement(drawTree(document.sentences[0]), document.text),
      svgElement(drawOutline(document.sentences[0].tokens, 320), document.text),
      renderHtml([document], { view, pictureWidth: 320 }),
    ];
    const plain = pictures(everywhere("x"));
    const property = fc.property(hostile, (text) => {
      for (const [at, markup] of pictures(everywhere(text)).entries()) {
        expect(tags(markup)).toEqual(tags(plain[at]));
        expect(markup).not.toMatch(/onload="|(?![\t\n])[\p{Cc}\p{Cs}]/u);
        if (markup.startsWith("<svg")) expect(XMLValidator.validate(markup)).toBe(true);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  });
});
