import type { Document } from "../document/document.js";
import { clauseStatements } from "./clause-statements.js";
import { fillFrames } from "./fill-frames.js";
import { draftAt } from "./origin.js";
import { Syntax } from "./syntax.js";
import type { Triple } from "./types.js";

/**
 * What a document states, as subjects, relations and objects in its own words.
 * @param document - Labelled by a model, or read from a corpus.
 * @param number - Names a document that has no id.
 * @example
 * const [triple] = triples(await labeler.label("The tenant did not pay the rent in May."));
 * // { subject: "The tenant", relation: "did not pay", object: "the rent", extras: ["in May"], ... }
 */
export function triples(document: Document, number: number = 0): Triple[] {
  const found: Triple[] = [];
  for (const [index, sentence] of document.sentences.entries()) {
    const syntax = new Syntax(document.text, sentence.tokens);
    for (const statement of clauseStatements(syntax, fillFrames(syntax, sentence))) {
      found.push(Object.assign(draftAt<Triple>(document, number, index), statement));
    }
  }
  return found;
}
