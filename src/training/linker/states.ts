/** The frozen network's reading of sentences. It costs far more than learning from it, so it is kept on disk. */
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Document, Word } from "../../document/document.js";
import { throwIfAborted } from "../../document/error.js";
import { sha256 } from "../../io/hash.js";
import { makeFolder, writeWhole } from "../../io/write-whole.js";
import type { ModelFiles } from "../../model/files.js";
import { decodeSafetensors, encodeSafetensors } from "../../model/safetensors.js";
import type { TrainingEvent } from "../../model/training-job.js";
import { labellingGroups } from "../../neural/analyser.js";
import { Decoder } from "../../neural/decoder.js";
import { type ReadSentence, type StateSizes, withStates } from "../../neural/heads/mentions.js";
import { decodeModel, isEncodable, type NeuralModel, WEIGHTS_FILE } from "../../neural/model.js";
import { NetworkInputs } from "../../neural/network.js";
import { LabellingPrograms } from "../../neural/programs.js";
import type { Engine } from "../../tensor/runtime.js";
import { asFloat16, halvesToFloats } from "../../tensor/storage.js";
import { plainForm } from "../../text/splitter/index.js";

const SHARD_SENTENCES = 1000;

export interface Surroundings {
  readonly engine: Engine;
  /** Where the states are kept, if anywhere. */
  readonly folder?: string;
  readonly signal?: AbortSignal;
  report?(event: TrainingEvent): void;
}

/** A document with the model's own syntax. */
export interface ReadDocument {
  readonly document: Document;
  readonly sentences: readonly ReadSentence[];
}

const keyOf = (words: readonly Word[]): string => words.map(({ text }) => text).join("\t");
const plainWords = (tokens: readonly Word[]): Word[] => tokens.map(({ text }) => ({ text: plainForm(text) }));

export class StateStore {
  readonly sizes: StateSizes;
  private readonly known = new Map<string, { words: Word[]; halves: Uint16Array }>();

  private constructor(
    readonly model: NeuralModel,
    private readonly programs: LabellingPrograms,
    private readonly around: Surroundings,
    private readonly folder?: string,
  ) {
    this.sizes = programs.stateSizes as StateSizes;
  }

  static async open(files: ModelFiles, layers: readonly number[], around: Surroundings): Promise<StateStore> {
    const model = decodeModel(files);
    const name = `${files.manifest.files[WEIGHTS_FILE].sha256.slice(0, 16)}-${layers.join("-")}`;
    const folder = around.folder && join(around.folder, "states", name);
    const store = new StateStore(model, new LabellingPrograms(around.engine, model, layers), around, folder);
    if (!folder) return store;
    await makeFolder(folder);
    for (const file of (await readdir(folder)).filter((own) => own.endsWith(".safetensors")).sort())
      store.take(await readFile(join(folder, file)), join(folder, file));
    return store;
  }

  /** Runs the network on the sentences that it has not yet read. */
  async prepare(documents: readonly Document[]): Promise<void> {
    const all = documents.flatMap(({ sentences }) => sentences.map(({ tokens }) => plainWords(tokens)));
    const distinct = [...new Map(all.map((words) => [keyOf(words), words]))];
    const unread = distinct.flatMap(([key, words]) =>
      !this.known.has(key) && isEncodable(this.model, words) ? [words] : [],
    );
    for (let first = 0; first < unread.length; first += SHARD_SENTENCES) {
      this.around.report?.({ type: "progress", label: "reading documents", done: first, total: unread.length });
      const bytes = await this.encode(unread.slice(first, first + SHARD_SENTENCES));
      if (this.folder) await writeWhole(join(this.folder, `${sha256(bytes).slice(0, 16)}.safetensors`), bytes);
      this.take(bytes, "states");
    }
  }

  /** A prepared document. A sentence too long for the encoder has no words in `sentences`. */
  read({ text, sentences: given }: Document): ReadDocument {
    const sentences = given.map(({ tokens }): ReadSentence => {
      const { words = [], halves = new Uint16Array() } = this.known.get(keyOf(plainWords(tokens))) ?? {};
      return { words, states: halvesToFloats(halves) };
    });
    const parsed = given.map(({ tokens }, at) => ({
      tokens: tokens.map(({ text, start, end }, word) => ({ ...sentences[at].words[word], text, start, end })),
      frames: [],
    }));
    return { document: { text, sentences: parsed }, sentences };
  }

  /** Frees the states. */
  forget(): void {
    this.known.clear();
  }

  dispose(): Promise<void> {
    return this.programs.dispose();
  }

  private async encode(sentences: readonly Word[][]): Promise<Uint8Array> {
    const [inputs, decoder, { all }] = [new NetworkInputs(this.model), new Decoder(this.model), this.sizes];
    const values = new Float32Array(all * sentences.reduce((count, { length }) => count + length, 0));
    const parsed: (readonly Word[])[] = [];
    let filled = 0;
    for (const group of labellingGroups(this.model, sentences, (words) => words)) {
      await new Promise(setImmediate);
      throwIfAborted(this.around.signal);
      const { batch, scores } = await this.programs.runWords(inputs.words(group));
      for (const { words, states } of scores?.read
        ? withStates(decoder.words(group, batch.sizes.T, scores), scores.read)
        : []) {
        parsed.push(words);
        values.set(states.subarray(0, words.length * all), filled);
        filled += words.length * all;
      }
    }
    const tensors = new Map([["states", asFloat16(values, [values.length / all, all])]]);
    return encodeSafetensors({ tensors, metadata: { sentences: JSON.stringify(parsed) } });
  }

  private take(shard: Uint8Array, file: string): void {
    const { tensors, metadata } = decodeSafetensors(shard, file);
    let halves = tensors.get("states")?.data as Uint16Array;
    for (const words of JSON.parse(metadata.sentences) as Word[][]) {
      this.known.set(keyOf(words), { words, halves: halves.subarray(0, words.length * this.sizes.all) });
      halves = halves.subarray(words.length * this.sizes.all);
    }
  }
}
