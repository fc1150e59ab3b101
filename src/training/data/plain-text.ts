/** Unlabelled text as a source: the teacher labels it, a shard at a time, as the epochs come to it. */
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { RolecastError } from "../../document/error.js";
import { Random } from "../../document/random.js";
import { decode } from "../../formats/lines.js";
import { fileError, readBytes } from "../../io/bytes.js";
import type { SourceSettings } from "../../neural/recipe.js";
import type { Example } from "../../neural/targets.js";
import { plainForm, type Splitter } from "../../text/splitter/index.js";
import type { Lesson } from "./lecturer.js";
import { runOf, type Source } from "./source.js";
import type { Teacher } from "./teacher.js";

const SHARD_CHARACTERS = 50_000;
const CHARACTERS_A_WORD = 5;
/** Longer sentences cost much, and are often tables or lists. */
const LONGEST_SENTENCE = 70;

async function textFiles(path: string): Promise<string[]> {
  if (!(await stat(path)).isDirectory()) return [path];
  return (await readdir(path))
    .filter((name) => /\.txt(\.gz)?$/i.test(name))
    .sort()
    .map((name) => join(path, name));
}

/** Blank lines part the paragraphs of a file that has any; else each line is one. */
async function paragraphsOf(file: string): Promise<string[]> {
  let text = "";
  for await (const chunk of decode(readBytes(file, file), file)) text += chunk;
  const blocks = text.trim().split(/\n\s*\n/);
  return (blocks.length > 1 ? blocks : blocks[0].split(/\r?\n/)).filter(Boolean);
}

/** Those of a text file, or of a folder of them. */
export async function readParagraphs(path: string): Promise<string[]> {
  const files = await textFiles(path).catch((cause) => Promise.reject(fileError(cause, path)));
  const paragraphs = (await Promise.all(files.map(paragraphsOf))).flat();
  if (paragraphs.length > 0) return paragraphs;
  throw new RolecastError("invalid-corpus", "found no text here; expected .txt or .txt.gz files", { file: path });
}

export function sentencesOf(paragraph: string, splitter: Splitter): Lesson[] {
  return splitter
    .split(paragraph)
    .filter(({ length }) => length <= LONGEST_SENTENCE)
    .map((tokens) => ({ words: tokens.map(({ text }) => ({ text: plainForm(text) })) }));
}

export async function textSource(settings: SourceSettings, path: string, teacher: Teacher): Promise<Source> {
  const paragraphs = await readParagraphs(path);
  const shards: string[][] = [];
  let characters = 0;
  for (const paragraph of new Random("text").shuffled(paragraphs)) {
    if (characters >= (settings.words ?? Number.POSITIVE_INFINITY) * CHARACTERS_A_WORD) break;
    if (characters >= shards.length * SHARD_CHARACTERS) shards.push([]);
    shards[shards.length - 1].push(paragraph);
    characters += paragraph.length;
  }
  const lessonsOf = (shard: readonly string[]): Lesson[] =>
    shard.flatMap((paragraph) => sentencesOf(paragraph, teacher.splitter));
  return {
    settings,
    async draw(draw) {
      const examples: Example[][] = [];
      for (const shard of runOf(shards, characters / CHARACTERS_A_WORD, draw))
        examples.push(await teacher.teach(draw.learner, shard.join("\n"), () => lessonsOf(shard)));
      return examples.flat();
    },
  };
}
