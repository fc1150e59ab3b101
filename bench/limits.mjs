// Time and memory at the edges: long input, many calls, and input past each limit.
//   node bench/limits.mjs [long|refusals|calls|corpus]...
// With no name it runs the first two, in under a minute; `calls` and `corpus` take several.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { LIMITS, load } from "../dist/index.js";
import { ewtFile, MAIN, runNode, scratchFolder } from "./harness.mjs";

const folder = scratchFolder();

/** Runs `label` on a file, as a whole process. */
function label(content, flags = [], nodeFlags = []) {
  const file = join(folder, "input");
  writeFileSync(file, content);
  const { status, stderr, seconds, megabytes } = runNode([...nodeFlags, MAIN, "label", file, ...flags], {
    timeout: 600_000,
  });
  const message = stderr.split("\n")[0].replace(`${folder}/`, "");
  return { status, message, megabytes, cost: `${seconds.toFixed(1)} s, ${megabytes} MB` };
}

/** Labels the sentences of EWT train until they weigh `small`, and again until `large`. */
function comparePeaks(unit, [small, large], flags, render, weigh) {
  if (!process.env.ROLECAST_DATA) return console.log(`${unit}: skipped, as ROLECAST_DATA is unset`);
  const file = ewtFile("train");
  const corpus = file.endsWith(".gz") ? gunzipSync(readFileSync(file)) : readFileSync(file);
  const blocks = corpus.toString().trimEnd().split("\n\n");
  const peaks = [small, large].map((size) => {
    const parts = [];
    for (let weight = 0; weight < size; ) {
      const block = blocks[parts.length % blocks.length];
      parts.push(render(block));
      weight += weigh(block);
    }
    const { status, message, megabytes, cost } = label(parts.join(""), flags);
    console.log(`label ${flags.join(" ")}, ${size} ${unit}: ${status === 0 ? cost : `FAILED: ${message}`}`);
    return megabytes;
  });
  console.log(`  the larger peak is ${(peaks[1] / peaks[0]).toFixed(2)} times the smaller`);
}

const clauses = (words) => Array.from({ length: words }, (_, at) => ["she", "sold", "the", "house", "and"][at % 5]);

const parts = {
  async long() {
    const labeler = await load();
    await labeler.label({ tokens: clauses(100) });
    const time = async (name, input, units) => {
      const started = performance.now();
      await labeler.label(input);
      const elapsed = performance.now() - started;
      console.log(`${name}: ${elapsed.toFixed(0)} ms, ${((1000 * elapsed) / units).toFixed(1)} µs each`);
    };
    for (const words of [511, 512, 513, 3000, 4500, LIMITS.sentenceWords]) {
      await time(`a sentence of ${words} words`, { tokens: clauses(words) }, words);
    }
    for (const letters of [10_000, 500_000]) {
      await time(`a word of ${letters} letters`, `She sold ${"ab".repeat(letters / 2)}.`, letters);
    }
    await labeler.dispose();
  },

  refusals() {
    const cases = [
      ["a sentence of 10,001 tokens", JSON.stringify({ tokens: clauses(LIMITS.sentenceWords + 1) })],
      ["a line of 100,000 words", clauses(100_000).join(" "), "--from", "lines"],
      [
        "a corpus sentence of 100,000 rows",
        clauses(100_000)
          .map((word, at) => `${at + 1}\t${word}${"\t_".repeat(8)}\n`)
          .join(""),
      ],
      ["a JSON text of 1,000,001 characters", JSON.stringify({ text: "a".repeat(LIMITS.textLength + 1) })],
      ["50 MB of text without a break", "a".repeat(50e6)],
      ["a JSON line of 28 MB in tokens", JSON.stringify({ tokens: Array(7e6).fill("a") })],
      ["a JSON line of 50 MB", JSON.stringify({ text: "a".repeat(50e6) })],
      ["33 steps", "She sold it.", "--steps", String(LIMITS.steps + 1)],
    ];
    for (const [name, content, ...flags] of cases) {
      const { status, message, cost } = label(content, flags, ["--max-old-space-size=256"]);
      console.log(
        `${name}: ${status && message.includes("limit") ? "refused" : "NOT REFUSED"} in ${cost}\n  ${message}`,
      );
    }
  },

  async calls() {
    const labeler = await load("en", { threads: 1 });
    for (let call = 1; call <= 100_000; call++) {
      await labeler.label(`Ada sold ${call} looms.`);
      if (call % 20_000 === 0) console.log(`after ${call} calls: ${Math.round(process.memoryUsage.rss() / 1e6)} MB`);
    }
    await labeler.dispose();
  },

  corpus() {
    const lineCount = (block) => block.split("\n").length + 1;
    comparePeaks(
      "lines",
      [100_000, 1_000_000],
      ["--model", "en-dcrf", "--jobs", "1"],
      (block) => `${block}\n\n`,
      lineCount,
    );
  },
};

const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : ["long", "refusals"]) await parts[name]();
