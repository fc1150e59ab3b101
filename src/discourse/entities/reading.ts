/** A mention as the network and the tree read it together. */
import type { EntityMention } from "../../document/document.js";
import { ENTITY_TYPES } from "../../document/schema.js";
import { FEMININE_TITLES, MASCULINE_TITLES } from "../../grammar/english.js";
import type { Span } from "../../grammar/syntax.js";
import { isPronoun } from "./forms.js";
import type { Mention } from "./mentions.js";
import { type Name, nameOf, nameSpan } from "./names.js";
import { AGREEMENTS, chancesOf, type Layout } from "./vector.js";

export interface Reading extends Span {
  readonly mention: Mention;
  readonly vector: Float32Array;
  readonly kind: EntityMention["kind"];
  /** The chance of each of `ENTITY_TYPES`, and of `AGREEMENTS`. */
  readonly types: readonly number[];
  readonly agreement: readonly number[];
  /** The chance that it is no mention at all, as "it" in "it rains". */
  readonly doubt: number;
  /** Without titles. */
  readonly name?: Name;
}

export const PERSON: number = ENTITY_TYPES.indexOf("person");
const [HE, SHE, , THEY] = AGREEMENTS.map((form) => AGREEMENTS.map((other) => Number(other === form)));

/** A group or a title settles it. */
function agreementOf({ syntax, first, form, isGroup }: Mention, vector: Float32Array, layout: Layout): number[] {
  if (isGroup) return THEY;
  if (form === "name" && MASCULINE_TITLES.has(syntax.lower(first))) return HE;
  if (form === "name" && FEMININE_TITLES.has(syntax.lower(first))) return SHE;
  return chancesOf(vector, layout.agreement, AGREEMENTS.length);
}

/** Most names in the training texts are people's, so the head takes too many unknown names for such. */
const PERSON_EXCESS = 1;

function typesOf(kind: Reading["kind"], vector: Float32Array, { types }: Layout): number[] {
  const logits = ENTITY_TYPES.map((_, type) => vector[types + 1 + type]);
  if (kind === "name") logits[PERSON] -= PERSON_EXCESS;
  return chancesOf(logits, 0, logits.length);
}

function kindOf({ form, syntax, head, isGroup }: Mention, vector: Float32Array, { named }: Layout): Reading["kind"] {
  if (isGroup) return "noun";
  if (isPronoun(form) || syntax.tokens[head].pos === "PRON") return "pronoun";
  return vector[named + 1] > vector[named] ? "name" : "noun";
}

/** `heads` are those of all the sentence's mentions. */
export function readingOf(mention: Mention, vector: Float32Array, layout: Layout, heads: readonly number[]): Reading {
  const kind = kindOf(mention, vector, layout);
  const types = typesOf(kind, vector, layout);
  const agreement = agreementOf(mention, vector, layout);
  const [doubt] = chancesOf(vector, layout.types, 1 + ENTITY_TYPES.length);
  const span = kind === "name" ? nameSpan(mention, heads) : mention;
  const name =
    kind === "name" ? nameOf(mention, span, types[PERSON] > 0.5 ? vector[layout.length] : undefined) : undefined;
  const [first, last] = [Math.min(span.first, mention.first), Math.max(span.last, mention.last)];
  return { mention, first, last, vector, kind, types, agreement, doubt, name };
}
