import { once } from "node:events";
import { copyFileSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { gunzipSync, gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { cpuQuota } from "../../src/io/machine.js";
import { collect, parsed } from "../pipeline/fakes.js";
import { scratchFolder } from "../pipeline/surroundings.js";
import { jsonLines, PARSED, rolecast, startRolecast } from "./run.js";

const LABEL = ["label", "--model", "en-dcrf"];
const corpus = readFileSync(PARSED, "utf8");
const line = (id) => `${JSON.stringify({ id, ...parsed("Bo/PROPN/1/nsubj left/VERB/-/root", [{ predicate: 1 }]) })}\n`;
const lines = (count) => Array.from({ length: count }, (_, id) => line(id)).join("");

describe("input and output", () => {
  test("text becomes JSON in a pipe", () => {
    const { stdout, stderr, status } = rolecast(["label", "--text", "Ada sold the loom."]);
    expect([status, stderr]).toEqual([0, ""]);
    expect(jsonLines(stdout)).toMatchObject([
      { text: "Ada sold the loom.", sentences: [{ frames: [{ roleset: "sell.01" }] }] },
    ]);
  });

  test("a corpus comes back line for line with roles, zipped on standard input too", () => {
    const { stdout } = rolecast([...LABEL, PARSED]);
    expect(stdout.replace(/^((?:[^\t\n]*\t){9}[^\t\n]*).*$/gm, "$1")).toBe(corpus);
    expect(stdout).toContain("\tsell.01\tV\n");
    expect(rolecast(LABEL, { input: gzipSync(corpus) }).stdout).toBe(stdout);
    expect(rolecast([...LABEL, PARSED, "--dialect", "finnish"]).stdout).toContain("PBSENSE=sell.01");
  });

  test("en-dcrf loads no runtime for parsed input, and label loads no other command's libraries", () => {
    const hooks = "export const resolve = (name, context, next) => (console.error(name), next(name, context))";
    const spy = `import Module from "node:module";
      Module.register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(hooks)}`)});
      process.on("exit", () => console.error(Object.keys(Module._cache).join()));`;
    const env = { ...process.env, NODE_OPTIONS: `--import data:text/javascript,${encodeURIComponent(spy)}` };
    const { stderr, status } = rolecast([...LABEL, PARSED], { env });
    expect(status).toBe(0);
    expect(stderr).toContain("dcrf/analyser.js");
    expect(stderr).not.toMatch(
      /onnxruntime|huggingface|hono|xml-parser|^tar$|cli-progress|training\/(?!fetch\/pins)|meanings/m,
    );
  });

  test("--no-auxiliaries drops them", () => {
    const kinds = (...flags) =>
      jsonLines(rolecast([...LABEL, PARSED, "--to", "jsonl", ...flags]).stdout)[1].sentences[0].frames.map(
        ({ kind }) => kind,
      );
    expect([kinds(), kinds("--no-auxiliaries")]).toEqual([["auxiliary", "verb"], ["verb"]]);
  });

  test("a bad row stops a corpus, after the sentences before it", () => {
    const { stdout, stderr, status } = rolecast(LABEL, { input: `${corpus}1\tOops\n\n` });
    expect(status).toBe(1);
    expect(stderr).toMatch(/^rolecast: stdin:19: /);
    expect(stdout).toContain("mend.01");
  });
});

describe.each(["1", "2"])("with --jobs %s", (jobs) => {
  const args = [...LABEL, "--jobs", jobs];

  test("lines keep their order, and a bad one has an error in its place", () => {
    const { stdout, stderr, status } = rolecast(args, {
      input: `${lines(3000)}{oops\n{"id":"x","text":7}\n${line("last")}`,
    });
    const results = jsonLines(stdout);
    expect(results.map(({ id }) => id)).toEqual([...Array(3000).keys(), null, "x", "last"]);
    expect(results.filter(({ error }) => error)).toHaveLength(2);
    expect(stderr).toMatch(/stdin:3001: .*\n.*stdin:3002: text/);
    expect(status).toBe(1);
  });

  test("each line is answered while the pipe stays open", async () => {
    const { child, ended } = startRolecast(args);
    const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
    for (const id of [1, 2, 3]) {
      child.stdin.write(line(id));
      expect(JSON.parse((await answers.next()).value).id).toBe(id);
    }
    child.stdin.end();
    expect(await ended).toEqual({ status: 0, stderr: "" });
  });

  test("a closed pipe ends it quietly", async () => {
    const { child, ended } = startRolecast(args);
    child.stdin.write(lines(3000));
    await once(child.stdout, "data");
    child.stdout.destroy();
    expect(await ended).toEqual({ status: 0, stderr: "" });
  });

  test("a missing model ends it, though the pipe stays open", async () => {
    const { child, ended } = startRolecast(["label", "--model", "fr", "--jobs", jobs]);
    child.stdin.write(line(1));
    expect(await ended).toEqual({ status: 1, stderr: expect.stringMatching(/^rolecast: no model "fr".*en-dcrf\n$/) });
  });
});

describe("with no flags", () => {
  /** Says on standard error when a child starts, as if there were four cores. */
  const spy = `import os from "node:os"; import { syncBuiltinESMExports } from "node:module";
    os.availableParallelism = () => 4; syncBuiltinESMExports();
    if (process.send) console.error("child");`;
  const env = { ...process.env, NODE_OPTIONS: `--import data:text/javascript,${encodeURIComponent(spy)}` };
  const childrenIn = (stderr) => stderr.match(/^child$/gm)?.length ?? 0;
  /** Many characters and few words, which is quick. */
  const padded = (id) => {
    const document = JSON.parse(line(id));
    return `${JSON.stringify({ ...document, text: document.text.padEnd(3000) })}\n`;
  };
  const large = Array.from({ length: 60 }, (_, id) => padded(id)).join("");

  test.skipIf(cpuQuota() < 2)("a small input starts no child, and a large one gives the same on several", () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "large"), large);
    const run = (...args) => rolecast([...LABEL, ...args], { cwd, env, input: lines(5) });
    const [small, single, spread] = [run(), run("large", "--threads", "1"), run("large")];
    expect([small, single].map(({ status, stderr }) => [status, stderr])).toEqual(Array(2).fill([0, ""]));
    expect(childrenIn(spread.stderr)).toBeGreaterThan(1);
    expect(jsonLines(spread.stdout).map(({ id, file }) => [id, file])).toEqual(
      [...Array(60).keys()].map((id) => [id, "large"]),
    );
    expect(spread.stdout).toBe(single.stdout);
    expect(jsonLines(small.stdout)[0]).not.toHaveProperty("file");
  });

  test("a pipe that starts slowly is answered at once, and keeps its order when much follows", async () => {
    const { child, ended } = startRolecast(LABEL, { env });
    const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
    child.stdin.write(line("first"));
    expect(JSON.parse((await answers.next()).value).id).toBe("first");
    child.stdin.end(large);
    expect((await collect(answers)).map((answer) => JSON.parse(answer).id)).toEqual([...Array(60).keys()]);
    expect((await ended).status).toBe(0);
  });
});

describe("what applications get", () => {
  test("events of Markdown and HTML name their files, in the format of the flag", () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "a.md"), "# Looms\n\nAda **sold** the loom.\n\n```\nBo left.\n```\n");
    writeFileSync(join(cwd, "b.html"), "<p>Bo <i>sold</i> the boat.</p><script>He left.</script>");
    const found = jsonLines(rolecast(["label", "a.md", "b.html", "--to", "events"], { cwd }).stdout);
    expect(found.filter(({ text }) => text !== "Looms")).toMatchObject([
      { document: 0, file: "a.md", roleset: "sell.01", participants: [{ text: "Ada", meaning: "seller" }, {}] },
      { document: 1, file: "b.html", roleset: "sell.01" },
    ]);
  });

  test("a table's rows are described, and end their sentences at line breaks", () => {
    const flags = ["--from", "table", "--column", "post", "--id-column", "key", "--describe", "--line-breaks"];
    const [row] = jsonLines(rolecast(["label", ...flags], { input: 'key,post\nk1,"Ada sold it\nand left"\n' }).stdout);
    expect(row).toMatchObject({ id: "k1", sentences: [{ text: "Ada sold it" }, { text: "and left" }] });
    expect(row.sentences[0].frames[0].arguments[0].description).toBe("seller");
  });

  test("the output's name chooses its format", () => {
    const file = join(scratchFolder(), "figure.svg");
    rolecast([...LABEL, PARSED, "--theme", "dark", "-o", file]);
    expect(readFileSync(file, "utf8")).toMatch(/^<svg/);
  });

  test("a warning names the line where its sentence starts", () => {
    const { stderr } = rolecast(["label"], { input: `Ada left.\n\n\n${"Bo rowed and ".repeat(100)}left.` });
    expect(stderr).toMatch(/^rolecast: warning: stdin:4: a sentence of \d+ words/);
  });
});

describe("--output", () => {
  test("zips a name that ends in .gz", () => {
    const file = join(scratchFolder(), "out.gz");
    expect(rolecast(["convert", PARSED, "--to", "conllu", "--output", file]).stdout).toBe("");
    expect(gunzipSync(readFileSync(file)).toString()).toBe(corpus);
  });

  test.each(["out", "out.gz"])("leaves %s as it was after a failure", (name) => {
    const cwd = scratchFolder();
    const before = name.endsWith(".gz") ? gzipSync(corpus) : Buffer.from(corpus);
    writeFileSync(join(cwd, name), before);
    const { status, stderr } = rolecast(["convert", "--to", "jsonl", "-o", name], {
      cwd,
      input: `${corpus}1\tOops\n\n`,
    });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^rolecast: stdin:19: /)]);
    expect([readdirSync(cwd), readFileSync(join(cwd, name))]).toEqual([[name], before]);
  });

  test("leaves nothing after an interrupt", async () => {
    const folder = scratchFolder();
    const { child, ended } = startRolecast([...LABEL, "--output", join(folder, "out")]);
    child.stdin.write(line(1));
    while (readdirSync(folder).length === 0) await setTimeout(20);
    child.kill("SIGINT");
    expect((await ended).status).toBe(130);
    expect(readdirSync(folder)).toEqual([]);
  });

  test("refuses its own input under another name", () => {
    const cwd = scratchFolder();
    copyFileSync(PARSED, join(cwd, "in"));
    symlinkSync("in", join(cwd, "alias"));
    expect(rolecast([...LABEL, "in", "-o", "alias"], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("also the input"),
    });
    expect(readFileSync(join(cwd, "in"), "utf8")).toBe(corpus);
  });
});
