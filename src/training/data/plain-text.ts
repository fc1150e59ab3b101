/** Unlabelled text as a source: the teacher labels it, a shard at a time, as the epochs come to it. */
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { RolecastError } from "../../document/error.js";
import { Random } from "../../document/random.js";
import { readInput } from "../../formats/files-node.js";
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
    .filter((name) => /\.(txt|jsonl)(\.gz)?$/i.test(name))
    .sort()
    .map((name) => join(path, name));
}

/** A text file's one text, or that of each document in JSON lines. */
async function* textsOf(file: string): AsyncGenerator<string> {
  if (/\.jsonl(\.gz)?$/i.test(file)) {
    for await (const { document, error } of readInput(file)) {
      if (error) throw new RolecastError(error.code, error.message);
      yield document.text;
    }
    return;
  }
  let text = "";
  for await (const chunk of decode(readBytes(file, file), file)) text += chunk;
  yield text;
}

/** Blank lines part the paragraphs of a text that has any; else each line is one. */
function paragraphsOf(text: string): string[] {
  const blocks = text.trim().split(/\n\s*\n/);
  return (blocks.length > 1 ? blocks : blocks[0].split(/\r?\n/)).filter(Boolean);
}

/** Those of a text file, or of a folder of them. */
export async function readParagraphs(path: string): Promise<string[]> {
  const files = await textFiles(path).catch((cause) => Promise.reject(fileError(cause, path)));
  const texts: string[] = [];
  for (const file of files) for await (const text of textsOf(file)) texts.push(text);
  const paragraphs = texts.flatMap(paragraphsOf);
  if (paragraphs.length > 0) return paragraphs;
  const message = "found no text here; expected .txt or .jsonl files, zipped or not";
  throw new RolecastError("invalid-corpus", message, { file: path });
}

export function sentencesOf(paragraph: string, splitter: Splitter): Lesson[] {
  return splitter
    .split(paragraph)
    .filter(({ length }) => length <= LONGEST_SENTENCE)
    .map((tokens) => ({ words: tokens.map(({ text }) => ({ text: plainForm(text) })) }));
}

/** Keeps a share of a shard's sentences. `key` stands for the way of choosing in the cache's key. */
export interface Sieve {
  readonly key: string;
  readonly share: number;
  keep(lessons: readonly Lesson[]): Promise<readonly Lesson[]>;
}

const KEEP_ALL: Sieve = { key: "", share: 1, keep: async (lessons) => lessons };

/** The paragraphs with the first so many words moved to the end. */
function rotated(paragraphs: readonly string[], words: number): string[] {
  let [first, characters] = [0, 0];
  while (first < paragraphs.length && characters < words * CHARACTERS_A_WORD) characters += paragraphs[first++].length;
  return [...paragraphs.slice(first), ...paragraphs.slice(0, first)];
}

/** Shuffled paragraphs in shards, of which a sieve keeps `share`. */
function shardsOf(paragraphs: readonly string[], { skip = 0, words }: SourceSettings, share: number): string[][] {
  const shards: string[][] = [];
  let kept = 0;
  for (const paragraph of rotated(new Random("text").shuffled(paragraphs), skip)) {
    if (kept >= (words ?? Number.POSITIVE_INFINITY) * CHARACTERS_A_WORD) break;
    if (kept >= shards.length * SHARD_CHARACTERS) shards.push([]);
    shards[shards.length - 1].push(paragraph);
    kept += share * paragraph.length;
  }
  return shards;
}

export async function textSource(
  settings: SourceSettings,
  path: string,
  teacher: Teacher,
  { key, share, keep }: Sieve = KEEP_ALL,
): Promise<Source> {
  const shards = shardsOf(await readParagraphs(path), settings, share);
  if (shards.length === 0) throw new RolecastError("invalid-recipe", "skip passes over all this text", { file: path });
  const words = (share * shards.flat().reduce((sum, { length }) => sum + length, 0)) / CHARACTERS_A_WORD;
  const lessonsOf = (shard: readonly string[]): Promise<readonly Lesson[]> =>
    keep(shard.flatMap((paragraph) => sentencesOf(paragraph, teacher.splitter)));
  return {
    settings,
    async draw(draw) {
      const examples: Example[][] = [];
      for (const shard of runOf(shards, words, draw))
        examples.push(await teacher.teach(draw.learner, key + shard.join("\n"), () => lessonsOf(shard)));
      return examples.flat();
    },
  };
}
