// Word and PDF files of any content, for tests and benchmarks.
import { strToU8, zipSync, zlibSync } from "fflate";

const NAMESPACE = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';

export const run = (text, properties = "") => `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;
export const paragraph = (runs, properties = "") => `<w:p><w:pPr>${properties}</w:pPr>${runs}</w:p>`;

/** `parts` has the content of each part by its name, such as `document`. */
export function wordFile(parts) {
  const xml = (name, content) => strToU8(`<?xml version="1.0"?><w:${name} ${NAMESPACE}>${content}</w:${name}>`);
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([name, content]) => [`word/${name}.xml`, xml(name, content)])),
    { level: 1 },
  );
}

/** A line of Helvetica, in points from the top left corner of the page. */
export const drawn = (text, left, top, size = 10) =>
  `BT /F ${size} Tf ${left} ${792 - top} Td (${text.replace(/[()]/g, "\\$&")}) Tj ET\n`;

/** Lines one below another. */
export const column = (lines, left = 72, top = 100) =>
  lines.map((line, at) => drawn(line, left, top + 12 * at)).join("");

/** Each page is its operators, as text or deflated already. */
export function pdfFile(pages) {
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, at) => `${4 + 2 * at} 0 R`).join(" ")}] >>`,
    "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>",
    ...pages.flatMap((page, at) => {
      const stream = Buffer.from(typeof page === "string" ? zlibSync(Buffer.from(page, "latin1"), { level: 1 }) : page);
      return [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Resources << /Font << /F 3 0 R >> >> /Contents ${5 + 2 * at} 0 R >>`,
        `<< /Filter /FlateDecode /Length ${stream.length} >>\nstream\n${stream.toString("latin1")}\nendstream`,
      ];
    }),
  ];
  let [body, table] = ["%PDF-1.4\n", ""];
  for (const [at, object] of objects.entries()) {
    table += `${String(body.length).padStart(10, "0")} 00000 n \n`;
    body += `${at + 1} 0 obj\n${object}\nendobj\n`;
  }
  const size = objects.length + 1;
  const end = `xref\n0 ${size}\n0000000000 65535 f \n${table}trailer\n<< /Size ${size} /Root 1 0 R >>\nstartxref\n${body.length}\n%%EOF\n`;
  return Buffer.from(body + end, "latin1");
}
