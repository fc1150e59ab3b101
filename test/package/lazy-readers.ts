// A bundle must find the parsers that are loaded only when their input turns up.
import { strToU8, zipSync } from "fflate";

export const SENTENCE = "Ada sold the loom.";

const DRAWING = `BT /F 12 Tf 72 700 Td (${SENTENCE}) Tj ET`;
const PDF = `%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 4 0 R/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>> endobj
4 0 obj <</Length ${DRAWING.length}>> stream\n${DRAWING}\nendstream endobj
trailer <</Root 1 0 R>>
%%EOF`;
const WORD = `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body><w:p><w:r><w:t>${SENTENCE}</w:t></w:r></w:p></w:body></w:document>`;

const FILES = {
  "a.md": strToU8("Ada *sold* the loom&period;"),
  "a.html": strToU8(`<p>${SENTENCE}`),
  "a.eml": strToU8(`From: bo@example.org\nSubject:\n\n${SENTENCE}\n`),
  "a.docx": zipSync({ "word/document.xml": strToU8(WORD) }),
  "a.pdf": strToU8(PDF),
};

/** Source code that defines `readAll()`, which gives the distinct texts of those files: `SENTENCE` alone, if all is well. */
export const READ_ALL = `import { readEntries } from "rolecast/formats";
async function readAll() {
  const texts = new Set();
  for (const [file, bytes] of ${JSON.stringify(Object.entries(FILES).map(([file, bytes]) => [file, [...bytes]]))}) {
    for await (const { document } of readEntries(new Uint8Array(bytes), { file })) texts.add(document.text.trim());
  }
  return [...texts].join(" | ");
}`;
