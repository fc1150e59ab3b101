import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readCorpusFile } from "../../src/formats/files-node.js";
import { load } from "../../src/pipeline/load/load-node.js";
import { train } from "../../src/training/index.js";
import { jsonLines, MAIN } from "../cli/run.js";
import { TINY, TRANSFORMER } from "../neural/helpers.js";
import { framesOf, passes, tinyRun, toyConllu } from "./helpers.js";

async function firstFrames(model, file) {
  const labeler = await load(model, { threads: 1 });
  for await (const entry of readCorpusFile(file)) return framesOf(await labeler.label(entry));
}

test("a run tells its counts and its time first, and writes its curves", async () => {
  const [run, events] = [tinyRun({ auxiliaries: ["hope.01"] }), []];
  const manifest = await train({ ...run, onEvent: (event) => events.push(event) });
  expect(events.slice(0, 3)).toMatchObject([
    { message: "train: 42 sentences, 180 words, 42 predicates, 84 arguments, 3 roles" },
    { type: "note" },
    { type: "estimate" },
  ]);
  expect(manifest).toMatchObject({ roles: ["ARG0", "ARG1", "ARGM-TMP"], auxiliaries: ["hope.01"] });
  const points = jsonLines(readFileSync(join(run.out, "curves.jsonl"), "utf8"));
  expect(points.map(({ stage, epoch }) => stage + epoch)).toEqual(["base1", "base2", "refine1", "refine2"]);
  expect(readFileSync(join(run.out, "curves.svg"), "utf8")).toContain("refine: dev scores");
});

describe("refusals", () => {
  const cycle = toyConllu(1).replace("\t0\troot", "\t4\troot");
  test.each([
    ["a misspelt setting", { lstm: { hiden: 3 } }, undefined, /there is no setting lstm\.hiden/],
    ["a wrong value", { dropout: 30 }, undefined, /the setting dropout is wrong/],
    ["a newer recipe", { format: 2 }, undefined, /newer format 2/],
    ["an unknown parent", { extends: "bilstn" }, undefined, /no recipe is named "bilstn"/],
    ["a missing corpus", { corpus: { dev: "other" } }, undefined, /other.*does not exist/],
    ["a cycle", {}, cycle, /corpus:2.*cycle through word 2, "paint"/],
    ["an empty corpus", {}, "", /empty/],
    ["a corpus without roles", {}, toyConllu(1).replace(/ARG[\w-]+/g, "_"), /gives a predicate with a role/],
  ])("%s, before anything is written", async (_, settings, corpus, message) => {
    const run = tinyRun(settings, corpus);
    await expect(train(run)).rejects.toThrow(message);
    expect(existsSync(run.out)).toBe(false);
  });

  test("a used folder, and going on with other settings or another corpus", async () => {
    const run = tinyRun();
    await train(run);
    await expect(train(run)).rejects.toMatchObject({ code: "output-in-use" });
    await expect(train({ ...run, out: run.data, resume: true })).rejects.toMatchObject({ code: "output-in-use" });
    await expect(train({ ...run, resume: true, seed: 2 })).rejects.toThrow(/another recipe\.seed/);
    const other = { stage: "refine", overrides: { "refiner.self": true } };
    await expect(train({ ...run, ...other })).rejects.toThrow(/another recipe\.refiner\.self/);
    writeFileSync(join(run.data, "corpus"), toyConllu(41));
    await expect(train({ ...run, resume: true })).rejects.toThrow(/another trainingCorpus/);
  });
});

test.each([
  [1, ["should take", "base 2:", "base 4:", "refine 2:"]],
  [2, ["base 2:", "refine 2:"]],
])(
  "a run of %i processes that is killed again and again ends with the weights of an unbroken one",
  async (jobs, moments) => {
    const run = { ...tinyRun({ epochs: 4, refiner: { epochs: 3 } }), jobs };
    const recipe = join(run.data, "recipe.json");
    writeFileSync(recipe, JSON.stringify(run.recipe));
    for (const moment of moments) {
      const flags = ["--data", run.data, "--out", run.out, "--threads", "1", "--jobs", String(jobs), "--resume"];
      const child = spawn(process.execPath, [MAIN, "train", recipe, ...flags], { stdio: ["ignore", "ignore", "pipe"] });
      child.stderr.on("data", (text) => String(text).includes(moment) && child.kill("SIGKILL"));
      // Its children share its stderr, so this also waits for them to end.
      const [status, signal] = await once(child, "close");
      // On a busy machine the run may end before the signal comes.
      expect(signal ?? status).toBeOneOf(["SIGKILL", 0]);
    }
    const { files } = await train({ ...run, resume: true });
    expect(files).toEqual((await train({ ...run, out: join(run.data, "whole") })).files);
  },
);

test.each([{}, { ...TRANSFORMER, quantize: "linear" }])(
  "fine-tuning %j keeps its roles and learns new labels",
  async (settings) => {
    const first = tinyRun({ ...settings, ...passes(10) });
    await train(first);
    const run = tinyRun(passes(25), toyConllu(42).replaceAll("ARGM-TMP", "WHEN").replaceAll("paint.01", "paint.77"));
    expect((await train({ ...run, fromModel: first.out })).roles).toEqual(["ARG0", "ARG1", "ARGM-TMP", "WHEN"]);
    expect(await firstFrames(run.out, join(run.data, "corpus"))).toEqual([["paint.77", "ARG0@0", "ARG1@3", "WHEN@4"]]);
  },
);

test("a fine-tuned model credits its start's corpus, once", async () => {
  const credited = (credit, fromModel) => ({
    ...tinyRun({ epochs: 1 }),
    overrides: { "corpus.credit": credit },
    fromModel,
  });
  const first = credited("By A");
  const { name } = await train(first);
  expect((await train(credited("By A", first.out))).corpus.credit).toBe(`By A. Trained on from ${name}`);
  expect((await train(credited("By B", first.out))).corpus.credit).toBe(`By B. Trained on from ${name}: By A`);
});

describe("word vectors", () => {
  const withVectors = (text) => {
    const run = tinyRun({ input: { vectors: "words.vec", extraVectors: 1 }, refiner: { steps: 0 } });
    writeFileSync(join(run.data, "words.vec"), text);
    return run;
  };
  const CLEAN = "4 2\nfrequent 1 0\nrare 0 1\ncart 0.5 -1e-1\nmira -1 2\n";

  test("those of the corpus's words and of the first extra ones are kept, however the file was saved", async () => {
    const run = withVectors(CLEAN);
    const { files } = await train(run);
    const { vectors } = JSON.parse(readFileSync(join(run.out, "vocabulary.json"), "utf8"));
    expect(vectors).toEqual({ words: ["frequent", "cart", "mira"], size: 2 });
    for (const text of [`\uFEFF${CLEAN.replaceAll("\n", " \r\n")}`, CLEAN.slice(4).replaceAll(" ", "\t")]) {
      expect((await train(withVectors(text))).files).toEqual(files);
    }
  });

  test("a row with a decimal comma or too few numbers is refused with its line", async () => {
    for (const row of ["0,5 1", "0.5"])
      await expect(train(withVectors(CLEAN.replace("0.5 -1e-1", row)))).rejects.toThrow(
        /words\.vec:4.*a word and 2 numbers/,
      );
  });
});

// One sentence in each language's conventions: form, lemma, tag, head, relation, sense and role.
const CONLL_2009 = {
  ca: ["Núria núria n 2 suj _ arg0-agt", "cus cosir v 0 sentence cosir.a2 _", "veles vela n 2 cd _ arg1-pat"],
  cs: ["Pekař pekař N 2 Sb _ ACT|PAT", "peče péci V 0 Pred v-w1f1 _", "doma doma D 2 Adv _ LOC"],
  de: ["Uwe Uwe NE 2 SB _ A0", "flickt flicken VVFIN 0 ROOT flicken.1 _", "Netze Netz NN 2 OA _ A1"],
  en: ["Ada ada NNP 2 SBJ _ A0", "weaves weave VBZ 0 ROOT weave.01 _", "daily daily RB 2 TMP _ AM-TMP"],
  es: ["Inés inés n 2 suj _ arg0-agt", "cose coser v 0 sentence coser.a1 _", "hoy hoy r 2 cc _ argM-tmp"],
  ja: ["猫 猫 名詞 2 D _ GA|WO", "洗った 洗う 動詞 0 D 洗う _", "庭 庭 名詞 2 D _ DE"],
  zh: ["阿梅 阿梅 NR 2 SBJ _ A0", "修 修 VV 0 ROOT 修.01 _", "船 船 NN 2 COMP _ A1"],
};

test.each(Object.entries(CONLL_2009))(
  "the recipe conll09-%s, made small, learns its language's labels",
  async (language, lines) => {
    const words = lines.map((line) => line.split(" "));
    const rows = words.map(([form, lemma, tag, head, relation, sense, role], at) =>
      [
        at + 1,
        form,
        lemma,
        lemma,
        tag,
        tag,
        "_",
        "_",
        head,
        head,
        relation,
        relation,
        sense === "_" ? "_" : "Y",
        sense,
        role,
      ].join("\t"),
    );
    const { data, out } = tinyRun({}, `${rows.join("\n")}\n\n`.repeat(60));
    const [corpus, vectors] = [join(data, "corpus"), join(data, "words.vec")];
    writeFileSync(vectors, words.map(([form], at) => `${form} ${at} 1\n`).join(""));
    const { lstm, scorer, adam, batchWords } = TINY;
    const overrides = { lstm, scorer, adam, batchWords, "refiner.size": 8, "input.vectors": vectors };
    const manifest = await train({
      recipe: `conll09-${language}`,
      train: corpus,
      dev: corpus,
      out,
      overrides,
      epochs: 4,
      threads: 1,
    });
    expect(manifest).toMatchObject({ language, scores: { labeledF1: 100 } });
    const roles = words.flatMap((word, at) =>
      word[6] === "_" ? [] : word[6].split("|").map((role) => `${role}@${at}`),
    );
    expect(await firstFrames(out, corpus)).toEqual([[words[1][5], ...roles]]);
  },
);
