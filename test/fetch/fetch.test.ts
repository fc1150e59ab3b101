import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { create } from "tar";
import { expect, test, vi } from "vitest";
import { readFrameFiles } from "../../src/lexicon/frame-files-node.js";
import { fetchCorpus } from "../../src/training/fetch/fetch.js";
import { gumDigest } from "../../src/training/fetch/gum.js";
import { PARTS, PINS } from "../../src/training/fetch/pins.js";
import { fillSkeletons } from "../../src/training/fetch/spans.js";
import { localServer, scratchFolder } from "../pipeline/surroundings.js";

vi.mock("p-retry", async (original) => {
  const { default: retry } = await original();
  return { default: (request, options) => retry(request, { ...options, minTimeout: 0 }) };
});

const TREEBANK = `# sent_id = email-a-0001
# propbank = no-up
1\tHi\thi\tINTJ\tUH\t_\t0\troot\t_\t_\t_\t

# sent_id = email-a-0002
1\tGulls\tgull\tNOUN\tNNS\t_\t2\tnsubj\t_\t_\t_\tARG0
2\tfly\tfly\tVERB\tVBP\t_\t0\troot\t_\t_\tfly.01\tV

`;
const SKELETON = `a.xml  0  0  [WORD]  UH  (TOP*)  -  -

a.xml  1  0  [WORD]  NNS  (TOP*     -       -  (ARG0*)
a.xml  1  1  [WORD]  VBP      *)  fly  fly.01     (V*) 

`;
const SPANS = "a.xml\t1\t0\tGulls\tNNS\t(TOP*\t-\t-\t(ARG0*)\na.xml\t1\t1\tfly\tVBP\t*)\tfly\tfly.01\t(V*)\n\n";
const frameFile = (lemma) =>
  `<frameset><predicate lemma="${lemma}"><roleset id="${lemma}.01" name="to ${lemma}"/></predicate></frameset>`;

const gumDocument = (name) => `# newdoc id = ${name}\n1\t${name}\t_\t_\t_\t_\t0\troot\t_\tEntity=(1-time)|MSeg=a\n\n`;
const GUM_LISTS = { train: ["news_b", "fiction_c", "bio_a", "court_d"], dev: ["court_d", "whow_e"], test: ["vlog_f"] };
const gumPart = (...names) => names.map((name) => gumDocument(`GUM_${name}`)).join("");
const GUM = { train: gumPart("bio_a", "news_b"), dev: gumPart("court_d"), test: gumPart("vlog_f") };
const VOTES = Buffer.from(
  zipSync({ "mega-veridicality-v2.1": { "mega-veridicality-v2.1.tsv": Buffer.from("votes") } }),
);

const hash = (content) => createHash("sha256").update(content).digest("hex");
const forEachPart = (content) => Object.fromEntries(PARTS.map((part) => [part, hash(content)]));
const pins = {
  ewt: { ...PINS.ewt, sha256: forEachPart(TREEBANK) },
  "ewt-spans": { ...PINS["ewt-spans"], sha256: forEachPart(SPANS) },
  frames: { ...PINS.frames, sha256: hash(frameFile("Zip") + frameFile("add")) },
  gum: { ...PINS.gum, sha256: Object.fromEntries(PARTS.map((part) => [part, gumDigest(Buffer.from(GUM[part]))])) },
  litbank: { ...PINS.litbank, sha256: hash("first second") },
  gap: {
    ...PINS.gap,
    sha256: { development: hash("development"), validation: hash("validation"), test: hash("test") },
  },
  veridicality: { ...PINS.veridicality, sha256: hash(VOTES) },
};

function archive(files) {
  const cwd = scratchFolder();
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, "top", path)), { recursive: true });
    writeFileSync(join(cwd, "top", path), content);
  }
  return create({ cwd, gzip: true, sync: true }, ["top"]).read();
}

async function github(alter = (content) => content) {
  const archiveOf = ({ repository, commit }) => `/${repository}/archive/${commit}.tar.gz`;
  const files = {
    [archiveOf(PINS["ewt-spans"])]: archive({ "data/google/ewt/email/00/a.xml.gold_skel": SKELETON, README: "" }),
    [archiveOf(PINS.frames)]: archive({
      "frames/add.xml": frameFile("add"),
      "frames/Zip.xml": frameFile("Zip"),
      "x.xml": "x",
    }),
    [archiveOf(PINS.litbank)]: archive({
      "coref/conll/2_b.conll": "second",
      "coref/conll/10_a.conll": "first ",
      "coref/tsv/x.conll": "x",
    }),
  };
  const put = ({ repository, commit }, path, content) => {
    files[`/${repository}/raw/${commit}/${path}`] = content;
  };
  for (const [part, own] of Object.entries(GUM_LISTS)) {
    const names = own.map((name) => `GUM_${name}`);
    put(PINS.gum, `not-to-release/file-lists/files.${part}`, names.join("\n"));
    for (const name of names) put(PINS.gum, `not-to-release/sources/${name}.conllu`, gumDocument(name));
  }
  for (const part of Object.keys(PINS.gap.sha256)) put(PINS.gap, `gap-${part}.tsv`, part);
  put(PINS.veridicality, "projects/mega-veridicality/mega-veridicality-v2.1.zip", VOTES);
  for (const part of PARTS) put(PINS.ewt, `UP_English-EWT/en_ewt-up-${part}.conllu`, TREEBANK);
  const { url, requests } = await localServer((path, response) => alter(files[path], response));
  return { options: { mirror: url, out: scratchFolder() }, requests };
}

const filesIn = (folder) => readdirSync(folder, { recursive: true }).filter((name) => name.includes("."));
const unzipped = (file) => gunzipSync(readFileSync(file)).toString();

test("fetches the treebank, and again only what is missing or damaged", async () => {
  const { options, requests } = await github();
  const files = await fetchCorpus("ewt", options, pins);
  expect(files).toEqual(PARTS.map((part) => join(options.out, `en-ewt/en_ewt-up-${part}.conllu.gz`)));
  writeFileSync(files[1], "damaged");
  await fetchCorpus("ewt", options, pins);
  expect(requests).toHaveLength(4);
  expect(files.map(unzipped)).toEqual([TREEBANK, TREEBANK, TREEBANK]);
});

test("builds the span files from the skeletons and the treebank", async () => {
  const { options } = await github();
  await fetchCorpus("ewt-spans", options, pins);
  expect(unzipped(join(options.out, "en-ewt-spans/ewt-dev.gold_conll.gz"))).toBe(SPANS);
  expect(filesIn(options.out)).toHaveLength(6);
});

test("fetches the frame files as the library reads them", async () => {
  const { options } = await github();
  await fetchCorpus("frames", options, pins);
  expect((await readFrameFiles(join(options.out, "propbank-frames"))).map(({ id }) => id)).toEqual([
    "Zip.01",
    "add.01",
  ]);
});

test.each([
  ["gum", Object.fromEntries(PARTS.map((part) => [`en-gum/en_gum-${part}.conllu.gz`, GUM[part]]))],
  ["litbank", { "en-litbank/litbank-coref.conll.gz": "first second" }],
  ["gap", Object.fromEntries(["development", "validation", "test"].map((part) => [`en-gap/gap-${part}.tsv.gz`, part]))],
  ["veridicality", { "en-veridicality/mega-veridicality-v2.1.tsv.gz": "votes" }],
])("fetches %s", async (corpus, expected) => {
  const { options, requests } = await github();
  await fetchCorpus(corpus, options, pins);
  expect(Object.fromEntries(filesIn(options.out).map((file) => [file, unzipped(join(options.out, file))]))).toEqual(
    expected,
  );
  expect(requests.join()).not.toMatch(/fiction|whow/);
});

function cutOff(content, response) {
  response.writeHead(200, { "content-length": content.length }).write(content.slice(0, 20), () => response.destroy());
}

test.each([
  ["ewt", "a wrong hash", (content) => `${content}\n`, /wrong hash/],
  ["gum", "other entities", (content) => content.replace("(1-", "(2-"), /wrong hash/],
  ["veridicality", "another archive", () => "PK", /wrong hash/],
  ["ewt", "a missing file", () => undefined, /404/],
  ["ewt", "a broken connection", cutOff, /cannot download/],
  ["frames", "a broken connection", cutOff, /cannot download/],
  ["frames", "a page in place of the archive", () => "<html>Sign in</html>", /cannot download/],
])("fetch %s leaves no file after %s", async (corpus, _, alter, message) => {
  const { options } = await github(alter);
  const failure = { code: "download-failed", message: expect.stringMatching(message) };
  await expect(fetchCorpus(corpus, options, pins)).rejects.toMatchObject(failure);
  expect(filesIn(options.out)).toEqual([]);
});

test.skipIf(!process.env.ROLECAST_DATA)(
  "the real span file, emptied of words, is rebuilt to its pinned hash",
  async () => {
    const read = (path) => gunzipSync(readFileSync(join(process.env.ROLECAST_DATA, path)));
    const skeletons = new Map();
    for (const line of read("en-ewt-spans/ewt-dev.gold_conll.gz").toString().split("\n").filter(Boolean)) {
      const row = line.split("\t").with(3, "[WORD]");
      const path = `${row[0].replace("google/ewt/", "")}.gold_skel`;
      skeletons.set(path, `${skeletons.get(path) ?? ""}${row.join("   ")} \n`);
    }
    const treebank = read("en-ewt/en_ewt-up-dev.conllu.gz");
    expect(hash(treebank)).toBe(PINS.ewt.sha256.dev);
    expect(hash(await fillSkeletons(treebank, skeletons))).toBe(PINS["ewt-spans"].sha256.dev);
  },
);
