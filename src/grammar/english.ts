// The one table of the English closed-class words that rules need. All are in lower case, to match `Syntax.lower`.

/** Words or phrases, with commas between them. */
const words = (list: string): ReadonlySet<string> => new Set(list.split(",").map((word) => word.trim()));

// Prepositions

/** For words without tags. */
export const PREPOSITIONS =
  words(`about, above, across, after, against, along, among, around, at, before, behind, below,
  beside, between, beyond, by, despite, during, for, from, in, inside, into, near, of, on, onto, outside, over, since,
  through, throughout, to, toward, towards, under, until, upon, via, with, within, without`);

/** Before a gerund, these make its doer the object of the verb above: "accused Bo of lying". */
export const OBJECT_CONTROL_PREPOSITIONS = words("of, for, from, into, with");
/** Before a gerund, these leave open who does it: "talked about selling". */
export const TOPIC_PREPOSITIONS = words("about, against, as, like, over, regarding, than, including");

// Determiners

export const DEFINITE_DETERMINERS = words("the, this, that, these, those, both");
/** A phrase with one of these speaks of whatever fits it, and does not say that anything does. */
export const QUANTIFIERS = words(`any, no, every, each, all, either, neither, few, such, anyone, anybody, anything,
  everyone, everybody, everything, nobody, nothing, none, whoever, whatever, those, someone, somebody, something`);

// Auxiliaries

/** Their forms, and the lemma of each. */
export const AUXILIARIES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    be: words("be, am, is, are, was, were, been, being, 'm, ’m, 're, ’re, 's, ’s"),
    have: words("have, has, had, having, 've, ’ve"),
    do: words("do, does, did"),
  }).flatMap(([lemma, forms]) => [...forms].map((form) => [form, lemma] as const)),
);
export const PLURAL_AUXILIARIES = words("are, were, have, do");
export const SINGULAR_AUXILIARIES = words("is, was, has, does");
/** After these, an auxiliary that stands for a verb comes before its subject: "so did Bo". */
export const INVERTING_WORDS = words("so, neither, nor, as");

// Subordination

export const COMPARING_WORDS = words("than, as, like");
export const CONCEDING_WORDS = words("although, though, while, whereas, whilst");
/** A phrase that starts with one of these limits its clause, which is not true without it. */
export const LIMITING_WORDS =
  words(`if, unless, provided, providing, except, excepting, save, should, subject to, until,
  without, only, whether, when, whenever, where, wherever, once, assuming, as long as, so long as, to the extent,
  in the event, in case, on condition, other than, apart from, aside from, barring, absent, insofar, depending,
  instead of, rather than`);

// Coordination

export const ADDING_CONJUNCTIONS = words("and, &, plus, as well as");
export const ALTERNATIVE_CONJUNCTIONS = words("or, nor, and/or");
/** What follows one of these is not so. */
export const REPLACING_WORDS = words("rather than, instead of");
/** With one of these in its clause, "Ann and Bo" do something as one. */
export const JOINING_WORDS = words(`together, jointly, collectively, combined, mutually, each other, one another,
  between them, among them, in total, total of, in all, the same, alike, apart`);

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
/** In a negative phrase, these pick something out after all: "nothing but", "none other than". */
export const EXCEPTING_WORDS = words(`but, except, save, besides, other than, less than, more than, short of,
  apart from, aside from`);
/** After "no" in an object, these understate: "showed no small courage". */
export const UNDERSTATING_WORDS = words("small, mean, little");
/** After "no" or "not a", these make a phrase that affirms: "no fewer than", "no end of", "not a few". */
export const AFFIRMING_AFTER_NO = words(
  `more than, less, fewer, later than, earlier than, sooner, matter, end of, few`,
);

// Status

/** The commonest verbs that introduce a quotation. Any other must have it as its clause. */
export const QUOTING_VERBS = words(`say, tell, ask, add, write, reply, answer, explain, state, declare, announce, claim,
  argue, insist, warn, note, comment, remark, recall, admit, call, describe, tweet, shout, cry, whisper, think, continue,
  conclude, respond, complain, promise, report, suggest, observe, exclaim, accuse, praise, criticize, testify`);
