import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { FILE_LIMITS } from "../../src/formats/index.js";
import { read } from "./helpers.js";
import { column, drawn, paragraph, pdfFile, run, wordFile } from "./made-files.mjs";

const saved = (name: string) => readFileSync(`test/fixtures/files/${name}`);
const blocks = async (bytes, options = {}) => (await read(bytes, options))[0].document.text.split("\n\n");

describe("Word", () => {
  test("a file from pandoc gives its paragraphs, items, cells and notes", async () => {
    expect(await blocks(saved("contract.docx"), { file: "A.DOCX" })).toEqual([
      "Supply Agreement",
      expect.stringMatching(/^This agreement .* didn’t approve .* arrangements\.$/),
      ...["The Supplier shall not:", "(a) sell the data; or", expect.stringMatching(/^\(b\) copy the data/)],
      ...["The Carrier will:", "• collect the goods", "• deliver them within a week", "Bo mended the loom & left."],
      ...["Who", "Did", "Ann", "paid the rent", "Bo", "rowed home"],
      ...["1. The Customer shall pay.", "2. The Customer may cancel.", "Ann signed it in May."],
    ]);
  });

  test("changes are accepted, and what is hidden, a field's code or a running head is left out", async () => {
    const runs = [
      run("Bo "),
      "<w:del><w:r><w:delText>never </w:delText></w:r></w:del>",
      `<w:moveFrom>${run("once ")}</w:moveFrom><w:ins>${run("re")}</w:ins>`,
      run("not ", "<w:vanish/>"),
      "<w:r><w:instrText>PAGE</w:instrText><w:noBreakHyphen/></w:r>",
      run("paid.", '<w:strike w:val="0"/><w:rPrChange><w:rPr><w:vanish/></w:rPr></w:rPrChange>'),
    ];
    const box = paragraph(run("Cy left."));
    const drawing = `<w:r><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></w:r>`;
    const file = wordFile({ document: paragraph(runs.join("") + drawing), header1: paragraph(run("Draft")) });
    expect(await blocks(file)).toEqual(["Cy left.", "Bo re-paid."]);
  });

  test("items are numbered as Word shows them", async () => {
    const level = (at, format, text) =>
      `<w:lvl w:ilvl="${at}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`;
    const numbering = `<w:abstractNum w:abstractNumId="7">${level(0, "decimal", "%1.")}${level(1, "lowerRoman", "%1(%2)")}</w:abstractNum>
      <w:num w:numId="1"><w:abstractNumId w:val="7"/></w:num>`;
    const styles = '<w:style w:styleId="Clause"><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>';
    const items = [0, 1, 1, 1, 1, 0, 1].map((depth) =>
      paragraph(run("x"), `<w:pStyle w:val="Clause"/><w:numPr><w:ilvl w:val="${depth}"/></w:numPr>`),
    );
    const markers = (await blocks(wordFile({ document: items.join(""), numbering, styles }))).map((item) =>
      item.slice(0, -2),
    );
    expect(markers).toEqual(["1.", "1(i)", "1(ii)", "1(iii)", "1(iv)", "2.", "2(i)"]);
  });

  test("a file that is cut off, locked or too large says so", async () => {
    const options = { file: "a.docx" };
    await expect(read(saved("contract.docx").subarray(0, 3000), options)).rejects.toThrow(/^a.docx: .*damaged/);
    await expect(read(Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0), options)).rejects.toThrow(/password/);
    const file = Buffer.from(
      wordFile({ document: paragraph(run(Array.from({ length: 60_000 }, (_, at) => at).join(" "))) }),
    );
    const size = file.indexOf("PK\x01\x02", 0, "latin1") + 24;
    file.writeUInt32LE(FILE_LIMITS.unpackedBytes + 1, size);
    await expect(read(file, options)).rejects.toMatchObject({ code: "limit-exceeded" });
    // An archive that understates its size gets no more room than it states.
    file.writeUInt32LE(150, size);
    await expect(read(file, options)).rejects.toThrow(/damaged/);
  });
});

describe("PDF", () => {
  test("a file from ReportLab gives whole paragraphs, without heads and page numbers", async () => {
    expect(await blocks(saved("contract.pdf"))).toEqual([
      "The Supplier delivered the looms in March, and the Customer paid for them in April. The old warehouse collapsed in May.",
      ...["The Supplier shall not:", "(a) sell the data; or", "(b) copy the data."],
      "The board of the cooperative did not approve the long-term plan of Ann Roy and her brother.",
      ...["The Carrier will:", "- collect the goods", "- deliver them within a week", "Ann signed the contract."],
    ]);
  });

  test("a sentence runs over columns, past a footnote", async () => {
    const left =
      column(["The weavers of the northern valley did"]) + drawn("1", 246, 96, 6) + drawn("1 Bo says so.", 72, 700, 8);
    const pages = [
      left,
      column(["not sell the looms that they had bought"]) + column(["in the year of the flood."], 320),
    ];
    expect(await blocks(pdfFile(pages))).toEqual([
      "The weavers of the northern valley did not sell the looms that they had bought in the year of the flood.",
      "1 Bo says so.",
    ]);
  });

  test("items with drawn bullets, cells and turns stand apart", async () => {
    const list = column(["The Carrier will:"]) + column(["collect the goods from the mill", "deliver them"], 100, 112);
    const cells = drawn("Ann", 72, 150) + drawn("paid", 200, 150);
    const talk = column(["Ann: did you lock the shed", "Bo: no I forgot"], 72, 200);
    expect(await blocks(pdfFile([list + cells + talk]))).toEqual([
      ...["The Carrier will:", "collect the goods from the mill", "deliver them", "Ann", "paid"],
      ...["Ann: did you lock the shed", "Bo: no I forgot"],
    ]);
  });

  test("an indented quotation is no list", async () => {
    const quotation = [
      "the weavers of the northern valley, who had bought their looms in the flood, never",
      "paid the merchant",
    ];
    const page = column(["The judge wrote:"]) + column(quotation, 108, 112);
    expect(await blocks(pdfFile([page]))).toEqual(["The judge wrote:", quotation.join(" ")]);
  });

  test("pages without text are named, and a file without any is refused", async () => {
    const [{ document }] = await read(pdfFile([column(["Bo paid."]), "", column(["Cy left."])]));
    expect(document.warnings).toEqual([{ code: "unread-part", message: expect.stringContaining("on page 2;") }]);
    await expect(read(pdfFile([""]), { file: "a.pdf" })).rejects.toThrow(/^a.pdf: the PDF has no text.*OCR/);
  });

  test("a file that is locked, is none or is too large says so", async () => {
    await expect(read(saved("locked.pdf"))).rejects.toThrow(/locked with a password/);
    await expect(read("Bo paid.", { file: "a.pdf" })).rejects.toThrow(/no PDF/);
    const blank = deflateSync("");
    await expect(read(pdfFile(Array(FILE_LIMITS.pages + 1).fill(blank)))).rejects.toThrow(/5,000 pages/);
    const large = deflateSync(Buffer.alloc(FILE_LIMITS.unpackedBytes / 10, " "));
    await expect(read(pdfFile(Array(11).fill(large)))).rejects.toThrow(/once unpacked/);
  });
});
