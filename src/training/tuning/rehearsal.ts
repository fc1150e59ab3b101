/** Text on which a model that learns something new is held to its former answers. */
import { fileURLToPath } from "node:url";
import type { Analysis } from "../../document/analysis.js";
import type { Word } from "../../document/document.js";
import { Random } from "../../document/random.js";
import type { ModelFiles } from "../../model/files.js";
import { abilitiesOf, decodeModel, type NeuralModel } from "../../neural/model.js";
import { SPLITTER_FILE, Splitter } from "../../text/splitter/index.js";
import type { CrewedEngine } from "../crew/crew.js";
import type { Lesson } from "../data/lecturer.js";
import { readParagraphs, sentencesOf } from "../data/plain-text.js";
import { countWords, runOf, type Source } from "../data/source.js";
import { openLecturer } from "../data/teacher.js";
import { analyseWith, reparse } from "../neural/evaluate.js";

/** Written for this use, in many genres. */
const ENGLISH_TEXT = fileURLToPath(new URL("../../../recipes/rehearsal/en.txt", import.meta.url));
/** Every so-manyth sentence is left to measure drift on. */
const HELD_OUT = 5;
const MOST_HELD_OUT = 500;
/** The words that are rehearsed: so many for each epoch, up to a limit. A shorter text is varied to reach that. */
const [WORDS_AN_EPOCH, MOST_WORDS] = [4000, 24_000];
const SWAPPED_SHARE = 0.5;
const OPEN_CLASSES = ["NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM", "PRON"];

export interface RehearsalText {
  /** A model that parses: the starting model, or its parser. */
  readonly reader: ModelFiles;
  /** Words alone. */
  readonly kept: readonly Analysis[];
  readonly heldOut: readonly Analysis[];
}

/** The user's text at `path`, if any, and the package's for a model that knows English. */
export async function readRehearsalText(reader: ModelFiles, isEnglish: boolean, path?: string): Promise<RehearsalText> {
  const splitter = Splitter.decode(reader.files.get(SPLITTER_FILE) as Uint8Array);
  const paths = [...(isEnglish ? [ENGLISH_TEXT] : []), ...(path ? [path] : [])];
  const sentences: Analysis[] = [];
  for (const own of paths) {
    let words = 0;
    for (const paragraph of new Random("rehearsal").shuffled(await readParagraphs(own))) {
      const found = words < MOST_WORDS ? sentencesOf(paragraph, splitter) : [];
      words += countWords(found);
      sentences.push(...found.map((sentence) => ({ ...sentence, frames: [] })));
    }
  }
  const heldOut = sentences.filter((_, index) => index % HELD_OUT === HELD_OUT - 1).slice(0, MOST_HELD_OUT);
  return { reader, kept: sentences.filter((sentence) => !heldOut.includes(sentence)), heldOut };
}

/** The sentences again and again, with some of their words swapped for others of the same tag, until there are enough. */
function variants(sentences: readonly Analysis[], wanted: number): Analysis[] {
  const random = new Random("variants");
  const kindOf = ({ pos, xpos, relation }: Word): string => `${pos} ${xpos} ${pos === "PRON" ? relation : ""}`;
  const kinds = new Map<string, Word[]>();
  for (const word of sentences.flatMap(({ words }) => words.slice(1)))
    if (OPEN_CLASSES.includes(word.pos ?? "")) kinds.set(kindOf(word), [...(kinds.get(kindOf(word)) ?? []), word]);
  const swapped = (word: Word): Word => {
    const others = kinds.get(kindOf(word));
    return others && random.uniform() < SWAPPED_SHARE ? others[random.below(others.length)] : word;
  };
  const copies = Math.max(0, Math.round(wanted / countWords(sentences)) - 1);
  return Array.from({ length: copies }, () =>
    sentences.map(({ words }) => ({ words: words.map(swapped), frames: [] })),
  ).flat();
}

async function lessonsOf(
  { reader, kept }: RehearsalText,
  engine: CrewedEngine,
  learner: NeuralModel,
): Promise<Lesson[]> {
  const { parses } = abilitiesOf(learner);
  if (kept.length === 0) return [];
  return analyseWith(engine, decodeModel(reader), async (parser) => {
    const parsed = await reparse(parser, kept);
    const varied = variants(parsed, Math.min(MOST_WORDS, WORDS_AN_EPOCH * learner.recipe.epochs));
    return [...parsed, ...(parses ? varied : await reparse(parser, varied))].map((own) => lessonOf(own, parses));
  });
}

export function lessonOf({ words, frames }: Analysis, parses: boolean): Lesson {
  if (parses) return { words: words.map(({ text }) => ({ text })) };
  return { words, predicates: frames.map(({ predicate }) => predicate) };
}

export interface Rehearsal {
  readonly text?: RehearsalText;
  /** The corpus's sentences that the model labels rightly already. */
  readonly agreed: readonly Analysis[];
  /** The words of each draw, as a multiple of the training corpus's. */
  readonly weight: number;
}

/** The `former` model's distributions, as targets for `learner`. */
export async function rehearsalSource(
  { text, agreed, weight }: Rehearsal,
  engine: CrewedEngine,
  former: NeuralModel,
  learner: NeuralModel,
): Promise<Source> {
  const { parses } = abilitiesOf(former);
  const lessons = [
    ...(text ? await lessonsOf(text, engine, learner) : []),
    ...agreed.map((own) => lessonOf(own, parses)),
  ];
  const lecturer = await openLecturer(engine, former, learner);
  const examples = await lecturer.label(new Random("lessons").shuffled(lessons)).finally(() => lecturer.dispose());
  const all = countWords(examples);
  return {
    settings: { kind: "corpus", weight },
    typical: examples,
    draw: async (draw) => runOf(examples, all, { ...draw, words: Math.min(draw.words, all) }),
  };
}
