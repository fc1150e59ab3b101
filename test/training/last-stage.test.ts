import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { decodeSafetensors } from "../../src/model/safetensors.js";
import { train } from "../../src/training/index.js";
import { localHub } from "../io/hub-server.js";
import { TRANSFORMER } from "../neural/helpers.js";
import { releaseFolder, tinyRun } from "./helpers.js";

const ENTITIES = { train: "chains", dev: "dev-chains", credit: "Chains by A", hidden: 8, size: 4, epochs: 1 };

function chains(id) {
  const sentence = (number, subject, tag) =>
    [
      `# sent_id = ${id}-${number}`,
      `1\t${subject}\t${subject}\t${tag}\t_\t2\tnsubj\t_\tEntity=(1-person)`,
      "2\truns\trun\tVERB\tVBZ\t_\t0\troot\t_\t_\n\n",
    ].join("\n");
  const header = `# newdoc id = ${id}\n# global.Entity = GRP-etype\n`;
  return header + sentence(1, "Mira", "PROPN\tNNP") + sentence(2, "She", "PRON\tPRP");
}

test("the entities stage alone adds one file to a model, and may run again in its folder", async () => {
  const run = { ...tinyRun({ ...TRANSFORMER, name: "linked", entities: ENTITIES }), stage: "entities" };
  writeFileSync(join(run.data, "chains"), chains("a"));
  writeFileSync(join(run.data, "dev-chains"), chains("b"));
  const fromModel = join(releaseFolder("transformer", 2), "model");
  const before = JSON.parse(readFileSync(join(fromModel, "manifest.json"), "utf8"));
  const card = await train({ ...run, fromModel });
  expect(card.files).toEqual({ ...before.files, "entities.safetensors": expect.anything() });
  expect(card).toMatchObject({ name: "linked", scores: before.scores, recipe: { entities: ENTITIES } });
  expect((await train(run)).corpus.credit.match(/Chains by A/g)).toHaveLength(1);
  await expect(train({ ...run, fromModel: run.out, out: fromModel })).rejects.toMatchObject({ code: "output-in-use" });
});

test("a missing corpus of entities is refused before the first stage", async () => {
  const run = tinyRun({ ...TRANSFORMER, entities: ENTITIES });
  await expect(train(run)).rejects.toThrow(/chains.*does not exist/);
  expect(existsSync(run.out)).toBe(false);
});

test("a second round without entities of its own gets those of the first, with their credit", async () => {
  const settings = { ...TRANSFORMER, epochs: 1, refiner: { steps: 0 }, entities: ENTITIES };
  const run = tinyRun({ ...settings, secondRound: { entities: null } });
  writeFileSync(join(run.data, "chains"), chains("a"));
  writeFileSync(join(run.data, "dev-chains"), chains("b"));
  const card = await train(run);
  expect(existsSync(join(run.out, "first-round", "entities.safetensors"))).toBe(true);
  expect(card.files).toHaveProperty(["entities.safetensors"]);
  expect(card.corpus.credit.match(/Chains by A/g)).toHaveLength(1);
});

test("a round in the same adapter starts from what that learnt, keeps its entities, and is stored as an adapter", async () => {
  await localHub();
  const secondRound = { entities: null, tuning: { sameAdapter: true, learns: "all" }, encoder: { rate: 1e-9 } };
  const settings = { epochs: 1, refiner: { steps: 0 }, encoder: { adapter: 2, rate: 0.01 }, entities: ENTITIES };
  const run = tinyRun({ ...TRANSFORMER, ...settings, secondRound });
  writeFileSync(join(run.data, "chains"), chains("a"));
  writeFileSync(join(run.data, "dev-chains"), chains("b"));
  const { base, files } = await train({ ...run, overrides: { "encoder.model": "maker/tiny" } });
  expect(base.model).toBe("maker/tiny");
  expect(files).toHaveProperty(["entities.safetensors"]);
  const [before, after] = [join(run.out, "first-round"), run.out].map((folder) => {
    const { tensors } = decodeSafetensors(readFileSync(join(folder, "weights.safetensors")), "weights");
    return [...tensors.get("encoder.1.narrow.adapterUp").data];
  });
  expect(before.some(Boolean)).toBe(true);
  expect(after).toEqual(before);
});
