import type { Sentence } from "../document/document.js";
import { RolecastError } from "../document/error.js";
import { toAnalysis, tokenRange } from "../document/heads.js";
import type { Aligned, Entries, Located } from "./align.js";
import { alignByCharacters } from "./characters.js";
import { ALIGNMENTS, type Alignment, METRICS, type Metric, onHeads, type ScoredFrame } from "./metrics.js";
import { alignByWords } from "./words.js";

export interface ScoreOptions {
  /** When absent: `spans` if a file is CoNLL-2012, and else `conll09`. */
  readonly metric?: Metric;
  /** `characters` scores a system that split the text into its own words and sentences. `words` when absent. */
  readonly align?: Alignment;
}

export interface ScoredSentence extends Pick<Aligned, "mentions"> {
  readonly metric: Metric;
  /** Whether phrases are scored, and not heads. */
  readonly byPhrase: boolean;
  readonly gold: Located;
  /** Gold's words, then any of a system's that match none of them. */
  readonly words: readonly string[];
  /** Gold's frames, then each system's. */
  readonly frames: readonly (readonly ScoredFrame[])[];
}

function onPhrases(sentence: Sentence): ScoredFrame[] {
  return sentence.frames.map((frame) => {
    const spans = frame.arguments.map((argument) => {
      const [first, last] = tokenRange(sentence, argument) ?? [argument.head, argument.head];
      return { role: argument.role, first, last };
    });
    return { predicate: frame.predicate, roleset: frame.roleset, arguments: spans.sort((a, b) => a.first - b.first) };
  });
}

/** What is known of whether a file's arguments come with their phrases. */
type Phrases = { readonly found: boolean; readonly first: Located } | undefined;

function notePhrases(known: Phrases, located: Located): Phrases {
  const all = located.sentence.frames.flatMap((frame) => frame.arguments);
  if (known?.found || all.length === 0) return known;
  return { found: all.some(({ start }) => start !== undefined), first: known?.first ?? located };
}

/** The aligned sentences of some files, with their roles on heads or on phrases as the metric asks. With `chains`, also those that have chains alone. */
export async function* scoredSentences(
  gold: Entries,
  systems: readonly Entries[],
  { metric, align = "words" }: ScoreOptions,
  chains = false,
): AsyncGenerator<ScoredSentence> {
  if (metric !== undefined && !METRICS.includes(metric)) {
    throw new RolecastError("invalid-argument", `unknown metric "${metric}"; use one of ${METRICS.join(", ")}`);
  }
  if (!ALIGNMENTS.includes(align)) {
    throw new RolecastError("invalid-argument", `unknown alignment "${align}"; use ${ALIGNMENTS.join(" or ")}`);
  }
  let phrases: Phrases[] = [];
  for await (const aligned of (align === "words" ? alignByWords : alignByCharacters)(gold, systems, chains)) {
    const { versions, words, mentions } = aligned;
    const headless = versions.find(({ entry }) => entry.format === "conll12");
    metric ??= headless ? "spans" : "conll09";
    if (headless && metric === "conll09") {
      const message = "CoNLL-2012 marks phrases, and the conll09 metric needs heads; use spans or strict";
      throw new RolecastError("invalid-input", message, { file: headless.entry.file });
    }
    const byPhrase = metric === "spans" || headless !== undefined;
    if (byPhrase && versions[0].entry.annotated)
      phrases = versions.map((located, side) => notePhrases(phrases[side], located));
    const frames = aligned.frames(byPhrase ? onPhrases : (sentence) => toAnalysis(sentence).frames.map(onHeads));
    yield { metric, byPhrase, gold: versions[0], words, frames, mentions };
  }
  const bare = phrases.find((known) => known?.found === false);
  if (bare) {
    const message = "this file marks heads alone, and phrases are being scored; use conll12 or labelled jsonl";
    throw new RolecastError("invalid-input", message, { file: bare.first.entry.file });
  }
}
