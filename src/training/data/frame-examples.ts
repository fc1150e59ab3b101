/** The frame files' examples as a source. Each has phrases for one predicate; a model gives them heads and the rest. */
import type { Analysis, HeadFrame, HeadRole } from "../../document/analysis.js";
import type { Word } from "../../document/document.js";
import { RolecastError } from "../../document/error.js";
import type { RoleSpan } from "../../document/frame-spans.js";
import { Random } from "../../document/random.js";
import { readRole } from "../../document/roles.js";
import { type FrameExample, parseFrameExamples } from "../../lexicon/frame-files.js";
import { readFrameXml } from "../../lexicon/frame-files-node.js";
import type { SourceSettings } from "../../neural/recipe.js";
import type { Example } from "../../neural/targets.js";
import type { Engine } from "../../tensor/runtime.js";
import { plainForm } from "../../text/splitter/index.js";
import { analyseWith } from "../neural/evaluate.js";
import { countWords, type Draw, runOf, type Source } from "./source.js";
import type { Teacher } from "./teacher.js";

const SHARD_EXAMPLES = 500;
const PARTICLE = "C-V";
/** Labels that PropBank has since renamed. */
const RENAMED: Readonly<Record<string, string>> = { "ARGM-PNC": "ARGM-PRP" };

const lettersOf = (words: readonly string[]): string =>
  words
    .join("")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/** The examples to learn from and those held out, which depends on each one's text alone. */
export async function readFrameExamples(
  path: string,
  holdOut = 0,
): Promise<Record<"kept" | "heldOut", FrameExample[]>> {
  const all = (await readFrameXml(path))
    .flatMap(([file, xml]) => parseFrameExamples(xml, file))
    .map((example) => ({ ...example, words: example.words.map(plainForm) }));
  if (all.length === 0) {
    throw new RolecastError("invalid-corpus", "found no examples with offsets; PropBank 3.4 and later have them", {
      file: path,
    });
  }
  const isHeldOut = ({ words }: FrameExample): boolean => new Random("held out", lettersOf(words)).uniform() < holdOut;
  return { kept: all.filter((example) => !isHeldOut(example)), heldOut: all.filter(isHeldOut) };
}

/** The word of a phrase that stands highest in the tree. */
function headOf(words: readonly Word[], { first, last }: RoleSpan): number {
  const depth = (word: number): number => {
    const { head, text } = words[word];
    return (typeof head === "number" ? 1 + depth(head) : 0) + (/[\p{L}\p{N}\p{Sc}%]/u.test(text) ? 0 : words.length);
  };
  let best = first;
  for (let word = first + 1; word <= last; word++) if (depth(word) < depth(best)) best = word;
  return best;
}

/** An example's own roles on the heads of a parse. */
export function exampleFrame({ roleset, predicate, spans }: FrameExample, words: readonly Word[]): HeadFrame {
  const roles: HeadRole[] = [
    ...spans.map((span) => ({ role: RENAMED[span.role] ?? span.role, head: headOf(words, span) })),
    ...predicate.slice(1).map((head) => ({ role: PARTICLE, head })),
  ];
  return { predicate: predicate[0], roleset, arguments: roles.sort((a, b) => a.head - b.head) };
}

/** Examples often leave modifiers out, so the model's stay wherever the example says nothing. */
function completed(example: FrameExample, { words, frames, taught }: Example): Example {
  const own = exampleFrame(example, words);
  const isFree = ({ role, head }: HeadRole): boolean =>
    ["adjunct", "reference"].includes(readRole(role).group) &&
    !example.predicate.includes(head) &&
    !example.spans.some(({ first, last }) => first <= head && head <= last);
  return {
    words,
    taught: { ...taught, predicates: undefined },
    frames: frames.map((frame) =>
      frame.predicate === own.predicate
        ? {
            ...own,
            happened: frame.happened,
            arguments: [...own.arguments, ...frame.arguments.filter(isFree)],
            taught: { boundaries: frame.taught?.boundaries },
          }
        : frame,
    ),
  };
}

export async function examplesSource(
  settings: SourceSettings,
  path: string,
  excluded: readonly Analysis[],
  annotator: Teacher | Engine,
): Promise<Source> {
  const taken = new Set(excluded.map(({ words }) => lettersOf(words.map(({ text }) => text))));
  const { kept } = await readFrameExamples(path, settings.holdOut);
  const examples = new Random("examples").shuffled(kept.filter(({ words }) => !taken.has(lettersOf(words))));
  const shards = Array.from({ length: Math.ceil(examples.length / SHARD_EXAMPLES) }, (_, shard) =>
    examples.slice(shard * SHARD_EXAMPLES, (shard + 1) * SHARD_EXAMPLES),
  );
  const wordsOf = ({ words }: FrameExample): Word[] => words.map((text) => ({ text }));

  async function byTeacher(teacher: Teacher, draw: Draw): Promise<Example[]> {
    const drawn: Example[][] = [];
    for (const shard of runOf(shards, countWords(examples), draw)) {
      const lessons = shard.map((example) => ({ words: wordsOf(example), alsoPredicate: example.predicate[0] }));
      const taught = await teacher.teach(draw.learner, JSON.stringify(lessons), () => lessons);
      drawn.push(shard.map((example, index) => completed(example, taught[index])));
    }
    return drawn.flat();
  }

  /** Without a teacher the learner parses them itself, once it has learnt to, and learns only what they annotate. */
  async function byLearner(engine: Engine, draw: Draw): Promise<Example[]> {
    if (draw.stage === "base" && draw.epoch === 1 && !draw.learner.recipe.tuning) return [];
    const run = runOf(examples, countWords(examples), draw);
    const tasks = run.map((example) => ({ words: wordsOf(example), predicates: example.predicate.slice(0, 1) }));
    const parsed = await analyseWith(engine, draw.learner, (analyser) => analyser.analyse(tasks));
    return run.map((example, index) => ({ ...completed(example, parsed[index]), heads: ["senses", "roles"] }));
  }

  return {
    settings,
    rolesets: examples.map(({ roleset }) => roleset),
    draw: (draw) => ("teach" in annotator ? byTeacher(annotator, draw) : byLearner(annotator, draw)),
  };
}
