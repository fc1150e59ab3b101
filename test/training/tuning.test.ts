import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { load } from "../../src/index.js";
import { decodeSafetensors } from "../../src/model/safetensors.js";
import { packDistributions, spreadTargets } from "../../src/neural/targets.js";
import { train } from "../../src/training/index.js";
import { changesIn, describeChange } from "../../src/training/tuning/changes.js";
import { raised } from "../../src/training/tuning/least-change.js";
import { nearMiss } from "../../src/training/tuning/near-miss.js";
import { review } from "../../src/training/tuning/review.js";
import { toyCorpus } from "../dcrf/helpers.js";
import { scratchFolder } from "../pipeline/surroundings.js";
import { releaseFolder, tinyRun } from "./helpers.js";

const KNOWN = JSON.parse(readFileSync("models/en/manifest.json", "utf8")).roles;
const fileOf = (folder, name) => readFileSync(join(folder, name));

/** Options that fine-tune a model on a file with this content, and the notes that the run will give. */
function tuning(fromModel, content, name = "corrected.conllu") {
  const [folder, notes] = [scratchFolder(), []];
  writeFileSync(join(folder, name), content);
  const onEvent = ({ type, message }) => type === "note" && notes.push(message);
  const run = { recipe: "transformer", fromModel, train: join(folder, name), out: join(folder, "out"), threads: 1 };
  return [{ ...run, onEvent }, notes];
}

function trunkOf(folder) {
  const { tensors } = decodeSafetensors(fileOf(folder, "weights.safetensors"), "");
  const trunk = [...tensors].filter(([name]) => /^(encoder\.|lstm\.|spellings)/.test(name));
  const bytesOf = ({ buffer, byteOffset, byteLength }) => Buffer.from(buffer, byteOffset, byteLength);
  return Buffer.concat(trunk.sort(([a], [b]) => a.localeCompare(b)).map(([, { data }]) => bytesOf(data)));
}

test.each([
  ["ARGM-TPM", "ARGM-TMP"],
  ["argm_loc", "ARGM-LOC"],
  ["AGR1", "ARG1"],
  ["ARGO", "ARG0"],
  ["ARG11", "ARG1"],
  ["R-ARGM-TMPP", "R-ARGM-TMP"],
  ...["WHEN", "ARGM-AGE", "ARG6", "R-ARG5", "C-ARGM-NEG"].map((role) => [role, undefined]),
])("the role %s is taken for %s", (role, meant) => {
  expect(nearMiss(role, KNOWN)).toBe(meant);
});

test("a correction raises its label to nine tenths, and a label that is sure enough stays", () => {
  const former = packDistributions([
    [0.6, 0.2, 0.2],
    [0.96, 0.04, 0],
    [1, 0, 0],
  ]);
  const dense = new Float32Array(12);
  spreadTargets(raised(former, [1, 0, 3]), dense, 0, 4);
  const wanted = [0.075, 0.9, 0.025, 0, 0.96, 0.04, 0, 0, 0.1, 0, 0, 0.9];
  expect([...dense]).toEqual(wanted.map((chance) => expect.closeTo(chance, 2)));
});

describe("a corpus beside the model's answers", () => {
  const [sentence] = toyCorpus(1);
  const [frame] = sentence.frames;
  const edited = (changes) => ({ ...sentence, frames: [{ ...frame, ...changes }] });

  test("differs by rolesets, roles, and the phrases and `happened` that both have", () => {
    const before = edited({ happened: 0.9, phrases: [[2, 3]] });
    const after = edited({
      roleset: "paint.02",
      happened: 0.1,
      phrases: [[3, 3]],
      arguments: frame.arguments.slice(1),
    });
    expect(changesIn(before, after).map((change) => describeChange(change).split(", in")[0])).toEqual([
      '"paint": paint.01 → paint.02',
      '"Mira" of "paint": ARG0 → none',
      'the phrase of "cart" of "paint": "the cart" → "cart"',
      'whether "paint" happened: 0.90 → 0.10',
    ]);
    expect(changesIn(before, sentence)).toEqual([]);
    expect(changesIn(edited({ happened: 0.52 }), edited({ happened: 0.48 }))).toEqual([]);
  });

  test("is not taken to correct the syntax and the auxiliaries that it lacks", () => {
    const answer = { ...sentence, frames: [frame, { predicate: 2, roleset: "do.01", arguments: [] }] };
    const bare = { words: sentence.words.map(({ text }) => ({ text })), frames: [frame] };
    expect(review([bare], [answer], ["do.01"])).toMatchObject({ wanted: [answer], corrected: [] });
    expect(review([bare, answer], [answer, answer], ["do.01"]).corrected).toHaveLength(1);
  });
});

describe("fine-tuning a stored model", () => {
  function stored() {
    const folder = releaseFolder("transformer", 2);
    return [join(folder, "model"), readFileSync(join(folder, "corpus.conllu"), "utf8")];
  }

  test("refuses a misspelt role with its line, before anything is written", async () => {
    const [model, corpus] = stored();
    const misspelt = corpus.replace("ARG1", "AGR1");
    const line = misspelt.split("\n").findIndex((own) => own.includes("AGR1")) + 1;
    const [run] = tuning(model, misspelt);
    const message = expect.stringContaining("did you mean ARG1?");
    await expect(train(run)).rejects.toMatchObject({ code: "invalid-corpus", line, message });
    expect(existsSync(run.out)).toBe(false);
  });

  test("on its own dev learns the correction, and keeps the encoder, the calibration and the licence", async () => {
    const [model, corpus] = stored();
    const card = JSON.parse(fileOf(model, "manifest.json"));
    writeFileSync(join(model, "manifest.json"), JSON.stringify({ ...card, licence: "CC BY 4.0" }));
    const [run, notes] = tuning(model, `${corpus.split("\n\n")[0].replace("ARG1", "AGR1")}\n\n`);
    const overrides = { "tuning.rate": 0.05, "tuning.newRoles": ["AGR1"] };
    expect(await train({ ...run, dev: run.train, overrides })).toMatchObject({ licence: "CC BY 4.0" });
    expect(JSON.parse(fileOf(run.out, "manifest.json")).scores).toEqual({});
    expect(notes).toContain("learnt: 1 of 1 corrections");
    expect(JSON.parse(fileOf(run.out, "calibration.json"))).toEqual(JSON.parse(fileOf(model, "calibration.json")));
    expect(trunkOf(run.out).equals(trunkOf(model))).toBe(true);
  });
});

test("a run without dev keeps its last epoch, and gives no scores", async () => {
  const run = tinyRun({ corpus: { dev: null }, epochs: 3, patience: 1, refiner: { epochs: 1 }, field: { epochs: 1 } });
  const epochs = [];
  const { scores } = await train({ ...run, onEvent: ({ type, stage }) => type === "epoch" && epochs.push(stage) });
  expect([scores, epochs]).toEqual([{}, ["base", "base", "base", "refine", "field"]]);
});

describe("fine-tuning en", () => {
  const TEXTS = ["The insurer paid the clinic for the scan.", "The firm claims that it shipped the order."];
  const OTHER = "Lena Ortiz runs a clinic. She did not pay the rent to Bo Lind in May.";
  const rolesOf = ({ sentences }) =>
    sentences.flatMap(({ frames }) => frames.map((frame) => frame.arguments.map(({ role }) => role)));
  const chainsOf = ({ entities }) => entities.map(({ name, mentions }) => [name, mentions.length]);

  async function labelled(model) {
    const labeler = await load(model);
    return labeler.labelSettled([...TEXTS, OTHER]).finally(() => labeler.dispose());
  }

  async function corrected() {
    const [paid, shipped, other] = await labelled("en");
    paid.sentences[0].frames[0].arguments[1].role = "ARG4";
    shipped.sentences[0].frames[1].happened = 0;
    return [other, ...tuning("en", `${JSON.stringify(paid)}\n${JSON.stringify(shipped)}\n`, "corrected.jsonl")];
  }

  test("learns a role that the frame file lacks and `happened`, and keeps the rest", { tags: ["slow"] }, async () => {
    const [before, run, notes] = await corrected();
    await train({ ...run, epochs: 4 });
    const [paid, shipped, other] = await labelled(run.out);
    expect(rolesOf(paid)).toEqual([["ARG0", "ARG4", "ARG3"]]);
    expect(shipped.sentences[0].frames[1].happened).toBeLessThan(0.25);
    expect(rolesOf(other)).toEqual(rolesOf(before));
    expect(notes.join("\n")).toMatch(/learnt: 2 of 2 corrections.*drifted: \d+ of \d+ labels/s);
    expect(fileOf(run.out, "entities.safetensors").equals(fileOf("models/en", "entities.safetensors"))).toBe(true);
  });

  test("as a whole fits the mention head to the new encoder", { tags: ["slow"] }, async () => {
    const [before, run] = await corrected();
    await train({ ...run, epochs: 1, overrides: { "tuning.learns": "all", "refiner.steps": 0 } });
    expect(fileOf(run.out, "entities.safetensors").equals(fileOf("models/en", "entities.safetensors"))).toBe(false);
    expect(chainsOf((await labelled(run.out))[2])).toEqual(chainsOf(before));
  });
});
