import type { Runs } from "../../dcrf/field.js";
import { RolecastError } from "../../document/error.js";
import type { StoredTensor, TensorFile } from "../../model/safetensors.js";
import type { LbfgsState } from "../../optimize/lbfgs.js";

/** The role model's search. The classifiers are quick, and a resumed run trains them again. */
export interface Progress extends Runs {
  readonly state: LbfgsState;
}

/** `problem` names the features, labels and structure that the weights belong to. */
export function encodeCheckpoint({ state, runs, unconverged }: Progress, problem: string): TensorFile {
  const tensor = (data: Float32Array): StoredTensor => ({ dtype: "F32", shape: [data.length], data });
  const tensors = new Map([["weights", tensor(state.weights)]]);
  state.corrections.forEach(({ step, change }, k) => {
    tensors.set(`step.${k}`, tensor(step)).set(`change.${k}`, tensor(change));
  });
  const counts = { iteration: state.iteration, corrections: state.corrections.length, runs, unconverged };
  const texts = Object.entries({ ...counts, converged: state.converged }).map(([key, value]) => [key, String(value)]);
  return { tensors, metadata: { ...Object.fromEntries(texts), problem } };
}

export function decodeCheckpoint({ tensors, metadata }: TensorFile, problem: string, size: number): Progress {
  const remedy = "or train anew in another folder";
  if (metadata.problem !== problem) {
    const message = `the checkpoint is of another corpus or recipe; resume with those that began the run, ${remedy}`;
    throw new RolecastError("output-in-use", message);
  }
  const damaged = (name: string): RolecastError =>
    new RolecastError("model-damaged", `the checkpoint has no valid ${name}; restore it, ${remedy}`);
  const vector = (name: string): Float32Array => {
    const data = tensors.get(name)?.data;
    if (!(data instanceof Float32Array) || data.length !== size) throw damaged(name);
    return data;
  };
  const count = (name: string, most = Number.MAX_SAFE_INTEGER): number => {
    if (!/^\d+$/.test(metadata[name]) || Number(metadata[name]) > most) throw damaged(name);
    return Number(metadata[name]);
  };
  const corrections = Array.from({ length: count("corrections", tensors.size) }, (_, k) => ({
    step: vector(`step.${k}`),
    change: vector(`change.${k}`),
  }));
  const converged = metadata.converged === "true";
  return {
    state: { weights: vector("weights"), corrections, iteration: count("iteration"), converged },
    runs: count("runs"),
    unconverged: count("unconverged"),
  };
}
