import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { Random } from "../../src/document/random.js";
import { Descent } from "../../src/optimize/descent.js";
import { DescentMember } from "../../src/optimize/descent-member.js";
import { mergeRows, withSquaresOf } from "../../src/optimize/gradient-program.js";
import { FileBoard, withBoardFiles } from "../../src/training/crew/board.js";
import { Crew, shareOf } from "../../src/training/crew/crew.js";
import { train } from "../../src/training/index.js";
import { stageLoss } from "../../src/training/neural/stage-loss.js";
import { jsonLines } from "../cli/run.js";
import { toyCorpus } from "../dcrf/helpers.js";
import { shake, TRANSFORMER, tinyModel } from "../neural/helpers.js";
import { scratchFolder } from "../pipeline/surroundings.js";
import { engine } from "../tensor/support.js";
import { releaseFolder, tinyRun } from "./helpers.js";

const NO_NOISE = { dropout: 0, lstm: { recurrentDropout: 0 }, refiner: { noise: { roles: 0, senses: 0 } } };

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

/** Stands in for Adam, and keeps each parameter's whole gradient. */
function recorder() {
  const gradients = new Map();
  const step = (updates, norm) => {
    gradients.set("norm", [norm]);
    for (const { name, values, gradient, rows = [0] } of updates) {
      const [whole, size] = [new Float32Array(values.length), gradient.length / rows.length];
      for (const [at, row] of rows.entries()) whole.set(gradient.subarray(at * size, (at + 1) * size), row * size);
      gradients.set(name, whole);
    }
  };
  return { gradients, step };
}

test("the shards' gradients add up to the whole batch's, also where a member has no sentence", async () => {
  const model = await tinyModel({ ...TRANSFORMER, ...NO_NOISE });
  const [stage, random] = [stageLoss(model, { learns: "base" }), new Random("none")];
  shake(model);
  const descent = await Descent.compile(engine, stage.loss, stage.weights, stage.rateOf);
  const boards = await withBoardFiles(3, async (files) => files.map((_, at) => new FileBoard(files, at)));
  const members = await Promise.all(boards.map((board) => DescentMember.compile(engine, stage, board)));
  for (const examples of [toyCorpus(14), toyCorpus(2)]) {
    const [whole, sharded, shards] = [recorder(), recorder(), []];
    const loss = await descent.step(stage.batch(examples, random), random, whole, 1);
    for (const [at, member] of members.entries()) {
      const shard = shareOf(examples, at, 3);
      shards.push(await member.differentiate(shard.length > 0 ? stage.batch(shard, random) : undefined, random));
    }
    const squares = members.reduce((sum, member) => sum + member.sum(), 0);
    const partsOf = (at) => shards.flatMap(({ tables }) => tables[at] ?? []);
    const tables = shards[0].tables.map(({ name }, at) => mergeRows(partsOf(at), model.weights.stored(name).shape[1]));
    for (const member of members) member.descend(sharded, tables, Math.sqrt(withSquaresOf(tables, squares)), 1);

    expect(shards.reduce((sum, shard) => sum + shard.loss, 0)).toBeCloseTo(loss, 3);
    expect([...sharded.gradients.keys()].sort()).toEqual([...whole.gradients.keys()].sort());
    for (const [name, wanted] of whole.gradients) {
      const errors = wanted.map(
        (value, at) => Math.abs(value - sharded.gradients.get(name)[at]) / (1 + Math.abs(value)),
      );
      expect(Math.max(...errors), name).toBeLessThan(1e-4);
    }
  }
  for (const board of boards) board.close();
});

describe("a run", () => {
  const curves = (out) => jsonLines(readFileSync(join(out, "curves.jsonl"), "utf8"));

  test("without noise learns from a teacher on two processes what it learns on one, and leaves no file", async () => {
    const teacher = join(releaseFolder("transformer", 2), "model");
    const sources = { gold: { kind: "corpus" }, text: { kind: "text", path: "text.txt" } };
    const run = tinyRun({ ...NO_NOISE, teacher, sources, refiner: { ...NO_NOISE.refiner, epochs: 1 } });
    writeFileSync(join(run.data, "text.txt"), "Mira paints the cart today. Bo sells the loom. Mira sells it.");
    const [shared, temporary] = [join(run.data, "shared"), scratchFolder()];
    const hire = vi.spyOn(Crew.prototype, "hire");
    await train({ ...run, threads: 2 });
    expect(hire, "a tiny run starts no child").not.toHaveBeenCalled();
    vi.stubEnv("TMPDIR", temporary);
    await train({ ...run, out: shared, jobs: 2 });
    expect(new Set(hire.mock.calls.map(([role]) => role))).toEqual(new Set(["learner", "teacher", "labeller"]));
    const near = ({ stage, loss, dev }) => ({ stage, loss: expect.closeTo(loss, 2), dev });
    expect(curves(shared)).toMatchObject(curves(run.out).map(near));
    expect(readdirSync(temporary)).toEqual([]);
  });

  test("on several processes is cancelled by its signal", async () => {
    const stop = new AbortController();
    const onEvent = ({ type }) => type === "progress" && stop.abort();
    await expect(train({ ...tinyRun(), jobs: 2, signal: stop.signal, onEvent })).rejects.toMatchObject({
      code: "aborted",
    });
  });

  test("refuses jobs that it cannot have", async () => {
    await expect(train({ ...tinyRun(), jobs: 0.5 })).rejects.toThrow(/whole number/);
    await expect(train({ ...tinyRun(), jobs: 2, runtime: engine.runtime })).rejects.toThrow(/one process/);
  });
});
