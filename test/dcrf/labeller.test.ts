import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadDcrf } from "../../src/dcrf/analyser.js";
import { describeDcrf } from "../../src/dcrf/describe.js";
import { RolecastError } from "../../src/document/error.js";
import { decodeSafetensors, encodeSafetensors } from "../../src/model/safetensors.js";
import { trainDcrf } from "../../src/training/dcrf/train.js";
import { bare, parsed, toyCorpus, toyJob } from "./helpers.js";

const roleset = (id, aliases, roles) => ({ id, description: "", aliases, roles, classes: {}, functions: {} });
const frameFiles = [
  roleset("create.01", ["create", "creation"], { 0: "", 1: "" }),
  roleset("melt.01", ["melt"], { 1: "" }),
];
const model = await trainDcrf(toyJob({ minWeight: 0.01 }, { frameFiles }));
const labeller = loadDcrf(model);
const tasks = toyCorpus(7).map(({ words }) => ({ words }));

async function frameOf(verb) {
  const words = parsed(`Tom/NNP/2/nsubj ${verb}/VB/0/root boats/NN/2/obj`);
  return (await labeller.analyse([{ words, predicates: [1] }]))[0].frames[0];
}

describe("labelling", () => {
  test("an unseen lemma is named after itself and marked; an alias finds its roleset", async () => {
    const roles = [{ role: "ARG0" }, { role: "ARG1" }];
    expect(await frameOf("flimp")).toMatchObject({ roleset: "flimp.01", unknown: true, arguments: roles });
    expect(await frameOf("creation")).toMatchObject({ roleset: "create.01" });
    expect(await frameOf("creation")).not.toHaveProperty("unknown");
  });

  test("a numbered role that the roleset does not define is ruled out", async () => {
    const { arguments: found } = await frameOf("melt");
    expect(found.map(({ role }) => role)).toContain("ARG1");
    expect(found.map(({ role }) => role)).not.toContain("ARG0");
    for (const { confidence } of found) expect(confidence > 0 && confidence <= 1).toBe(true);
  });

  test("a sentence's frames do not depend on its neighbours", async () => {
    const together = await labeller.analyse(tasks);
    for (const [index, task] of tasks.entries()) expect(await labeller.analyse([task])).toEqual([together[index]]);
  });

  test("finds predicates alone when asked", async () => {
    const [{ frames }] = await labeller.analyse([tasks[2]], { syntaxOnly: true });
    expect(bare(frames)).toEqual([1, 3].map((predicate) => ({ predicate, roleset: "", arguments: [] })));
  });

  test("refuses words without a tree, and a cancelled call", async () => {
    await expect(labeller.analyse([{ words: [{ text: "run" }] }])).rejects.toMatchObject({ code: "missing-syntax" });
    await expect(labeller.analyse(tasks, { signal: AbortSignal.abort() })).rejects.toMatchObject({ code: "aborted" });
  });

  test("any forest of any words gives roles in order, with probabilities", async () => {
    const text = fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("run", "__proto__", "constructor"));
    const word = fc.tuple(text, fc.nat(), fc.constantFrom("nsubj", "obj", "det", "new"));
    const property = fc.asyncProperty(fc.array(word, { maxLength: 12 }), async (drawn) => {
      const words = drawn.map(([text, pick, relation], at) => {
        const head = pick % (at + 1);
        return { text, relation, head: head === at ? null : head };
      });
      const [{ frames }] = await labeller.analyse([{ words, predicates: [...words.keys()] }]);
      expect(frames).toHaveLength(words.length);
      for (const frame of frames) {
        const heads = frame.arguments.map(({ head }) => head);
        expect(heads).toEqual(heads.toSorted((a, b) => a - b));
        for (const { confidence } of [frame, ...frame.arguments]) expect(confidence > 0 && confidence <= 1).toBe(true);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 50 });
  });
});

describe("a damaged model", () => {
  const withFile = (name, bytes) => ({ files: new Map(model.files).set(name, bytes) });
  const damaged = expect.objectContaining({ code: "model-damaged" });

  test.each([...model.files])("is refused when %s is cut off or missing", (name, bytes) => {
    expect(() => loadDcrf(withFile(name, bytes.subarray(0, -1)))).toThrow(damaged);
    expect(() => loadDcrf(withFile(name, undefined))).toThrow(damaged);
  });

  test.each([
    ["lengths", 200],
    ["lengths", 0],
    ["columns", 200],
    ["weights", 0x7c00],
  ])("is refused when its %s start with %i", (name, value) => {
    const file = decodeSafetensors(model.files.get("roles.safetensors").slice(), "weights");
    file.tensors.get(name).data[0] = value;
    expect(() => loadDcrf(withFile("roles.safetensors", encodeSafetensors(file)))).toThrow(damaged);
  });

  test("gives a typed error or a result, whichever byte is changed", async () => {
    const change = fc.tuple(fc.constantFrom(...model.files), fc.nat(), fc.nat(255));
    const property = fc.asyncProperty(change, async ([[name, bytes], at, value]) => {
      const attempt = async () => loadDcrf(withFile(name, bytes.with(at % bytes.length, value))).analyse(tasks);
      const result = await attempt().catch((error) => error);
      expect(result instanceof RolecastError || result.length === tasks.length).toBe(true);
    });
    await fc.assert(property, { seed: 1, numRuns: 100 });
  });
});

describe("inspect", () => {
  test("lists a role's strongest features and its interactions", () => {
    const text = describeDcrf(model, { role: "ARGM-TMP", top: 4 });
    expect(text).toMatch(/Strongest features of ARGM-TMP\n(.*\n){0,3} +\+\d\.\d\d {2}.*(temporal|obl)/);
    expect(text).toMatch(/\+\d\.\d\d {2}ARGM-TMP with argument/);
    expect(text).not.toContain("features of ARG0");
  });

  test("lists the frequent roles without one, and names the labels when one is unknown", () => {
    expect(describeDcrf(model)).toMatch(/features of ARG0\n.*Labels of successive nodes/s);
    expect(() => describeDcrf(model, { role: "A9" })).toThrow(/no label "A9"; it has ARG0, ARG1/);
  });
});
