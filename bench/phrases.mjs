// Scores the phrases that gold trees give for gold heads against the annotators' spans.
//   node bench/phrases.mjs [dev|test]
import { readCorpusFile } from "../dist/files/index.js";
import { withTreePhrases } from "../dist/pipeline/phrases.js";
import { score } from "../dist/scoring/index.js";

const data = process.env.ROLECAST_DATA;
const part = process.argv[2] ?? "test";

async function* withPhrases() {
  for await (const entry of readCorpusFile(`${data}/en-ewt/en_ewt-up-${part}.conllu.gz`)) {
    if (entry.annotated) yield { ...entry, document: withTreePhrases(entry.document) };
  }
}

if (data) {
  const scores = await score(readCorpusFile(`${data}/en-ewt-spans/ewt-${part}.gold_conll.gz`), withPhrases());
  console.log(`phrases from gold trees and heads, EWT ${part}: span F1 ${scores.arguments.f1.toFixed(2)}`);
} else console.log("phrases: skipped, as ROLECAST_DATA is unset");
