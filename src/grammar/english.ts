// The one table of the English closed-class words that rules need. All are in lower case, to match `Syntax.lower`.

/** Words or phrases, with commas between them. */
const words = (list: string): ReadonlySet<string> => new Set(list.split(",").map((word) => word.trim()));

// Prepositions

/** For words without tags. */
export const PREPOSITIONS =
  words(`about, above, across, after, against, along, among, around, at, before, behind, below,
  beside, between, beyond, by, despite, during, for, from, in, inside, into, near, of, on, onto, outside, over, since,
  through, throughout, to, toward, towards, under, until, upon, via, with, within, without`);

// Pronouns

export const PLURAL_PRONOUNS = words("we, you, they");
export const RELATIVE_WORDS = words("who, whom, which, that, where, when");
/** The relative pronouns that may follow a preposition. */
export const OBJECT_RELATIVES = words("whom, which");

// Negation

export const NOT = words("not, n't, n’t, nt");
export const NEGATIVE_ADVERBS = words("not, n't, n’t, nt, never, neither, nor");
export const NEGATIVE_PRONOUNS = words("nobody, noone, no-one, none, nothing, nowhere, neither");
export const NEGATIVE_DETERMINERS = words("no, neither");
/** After "not", these say that there is more to it: "not only", "not simply". */
export const LIMITING_ADVERBS = words("only, just, merely, simply, solely, purely, exclusively");
/** After a negative pronoun, these pick something out after all: "nothing but", "none other than". */
export const EXCEPTING_WORDS = words("but, except, save, other, less, short");
/** After "no", these make a phrase that affirms: "no fewer than", "no doubt". */
export const AFFIRMING_AFTER_NO = words("more, less, fewer, doubt");
