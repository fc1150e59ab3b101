// CPU time and peak memory of each reader, at a usual size and at ten times that; then of files past the limits.
//   node bench/readers.mjs [FORMAT...]
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { readInput } from "../dist/formats/files-node.js";
import { turnsOf } from "../dist/text/index.js";
import { column, paragraph, pdfFile, run, wordFile } from "../test/formats/made-files.mjs";

/** Paragraphs of 24 words: 50,000 words, or a contract of 100 pages. */
const USUAL = 2100;
const HEAP_MEGABYTES = 256;

const lines = (at) => [
  `In week ${at} the weavers of the valley sold their`,
  "looms to a merchant, who did not pay for them until the spring came.",
];
const each = (count, make) => Array.from({ length: count }, (_, at) => make(lines(at), at));
const clock = (seconds) => `${new Date(1000 * seconds).toISOString().slice(11, 19)},000`;
const page = (at) => column(Array.from({ length: 21 }, (_, row) => lines(21 * at + row)).flat());

const FILES = {
  eml: (count) =>
    `From: Ann <ann@example.com>\nContent-Transfer-Encoding: base64\n\n${btoa(each(count, (own) => own.join("\n")).join("\n\n")).replace(/.{76}/g, "$&\n")}`,
  docx: (count) =>
    wordFile({
      document: each(count, (own) => paragraph(own.map((line) => run(`${line} `, "<w:b/>")).join(""))).join(""),
    }),
  pdf: (count) => pdfFile(Array.from({ length: count / 21 }, (_, at) => page(at))),
  srt: (count) =>
    each(count, (own, at) => `${at + 1}\n${clock(2 * at)} --> ${clock(2 * at + 1)}\n${own.join("\n")}\n\n`).join(""),
  txt: (count) => each(count, (own, at) => `[09:00] ${at % 2 ? "Ann" : "Bo"}: ${own.join(" ")}\n`).join(""),
  html: (count) => each(count, (own) => `<p>${own[0]} <b>${own[1]}</b> &amp;\n`).join(""),
  md: (count) => each(count, (own) => `${own[0]}\n*${own[1]}*\n\n`).join(""),
  csv: (count) => `text\n${each(count, (own) => `"${own.join("<br>")}"\n`).join("")}`,
};

const TOO_LARGE = {
  "400 MB unpacked.docx": () => wordFile({ document: " ".repeat(4e8) }),
  "400 MB unpacked.pdf": () => pdfFile([deflateSync(Buffer.alloc(4e8, " "))]),
  "20,000 pages.pdf": () => pdfFile(Array(20_000).fill(deflateSync(""))),
  "120 MB.eml": () => Buffer.alloc(1.2e8, "From: Ann\n"),
};

async function read(file) {
  let outcome = 0;
  try {
    for await (const { document } of readInput(file, file.endsWith(".csv") ? { column: "text" } : {})) {
      turnsOf(document.text);
      outcome += document.text.length;
    }
  } catch (error) {
    outcome = error.code;
  }
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  console.log(`${((userCPUTime + systemCPUTime) / 1e6).toFixed(2)} s, ${Math.round(maxRSS / 1024)} MB (${outcome})`);
}

/** Each file is read by a process of its own. A shell starts it, or it would inherit this one's peak of memory. */
function measure(folder, name, content) {
  writeFileSync(join(folder, name), content);
  const command = [
    process.execPath,
    `--max-old-space-size=${HEAP_MEGABYTES}`,
    process.argv[1],
    "--read",
    join(folder, name),
  ];
  return execFileSync("sh", ["-c", '"$@"; exit', "sh", ...command], { encoding: "utf8" }).trim();
}

const wanted = process.argv.slice(2);
if (wanted[0] === "--read") await read(wanted[1]);
else {
  const folder = mkdtempSync(join(tmpdir(), "rolecast-readers-"));
  const isWanted = ([name]) => wanted.length === 0 || wanted.some((ending) => name.endsWith(ending));
  console.log("CPU time, peak memory (characters read), for 500, 50,000 and 500,000 words");
  for (const [ending, make] of Object.entries(FILES).filter(isWanted)) {
    console.log(
      ending.padEnd(5),
      [21, USUAL, 10 * USUAL].map((count) => measure(folder, `a.${ending}`, make(count))).join("; "),
    );
  }
  for (const [name, make] of Object.entries(TOO_LARGE).filter(isWanted))
    console.log(`${name}: ${measure(folder, name, make())}`);
  rmSync(folder, { recursive: true });
}
