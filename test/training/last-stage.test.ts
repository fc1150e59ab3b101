import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { train } from "../../src/training/index.js";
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
