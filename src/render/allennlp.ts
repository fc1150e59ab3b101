import type { Sentence } from "../document/document.js";
import { frameSpans } from "../document/frame-spans.js";

/** What AllenNLP's semantic role predictor returned for one sentence. */
export interface AllenNlpPrediction {
  readonly verbs: readonly {
    readonly verb: string;
    /** The sentence with its phrases in brackets: `[ARG0: Ada] [V: sold] [ARG1: the loom] .` */
    readonly description: string;
    /** A BIO tag for each word. */
    readonly tags: readonly string[];
  }[];
  readonly words: readonly string[];
}

/**
 * A sentence's frames in the shape that AllenNLP's predictor gives.
 * @param sentence - One of a document's.
 * @example
 * toAllenNlp(document.sentences[0]).verbs[0].tags; // ["B-ARG0", "B-V", "B-ARG1", "I-ARG1", "O"]
 */
export function toAllenNlp(sentence: Sentence): AllenNlpPrediction {
  const words = sentence.tokens.map(({ text }) => text);
  const verbs = sentence.frames.map((frame) => {
    const tags = words.map(() => "O");
    const pieces = [...words];
    for (const { role, first, last } of frameSpans(sentence, frame)) {
      tags.fill(`I-${role}`, first, last + 1);
      tags[first] = `B-${role}`;
      pieces[first] = `[${role}: ${pieces[first]}`;
      pieces[last] += "]";
    }
    return { verb: words[frame.predicate], description: pieces.join(" "), tags };
  });
  return { verbs, words };
}
