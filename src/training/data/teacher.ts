/** A trained model's distributions as another's targets, kept on disk so that each sentence is labelled once. */
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { gunzipSync, gzipSync } from "node:zlib";
import type { HeadFrame, Task } from "../../document/analysis.js";
import type { Word } from "../../document/document.js";
import { RolecastError } from "../../document/error.js";
import { sha256 } from "../../io/hash.js";
import { makeFolder, writeWhole } from "../../io/write-whole.js";
import { Labels } from "../../lexicon/labels.js";
import type { ModelFiles } from "../../model/files.js";
import { NeuralAnalyser, type Observer } from "../../neural/analyser.js";
import type { PredicateScores } from "../../neural/decoder.js";
import type { Head, HeadName } from "../../neural/heads/head.js";
import { decodeModel, type NeuralModel } from "../../neural/model.js";
import { HEADS } from "../../neural/network.js";
import { type Example, packDistributions, type Taught, UNKNOWN } from "../../neural/targets.js";
import { row } from "../../structures/best-class.js";
import type { Engine } from "../../tensor/runtime.js";
import { SPLITTER_FILE, Splitter } from "../../text/splitter/index.js";

/** A sentence to label, with a word that is known to be a predicate, if any. */
export interface Lesson extends Task {
  readonly alsoPredicate?: number;
}

type Rows = Partial<Record<HeadName, Float32Array[]>>;

const CACHE_FOLDER = "taught";

/** Proportional to the softmax. */
function odds(logits: Float32Array): Float32Array {
  let top = Number.NEGATIVE_INFINITY;
  for (let i = 0; i < logits.length; i++) top = Math.max(top, logits[i]);
  const result = new Float32Array(logits.length);
  for (let i = 0; i < logits.length; i++) if (logits[i] > top - 12) result[i] = Math.exp(logits[i] - top);
  return result;
}

/** From the teacher's number for a class to the learner's. */
function translation(
  head: Head,
  models: readonly NeuralModel[],
  words: readonly Word[],
  predicate: number,
): ((id: number) => number) | undefined {
  const [from, to] = models.map((model) => head.labels?.(model, words, predicate));
  if (from instanceof Labels && to instanceof Labels) return (id) => (id === 0 ? 0 : to.id(from.name(id)) || UNKNOWN);
  return from && ((id) => (to as string[]).indexOf((from as string[])[id]));
}

export class Teacher {
  readonly splitter: Splitter;
  private analyser?: Promise<NeuralAnalyser>;

  constructor(
    private readonly files: ModelFiles,
    private readonly engine: Engine,
    private readonly runFolder: string,
    private readonly signal?: AbortSignal,
  ) {
    const splitter = files.files.get(SPLITTER_FILE);
    if (!splitter)
      throw new RolecastError(
        "invalid-recipe",
        `the teacher ${files.manifest.name} cannot read raw text; name a transformer model`,
      );
    this.splitter = Splitter.decode(splitter);
  }

  /** The lessons as examples for `learner`. `content` stands for them in the cache's key. */
  async teach(learner: NeuralModel, content: string, lessons: () => readonly Lesson[]): Promise<Example[]> {
    const { tags, lemmaRules, relations, roles } = learner.vocabulary;
    const labels = [tags, lemmaRules, relations, roles, sha256(learner.inventory.encode())];
    const folder = join(this.runFolder, CACHE_FOLDER);
    const file = join(
      folder,
      `${sha256(JSON.stringify([this.files.manifest.files, labels, content])).slice(0, 24)}.gz`,
    );
    if (existsSync(file)) return deserialize(gunzipSync(await readFile(file)));
    const examples = await this.label(learner, lessons());
    await makeFolder(folder);
    await writeWhole(file, gzipSync(serialize(examples)));
    return examples;
  }

  async dispose(): Promise<void> {
    await (await this.analyser)?.dispose();
  }

  private async label(learner: NeuralModel, lessons: readonly Lesson[]): Promise<Example[]> {
    this.analyser ??= NeuralAnalyser.create(decodeModel(this.files), this.engine);
    const analyser = await this.analyser;
    const [wordRows, frameScores] = [new Map<Task, Rows>(), new Map<HeadFrame, PredicateScores>()];
    const observer: Observer = {
      alsoPredicate: (task: Lesson) => task.alsoPredicate,
      frame: (frame, scores) => frameScores.set(frame, scores),
      words(task, scores, sentence, { B, T }) {
        const rows = HEADS.filter(({ rows }) => rows === "words").flatMap(({ name }) => {
          const all = scores[name as keyof typeof scores];
          // The nearest roleset is learnt for predicates only, so the teacher's frames teach it.
          if (!all || name === "nearest") return [];
          return [[name, task.words.map((_, t) => row(all, sentence * T + t, all.length / (B * T)))]];
        });
        wordRows.set(task, Object.fromEntries(rows));
      },
    };
    const packed = (rows: Rows, words: readonly Word[], predicate = 0): Taught =>
      Object.fromEntries(
        HEADS.flatMap((head) => {
          const own = rows[head.name];
          return own
            ? [
                [
                  head.name,
                  packDistributions(own.map(odds), translation(head, [analyser.model, learner], words, predicate)),
                ],
              ]
            : [];
        }),
      );
    const analyses = await analyser.analyse(lessons, { signal: this.signal }, observer);
    return analyses.map(({ words, frames }, index) => ({
      words,
      taught: packed(wordRows.get(lessons[index]) ?? {}, words),
      frames: frames.map((frame) => {
        const { senses, roles, boundaries } = frameScores.get(frame) as PredicateScores;
        const byWord = (all?: Float32Array): Float32Array[] | undefined =>
          all && words.map((_, t) => row(all, t, all.length / words.length));
        const { predicate, roleset, happened } = frame;
        const taught = packed(
          { senses: [senses], roles: byWord(roles), boundaries: byWord(boundaries) },
          words,
          predicate,
        );
        return {
          predicate,
          roleset,
          happened,
          arguments: frame.arguments.map(({ role, head }) => ({ role, head })),
          taught,
        };
      }),
    }));
  }
}
