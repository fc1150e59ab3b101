import type { Document } from "../../document/document.js";
import { Syntax } from "../../grammar/syntax.js";
import { fillFrames } from "../fill-frames.js";
import { draftAt } from "../origin.js";
import type { Triple } from "../types.js";
import { clauseStatements } from "./clause-statements.js";
import { clausesOf } from "./clauses.js";
import { frameStatements, nounStatements } from "./noun-statements.js";

export interface TripleOptions {
  /** Also those that are not true as worded, such as (Bo, paid) in "Police allege that Bo paid". */
  readonly all?: boolean;
  /** Names a document that has no id. */
  readonly number?: number;
}

/**
 * What a document states, as subjects, relations and objects in its own words. In each sentence, those of verbs come
 * first.
 * @param document - Labelled by a model, or read from a corpus.
 * @param options - Or the number alone, as `flatMap` gives it.
 * @example
 * const [triple] = triples(await labeler.label("The tenant did not pay the rent in May."));
 * // { subject: "The tenant", relation: "did not pay", object: "the rent", extras: ["in May"], ... }
 */
export function triples(document: Document, options: TripleOptions | number = {}): Triple[] {
  const { number = 0 } = typeof options === "number" ? { number: options } : options;
  const found: Triple[] = [];
  for (const [index, sentence] of document.sentences.entries()) {
    const syntax = new Syntax(document.text, sentence.tokens);
    const frames = fillFrames(syntax, sentence);
    const state = (
      subject: string,
      relation: string,
      object: string,
      confidence: number,
      extras: readonly string[] = [],
      happened?: number,
    ): void => {
      const triple = draftAt<Triple>(document, number, index);
      triple.subject = subject;
      triple.relation = relation;
      triple.object = object;
      triple.extras = extras;
      if (happened !== undefined) triple.happened = happened;
      triple.confidence = Math.round(confidence * 1e4) / 1e4;
      found.push(triple);
    };
    for (const clause of clausesOf(syntax, frames)) clauseStatements(syntax, clause, state);
    nounStatements(syntax, state);
    for (const filled of frames) frameStatements(syntax, filled, state);
  }
  return found;
}
