import { PERSONAL_PRONOUNS, POINTING_WORDS } from "../../grammar/english.js";
import type { Syntax } from "../../grammar/syntax.js";

/** How a mention is worded, as far as its head and tags tell. `pointer` is "this" or "there". */
export type Form = keyof typeof PERSONAL_PRONOUNS | "pointer" | "name" | "singular" | "plural";

const PRONOUN_FORMS: ReadonlyMap<string, Form> = new Map(
  Object.entries({ ...PERSONAL_PRONOUNS, pointer: POINTING_WORDS }).flatMap(([form, own]) =>
    [...own].map((word) => [word, form as Form]),
  ),
);

export function formOf(syntax: Syntax, head: number): Form {
  const wordClass = syntax.classOf(head);
  if (wordClass === "name") return "name";
  // "US", "IT" and "a mine" are nouns.
  const pronoun = wordClass === "noun" ? undefined : PRONOUN_FORMS.get(syntax.lower(head));
  return pronoun ?? (syntax.tag(head) === "NNS" ? "plural" : "singular");
}

export const isPronoun = (form: Form): boolean => form !== "name" && form !== "singular" && form !== "plural";
export const isParticipant = (form: Form): boolean => form === "i" || form === "we" || form === "you";
