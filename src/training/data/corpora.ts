import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Analysis } from "../../document/analysis.js";
import type { Sentence } from "../../document/document.js";
import { RolecastError } from "../../document/error.js";
import { toAnalysis, tokenRange } from "../../document/heads.js";
import type { Entry } from "../../formats/entry.js";
import { readCorpusFile } from "../../formats/files-node.js";
import { plainForm } from "../../text/splitter/index.js";
import type { Recipe } from "../recipes.js";
import { readHappened } from "./happened.js";

export interface Corpus {
  readonly entries: readonly Entry[];
  /** The annotated sentences. */
  readonly examples: readonly Analysis[];
}

/** A recipe's file in the data folder, zipped or not. */
export function dataPath(data: string | undefined, path: string): string {
  const plain = resolve(data ?? ".", path).replace(/\.gz$/, "");
  const found = [plain, `${plain}.gz`].find((candidate) => existsSync(candidate));
  if (found) return found;
  const remedy = data ? "`rolecast fetch` downloads the open corpora" : "name the data folder with --data";
  throw new RolecastError("file-error", `the recipe needs this, and it does not exist; ${remedy}`, { file: plain });
}

/** The entries without their tags, lemmas and trees. */
export function withWordsAlone(entries: readonly Entry[]): Entry[] {
  return entries.map((entry) => {
    const sentences = entry.document.sentences.map(({ tokens, frames }) => ({
      tokens: tokens.map(({ text, start, end, partOf }) => ({ text, start, end, ...(partOf && { partOf }) })),
      frames,
    }));
    return { ...entry, document: { ...entry.document, sentences } };
  });
}

export async function readEntries(path: string, { columns }: Recipe["corpus"]): Promise<Entry[]> {
  const entries: Entry[] = [];
  for await (const { source: _, ...entry } of readCorpusFile(path, { columns })) {
    if (entry.error) throw new RolecastError(entry.error.code, entry.error.message);
    entries.push(entry);
  }
  return entries;
}

function checkTree({ tokens }: Sentence, { file, line }: Entry): void {
  const reachedFrom = new Int32Array(tokens.length).fill(-1);
  for (const start of tokens.keys()) {
    let word: number | null | undefined = start;
    for (; typeof word === "number" && reachedFrom[word] < 0; word = tokens[word].head) reachedFrom[word] = start;
    if (typeof word !== "number" || reachedFrom[word] !== start) continue;
    const message = `the tree of this sentence has a cycle through word ${word + 1}, ${JSON.stringify(tokens[word].text)}`;
    throw new RolecastError("invalid-corpus", message, { file, line });
  }
}

/** A sentence as the labeller will see it, with the phrases of `spanned`, which may be the same sentence. */
export function toExample(
  sentence: Sentence,
  spanned: Sentence = sentence,
  votes?: ReadonlyMap<number, number>,
): Analysis {
  const { words, frames } = toAnalysis(sentence);
  return {
    words: words.map((word) => (plainForm(word.text) === word.text ? word : { ...word, text: plainForm(word.text) })),
    frames: frames.map((frame, index) => {
      const ranges = spanned.frames
        .find(({ predicate }) => predicate === frame.predicate)
        ?.arguments.map((argument) => tokenRange(spanned, argument));
      const known = ranges?.every((range) => range !== undefined) && (ranges.length > 0 || spanned !== sentence);
      const happened = votes?.get(frame.predicate) ?? sentence.frames[index].happened;
      return {
        ...frame,
        ...(known && { phrases: ranges as [number, number][] }),
        ...(happened !== undefined && { happened }),
      };
    }),
  };
}

const isKept = ({ document }: Entry, { holdOut }: Recipe["corpus"]): boolean =>
  holdOut === undefined || !String(document.id).startsWith(holdOut);

export interface CorpusExtras {
  /** A file of the same annotated sentences with their phrases. */
  readonly spans?: string;
  /** A table of whether their events happened. */
  readonly happened?: string;
  /** Only so many sentences are kept. */
  readonly limit?: number;
}

/** Reads and checks a corpus. */
export async function readCorpus(
  path: string,
  settings: Recipe["corpus"],
  { spans, happened, limit }: CorpusExtras = {},
): Promise<Corpus> {
  const entries = await readEntries(path, settings);
  const spanned =
    spans === undefined
      ? undefined
      : (await readEntries(spans, settings)).flatMap(({ document }) => document.sentences);
  const votes = happened === undefined ? undefined : await readHappened(happened);
  const examples: Analysis[] = [];
  let count = 0;
  for (const entry of entries.filter(({ annotated }) => annotated)) {
    for (const sentence of entry.document.sentences) {
      const twin = spanned ? spanned[count++] : sentence;
      if (twin?.tokens.length !== sentence.tokens.length) {
        throw new RolecastError("misaligned", `sentence ${count} of ${spans} is not this one`, entry);
      }
      checkTree(sentence, entry);
      if (isKept(entry, settings) && sentence.tokens.length > 0)
        examples.push(toExample(sentence, twin, votes?.get(String(entry.document.id))));
    }
  }
  examples.splice(limit ?? examples.length);
  if (!examples.some(({ frames }) => frames.some((frame) => frame.arguments.length > 0))) {
    const found =
      entries.length === 0
        ? "the corpus is empty"
        : `none of its ${entries.length} sentences gives a predicate with a role to learn`;
    throw new RolecastError("invalid-corpus", found, { file: path });
  }
  return { entries: entries.filter((entry) => isKept(entry, settings)).slice(0, limit), examples };
}

/** The sentences of a corpus that teaches no frames, and so need have none. */
export async function readTreebank(path: string, settings: Recipe["corpus"]): Promise<Analysis[]> {
  const examples = (await readEntries(path, settings)).flatMap((entry) =>
    entry.document.sentences.flatMap((sentence) => {
      checkTree(sentence, entry);
      return sentence.tokens.length > 0 && isKept(entry, settings) ? [{ ...toExample(sentence), frames: [] }] : [];
    }),
  );
  if (examples.length > 0) return examples;
  throw new RolecastError("invalid-corpus", "found no sentence that is cut into words", { file: path });
}

export function countPredicates(examples: readonly Analysis[]): number {
  return examples.reduce((sum, { frames }) => sum + frames.length, 0);
}

export function describeCorpus(name: string, examples: readonly Analysis[]): string {
  const roles = examples.flatMap(({ frames }) => frames.flatMap((frame) => frame.arguments.map(({ role }) => role)));
  const words = examples.reduce((sum, example) => sum + example.words.length, 0);
  const counts = `${examples.length} sentences, ${words} words, ${countPredicates(examples)} predicates, ${roles.length} arguments`;
  return `${name}: ${counts}, ${new Set(roles).size} roles`;
}

/** Frequent rolesets that nearly never take an argument. */
export function findAuxiliaries(examples: readonly Analysis[]): string[] {
  const counts = new Map<string, { all: number; bare: number }>();
  for (const { roleset, arguments: roles } of examples.flatMap(({ frames }) => frames)) {
    const { all, bare } = counts.get(roleset) ?? { all: 0, bare: 0 };
    counts.set(roleset, { all: all + 1, bare: bare + Number(roles.length === 0) });
  }
  return [...counts].flatMap(([roleset, { all, bare }]) => (all >= 30 && bare >= 0.9 * all ? [roleset] : [])).sort();
}
