/** A mention as the network and the tree read it together. */
import type { EntityMention } from "../../document/document.js";
import { ENTITY_TYPES } from "../../document/schema.js";
import { coreOf } from "../../grammar/mentions.js";
import { isPronoun } from "./forms.js";
import { hashesOf, type Mention } from "./mentions.js";
import { AGREEMENTS, chancesOf, type Layout } from "./vector.js";

export interface Name {
  readonly text: string;
  readonly words: readonly number[];
  readonly initials?: number;
}

export interface Reading {
  readonly mention: Mention;
  readonly vector: Float32Array;
  readonly kind: EntityMention["kind"];
  /** The chance of each of `ENTITY_TYPES`, and of `AGREEMENTS`. */
  readonly types: readonly number[];
  readonly agreement: readonly number[];
  /** Without titles. */
  readonly name?: Name;
}

const PERSON = ENTITY_TYPES.indexOf("person");

function nameOf(mention: Mention, lastTitle: number): Name | undefined {
  const { syntax, head, initials } = mention;
  const core = coreOf(syntax, mention, head);
  const span = { first: Math.max(core.first, lastTitle + 1), last: core.last };
  if (span.first > span.last) return undefined;
  const own = syntax.trimmed(span.first, span.last);
  return { text: syntax.line(own), words: hashesOf(syntax, own), initials };
}

export function readingOf(mention: Mention, vector: Float32Array, layout: Layout): Reading {
  const isNamed = !mention.isGroup && vector[layout.named + 1] > vector[layout.named];
  const kind =
    isPronoun(mention.form) || mention.syntax.tokens[mention.head].pos === "PRON"
      ? "pronoun"
      : isNamed
        ? "name"
        : "noun";
  const types = chancesOf(vector, layout.types + 1, ENTITY_TYPES.length);
  const agreement = mention.isGroup
    ? AGREEMENTS.map((form) => Number(form === "they"))
    : chancesOf(vector, layout.agreement, AGREEMENTS.length);
  const name = kind === "name" ? nameOf(mention, types[PERSON] > 0.5 ? vector[layout.length] : -1) : undefined;
  return { mention, vector, kind: mention.isGroup ? "noun" : kind, types, agreement, name };
}
