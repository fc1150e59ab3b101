import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { gunzipSync, gzipSync } from "node:zlib";
import { create } from "tar";
import { afterAll, describe, expect, test } from "vitest";
import { readCorpusFile, readInput } from "../../src/formats/files-node.js";
import { createWriter } from "../../src/formats/index.js";
import { readFrameFiles } from "../../src/lexicon/frame-files-node.js";
import { score } from "../../src/scoring/index.js";
import { collect, fixture, framesOf, read, write } from "../formats/helpers.js";

const folder = mkdtempSync(join(tmpdir(), "rolecast-files-"));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, content) {
  mkdirSync(join(folder, name, ".."), { recursive: true });
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

test("gzip is recognised by its content, in a file and in a stream", async () => {
  const zipped = gzipSync(fixture("ewt.conllu"));
  expect(write(await collect(readCorpusFile(saved("corpus.txt", zipped))))).toBe(fixture("ewt.conllu"));
  expect(framesOf(await collect(readInput(Readable.from([zipped.subarray(0, 1), zipped.subarray(1)]))))).toHaveLength(
    3,
  );
});

test("a file that cannot be read is named, with the cause", async () => {
  const refusal = (path) => expect(collect(readCorpusFile(path))).rejects;
  await refusal(join(folder, "absent")).toThrow(/absent: no such file/);
  await refusal(folder).toThrow(/found a folder/);
  await refusal(saved("cut.gz", gzipSync(fixture("ewt.conllu")).subarray(0, 100))).toThrow(
    /cut.gz: the gzip data is cut off/,
  );
  await refusal(saved("bad.jsonl", '{"tokens": ["a"]}\n{"tokens"')).toMatchObject({ code: "invalid-input", line: 2 });
});

test.each([(bytes) => bytes, gzipSync])(
  "a reader that stops early reads little, and closes its source",
  async (pack) => {
    const chunk = pack(Buffer.from(fixture("ewt.conllu").repeat(100)));
    const source = Readable.from(Array(100_000).fill(chunk), { objectMode: false });
    for await (const _ of readInput(source)) break;
    expect(source.destroyed).toBe(true);
    expect(source.readableEnded).toBe(false);
  },
);

describe("frame files", () => {
  const xml = `<!DOCTYPE frameset SYSTEM "frameset.dtd"><frameset><predicate lemma="knead">
    <roleset id="knead.01" name="press &amp; fold">
      <aliases><alias pos="v">knead</alias><alias pos="v">knead in</alias></aliases><note/>
      <roles><role n="0" descr="baker"/><role n="1" descr="dough"><vnrole/></role><role n="m" descr="place"/></roles>
      <example><text>left out</text></example><note>left out</note>
    </roleset><roleset id="knead.02" name="massage"/></predicate></frameset>`;
  const rolesets = [
    { id: "knead.01", description: "press & fold", aliases: ["knead", "knead_in"], roles: { 0: "baker", 1: "dough" } },
    { id: "knead.02", description: "massage", aliases: ["knead"], roles: {} },
  ];

  test("are read from a folder, an archive, or a folder that holds either", async () => {
    saved("loose/frames/knead.xml", xml);
    saved("loose/frames/._knead.xml", "<frameset");
    const file = saved("packed/frames.tar.gz", "");
    await create({ file, gzip: true, cwd: join(folder, "loose") }, ["frames"]);
    for (const path of ["loose/frames", "loose", "packed/frames.tar.gz", "packed"]) {
      expect(await readFrameFiles(join(folder, path))).toMatchObject(rolesets);
    }
  });

  test("are all read from a clone, which has some at its root", async () => {
    saved("clone/frames/knead.xml", xml);
    saved("clone/AMR.xml", xml.replaceAll("knead.0", "be-at.9"));
    const ids = (await readFrameFiles(join(folder, "clone"))).map(({ id }) => id);
    expect(ids).toEqual(["be-at.91", "be-at.92", "knead.01", "knead.02"]);
  });

  test("are refused when missing or cut off", async () => {
    await expect(readFrameFiles(join(saved("none/a.txt", ""), ".."))).rejects.toThrow(/found no frame files/);
    await expect(readFrameFiles(saved("cut/knead.xml", xml.slice(0, 200)))).rejects.toThrow(/knead.xml: .*cut off/);
  });
});

const data = process.env.ROLECAST_DATA;

describe.skipIf(!data)("the open corpora (skipped unless ROLECAST_DATA is set)", () => {
  const corpora = ["en-ewt", "en-ewt-spans", "es-ancora", "format-samples"]
    .filter((name) => data && existsSync(join(data, name)))
    .flatMap((name) => readdirSync(join(data, name)).map((file) => join(name, file)))
    // A stand-off file has no words, and is read only with its treebank.
    .filter((path) => /conll/i.test(path) && !path.endsWith("-up-dev.conllup"));
  const dev = (name) =>
    readCorpusFile(
      join(
        data,
        corpora.find((path) => path.startsWith(`${name}/`) && path.includes("dev")),
      ),
    );

  test("each comes back byte for byte", async () => {
    expect(corpora.length).toBeGreaterThan(0);
    for (const path of corpora) {
      const bytes = readFileSync(join(data, path));
      const writer = createWriter();
      let written = "";
      for await (const entry of readCorpusFile(join(data, path))) written += writer.write(entry);
      expect(Buffer.from(written).equals(path.endsWith(".gz") ? gunzipSync(bytes) : bytes), path).toBe(true);
    }
  });

  test("EWT dev has its known counts, and loses no role as CoNLL-2009", async () => {
    const scores = await score(dev("en-ewt"), await read(write(await collect(dev("en-ewt")), { format: "conll09" })));
    expect(scores).toMatchObject({
      sentences: 1974,
      exactMatch: 100,
      predicates: { gold: 4977 },
      violations: { gold: { U: 71 } },
    });
  });

  test("the span file lines up with JSON made from the treebank", async () => {
    const entries = await collect(dev("en-ewt"));
    const brackets = await read(write(entries, { format: "conll12" }));
    const scores = await score(dev("en-ewt-spans"), await read(write(brackets, { format: "jsonl" })));
    expect(scores).toMatchObject({ metric: "spans", sentences: 1974, predicates: { system: 4977, gold: 4977 } });
  });
});
