/** What a stored model says of some sentences, as its users would get it. */
import type { Analysis } from "../../document/analysis.js";
import { joinWords } from "../../document/spacing.js";
import type { Manifest } from "../../model/manifest.js";
import type { DocumentInput } from "../../pipeline/api.js";
import { load } from "../../pipeline/load/load-node.js";
import { toExample } from "../data/corpora.js";
import { type ComputeOptions, engineFor } from "../options.js";

/** A model that parses gets the words alone. Any other gets what there is of their syntax, and their predicates. */
function inputOf({ words, frames }: Analysis, { architecture, parser }: Manifest): DocumentInput {
  const { text, tokens } = joinWords(words.map((word) => word.text));
  if (architecture === "transformer") return { text, sentences: [{ tokens, frames: [] }] };
  const sentence = {
    tokens: tokens.map((token, index) => ({ ...words[index], partOf: undefined, ...token })),
    frames: frames.map(({ predicate }) => ({ predicate, roleset: "", arguments: [] })),
  };
  const isPlainText = frames.length === 0 && words[0].pos === undefined;
  return { text, sentences: [sentence], predicatesGiven: !(parser && isPlainText) };
}

export async function answersOf(
  model: string,
  sentences: readonly Analysis[],
  options: ComputeOptions,
): Promise<Analysis[]> {
  if (sentences.length === 0) return [];
  const { signal } = options;
  const labeler = await load(model, { ...(await engineFor(options)), signal });
  const inputs = sentences.map((sentence) => inputOf(sentence, labeler.manifest));
  const answers: Analysis[] = [];
  try {
    for await (const {
      sentences: [sentence],
    } of labeler.stream(inputs, { signal }))
      answers.push(toExample(sentence));
  } finally {
    await labeler.dispose();
  }
  return answers;
}
