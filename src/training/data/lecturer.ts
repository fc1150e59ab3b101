/** Labels sentences with a model's distributions, numbered as another model numbers its classes. */
import type { HeadFrame, Task } from "../../document/analysis.js";
import type { Word } from "../../document/document.js";
import { Labels } from "../../lexicon/labels.js";
import { NeuralAnalyser, type Observer } from "../../neural/analyser.js";
import type { PredicateScores } from "../../neural/decoder.js";
import type { Head, HeadName } from "../../neural/heads/head.js";
import type { NeuralModel } from "../../neural/model.js";
import { HEADS } from "../../neural/network.js";
import { type Example, type ExampleFrame, packDistributions, type Taught, UNKNOWN } from "../../neural/targets.js";
import { row } from "../../structures/best-class.js";
import type { Engine } from "../../tensor/runtime.js";
import { type PackedModel, unpackModel } from "../crew/messages.js";

/** A sentence to label, with a word that is known to be a predicate, if any. */
export interface Lesson extends Task {
  readonly alsoPredicate?: number;
}

type Rows = Partial<Record<HeadName, Float32Array[]>>;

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

/** Keeps the scores behind an analyser's results. */
class Notes implements Observer {
  readonly wordRows = new Map<Task, Rows>();
  readonly frameScores = new Map<HeadFrame, PredicateScores>();

  alsoPredicate(task: Lesson): number | undefined {
    return task.alsoPredicate;
  }

  frame(frame: HeadFrame, scores: PredicateScores): void {
    this.frameScores.set(frame, scores);
  }

  words(...[task, scores, sentence, { B, T }]: Parameters<Observer["words"]>): void {
    const rows = HEADS.filter(({ rows }) => rows === "words").flatMap(({ name }) => {
      const all = scores[name as keyof typeof scores];
      // The nearest roleset is learnt for predicates only, so the teacher's frames teach it.
      if (!all || name === "nearest") return [];
      return [[name, task.words.map((_, t) => row(all, sentence * T + t, all.length / (B * T)))]];
    });
    this.wordRows.set(task, Object.fromEntries(rows));
  }
}

export class Lecturer {
  private constructor(
    private readonly analyser: NeuralAnalyser,
    private readonly learner: NeuralModel,
  ) {}

  /** The learner's weights are not needed. */
  static async create(teacher: NeuralModel, engine: Engine, learner: PackedModel): Promise<Lecturer> {
    return new Lecturer(await NeuralAnalyser.create(teacher, engine), unpackModel(learner));
  }

  async label(lessons: readonly Lesson[], signal?: AbortSignal): Promise<Example[]> {
    const notes = new Notes();
    const analyses = await this.analyser.analyse(lessons, { signal }, notes);
    return analyses.map(({ words, frames }, index) => ({
      words,
      taught: this.packed(notes.wordRows.get(lessons[index]) ?? {}, words),
      frames: frames.map((frame) => this.taughtFrame(frame, notes.frameScores.get(frame) as PredicateScores, words)),
    }));
  }

  dispose(): Promise<void> {
    return this.analyser.dispose();
  }

  private taughtFrame(frame: HeadFrame, scores: PredicateScores, words: readonly Word[]): ExampleFrame {
    const byWord = (all?: Float32Array): Float32Array[] | undefined =>
      all && words.map((_, t) => row(all, t, all.length / words.length));
    const rows = { senses: [scores.senses], roles: byWord(scores.roles), boundaries: byWord(scores.boundaries) };
    const { predicate, roleset, happened } = frame;
    const roles = frame.arguments.map(({ role, head }) => ({ role, head }));
    return { predicate, roleset, happened, arguments: roles, taught: this.packed(rows, words, predicate) };
  }

  private packed(rows: Rows, words: readonly Word[], predicate = 0): Taught {
    const models = [this.analyser.model, this.learner];
    const packed = HEADS.flatMap((head) => {
      const own = rows[head.name]?.map(odds);
      return own ? [[head.name, packDistributions(own, translation(head, models, words, predicate))]] : [];
    });
    return Object.fromEntries(packed);
  }
}
