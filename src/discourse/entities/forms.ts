import type { Syntax } from "../../grammar/syntax.js";

const words = (list: string): ReadonlySet<string> => new Set(list.split(",").map((word) => word.trim()));
export const PERSONAL_PRONOUNS = {
  i: words("i, me, my, mine, myself"),
  we: words("we, us, 's, our, ours, ourselves"),
  you: words("you, your, yours, yourself, yourselves, u, ur, ya, thou, thee, thy, thine"),
  he: words("he, him, his, himself"),
  she: words("she, her, hers, herself"),
  it: words("it, its, itself"),
  they: words("they, them, 'em, em, their, theirs, themselves"),
} as const;
export const MASCULINE_TITLES = words("mr, mr., mister, sir");
export const FEMININE_TITLES = words("mrs, mrs., ms, ms., miss, madam, madame, dame, lady");
export const NAME_JOINERS = words("of, the, for, &, -, de");
export const POINTING_WORDS = words("this, that, these, those, here, there");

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
