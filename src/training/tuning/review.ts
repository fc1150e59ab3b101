/** Sets a corpus beside what the starting model says of its sentences. */
import type { Analysis } from "../../document/analysis.js";
import type { Word } from "../../document/document.js";
import { changesIn } from "./changes.js";

const SYNTAX = ["lemma", "pos", "xpos", "head", "relation"] as const;

export interface Review {
  /** The whole corpus, and the model's answer for each sentence. */
  readonly wanted: readonly Analysis[];
  readonly answers: readonly Analysis[];
  /** The sentences in which the two differ, and the others. */
  readonly corrected: readonly Analysis[];
  readonly agreed: readonly Analysis[];
}

/** What a file leaves out is not corrected away: its syntax, and the auxiliaries of a file that has none. */
function completed(
  corpus: readonly Analysis[],
  answers: readonly Analysis[],
  auxiliaries: readonly string[],
): Analysis[] {
  const isAuxiliary = (frame: Analysis["frames"][number]): boolean =>
    auxiliaries.includes(frame.roleset) && frame.arguments.length === 0;
  const hidesAuxiliaries = !corpus.some(({ frames }) => frames.some(isAuxiliary));
  return corpus.map(({ words, frames }, index) => {
    const own = answers[index];
    const hidden = own.frames.filter(
      (frame) =>
        hidesAuxiliaries && isAuxiliary(frame) && !frames.some(({ predicate }) => predicate === frame.predicate),
    );
    const filled = (word: Word, at: number): Word => ({
      ...word,
      ...Object.fromEntries(
        SYNTAX.filter((field) => word[field] === undefined).map((field) => [field, own.words[at][field]]),
      ),
    });
    return { words: words.map(filled), frames: [...frames, ...hidden].sort((a, b) => a.predicate - b.predicate) };
  });
}

function isCorrected(wanted: Analysis, answer: Analysis): boolean {
  const differs = (word: Word, at: number): boolean => SYNTAX.some((field) => word[field] !== answer.words[at][field]);
  return changesIn(answer, wanted).length > 0 || wanted.words.some(differs);
}

export function review(
  corpus: readonly Analysis[],
  answers: readonly Analysis[],
  auxiliaries: readonly string[],
): Review {
  const wanted = completed(corpus, answers, auxiliaries);
  const differs = wanted.map((sentence, index) => isCorrected(sentence, answers[index]));
  const [corrected, agreed] = [true, false].map((kind) => wanted.filter((_, index) => differs[index] === kind));
  return { wanted, answers, corrected, agreed };
}
