// Scores the phrases that gold trees give for gold heads against the annotators' spans.
//   node bench/phrases.mjs [dev|test]
import { readCorpusFile } from "../dist/formats/files-node.js";
import { score } from "../dist/scoring/index.js";
import { withTreePhrases } from "../dist/training/measuring/index.js";
import { readEwt, spanFile } from "./harness.mjs";

const part = process.argv[2] ?? "test";
const system = (await readEwt(part))
  .filter(({ annotated }) => annotated)
  .map((entry) => ({ ...entry, document: withTreePhrases(entry.document) }));
const scores = await score(readCorpusFile(spanFile(part)), system);
console.log(`phrases from gold trees and heads, EWT ${part}: span F1 ${scores.arguments.f1.toFixed(2)}`);
