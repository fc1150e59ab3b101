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
/** A phrase that starts with one of these is a condition or an exception. */
export const CONDITION_WORDS =
  words(`if, unless, provided, providing that, except, excepting, save as, save for, should,
  subject to, whether, assuming, as long as, so long as, to the extent, in the event, in case, on condition, other than,
  apart from, aside from, barring, absent, insofar, depending, only`);
/** One that starts with one of these limits its clause in some other way. */
export const LIMITING_WORDS = words("until, without, when, whenever, where, wherever, once, instead of, rather than");

// Coordination

export const ADDING_CONJUNCTIONS = words("and, &, plus, as well as");
export const ALTERNATIVE_CONJUNCTIONS = words("or, nor, and/or");
/** After "the", these stand for a second subject. */
export const CONTRASTING_WORDS = words("latter, former, others, rest");
/** What follows one of these is not so. */
export const REPLACING_WORDS = words("rather than, instead of");
/** With one of these in its clause, "Ann and Bo" do something as one. */
export const JOINING_WORDS = words(`together, jointly, collectively, combined, mutually, each other, one another,
  between them, among them, in total, total of, in all, the same, alike, apart`);

// Speech

export const HESITATIONS = words("uh, um, er, erm, uhm, mm, hmm");

// Names

/** Forms of address, which name no office. */
export const HONORIFICS = words("mr, mrs, ms, miss, mx, dr, sir, dame, madam, lord, lady, st, saint");

// Time

/** These lead to a date and keep within it: "at ten on the morning of", "early in". */
export const WITHIN_A_DATE = words(`in, on, at, during, over, throughout, around, about, circa, c, ca, as, of, the, a,
  an, this, that, back, early, earlier, late, later, mid, only, just, again, already, finally, even, also, first,
  sometime, some, time, point, exactly, nearly, almost, roughly, approximately, beginning, start, end, middle, part,
  half, year, years, month, months, week, weeks, day, days, night, morning, afternoon, evening, noon, midnight, dawn,
  dusk, spring, summer, autumn, fall, winter, fiscal, financial, season, period, recently, effective, starting, am, pm,
  p, m, o, clock, local, utc, gmt, est, edt, cet, pst, pdt, one, two, three, four, five, six, seven, eight, nine, ten,
  eleven, twelve, monday, tuesday, wednesday, thursday, friday, saturday, sunday`);

// Pronouns

export const SUBJECT_PRONOUNS = words("i, we, he, she, they");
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

// Entities

/** The forms of each personal pronoun. Trained weights depend on these and on `POINTING_WORDS`. */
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
/** Before a noun, these pick out another than the one just spoken of. */
export const DISTINGUISHING_WORDS = words(
  "deputy, vice, assistant, other, another, different, rival, second, third, next, previous",
);
/** The small words inside a name. */
export const NAME_JOINERS = words("of, the, for, &, -, de");
/** Words that point at something already said. */
export const POINTING_WORDS = words("this, that, these, those, here, there");

// Status

/** The commonest verbs that introduce a quotation. Any other must have it as its clause. */
export const QUOTING_VERBS = words(`say, tell, ask, add, write, reply, answer, explain, state, declare, announce, claim,
  argue, insist, warn, note, comment, remark, recall, admit, call, describe, tweet, shout, cry, whisper, think, continue,
  conclude, respond, complain, promise, report, suggest, observe, exclaim, accuse, praise, criticize, testify`);

/** A table from words, with commas between them, to what they make of their clause. */
const meanings = <Meaning extends string>(lists: Record<Meaning, string>): ReadonlyMap<string, Meaning> =>
  new Map(
    Object.entries<string>(lists).flatMap(([meaning, list]) =>
      [...words(list)].map((word) => [word, meaning as Meaning]),
    ),
  );

export const FIRST_PERSONS = words("i, we, my, our");
/** By their usual status. "wo", "ca" and "sha" stand before "n't". */
export const MODALS = meanings({
  planned: "will, wo, 'll, ’ll, ll",
  required: "shall, sha, must, should, ought, need",
  possible: "may, might, can, ca, could",
  conditional: "would, 'd, ’d",
});
/** Adverbs by which the writer does not vouch for a clause. */
export const HEDGES = meanings({
  reported: "allegedly, reportedly, supposedly, purportedly, reputedly, ostensibly, apparently, seemingly",
  possible: "maybe, perhaps, possibly, probably, likely, presumably, potentially, arguably, conceivably, theoretically",
  wanted: "hopefully, ideally",
});
/** Before a verb, these say that it did not happen. */
export const NEAR_MISSES = words("almost, nearly");
/** On a verb of saying or thinking, these deny its clause. */
export const DENYING_ADVERBS = words(
  "falsely, wrongly, mistakenly, incorrectly, erroneously, untruthfully, inaccurately",
);
/** A phrase with one of these may stand for nothing at all. */
export const FREE_CHOICES = words(`any, no, anyone, anybody, anything, nobody, nothing, none, whoever, whatever,
  whichever`);
/** With one of these, a verb in the present tense tells of the future. */
export const FUTURE_WORDS = words("tomorrow, tonight, next, soon, shortly");
export const CONDITION_MARKERS = words(`if, unless, provided, providing that, as long as, so long as, in case,
  in the event, on condition, on the condition, to the extent, assuming, supposing, except when, except where,
  except if, except as, except to the, whenever, wherever, lest`);
/** With "in" and "of", these make a condition: "in the event of fire". */
export const CONDITION_NOUNS = words("case, event");
/** A gerund after these goes as its main clause does, or is negated. */
export const MANNER_MARKERS = words("by, in, with, through, besides, without, instead of, rather than");
export const TIME_MARKERS = words("when, where, after, before, until, till, once, as, since, as soon as, upon, on");
/** A clause after these is taken for granted. */
export const GRANTING_MARKERS = words(`because, although, though, while, whilst, whereas, despite, now that, given that,
  cause, cos, in that, in spite of`);
export const PURPOSE_MARKERS = words("to, in order to, so as to, so, so that, in order that, for to");
/** A noun's event after these is taken for granted. */
export const GRANTING_PREPOSITIONS = words("after, since, during, following, despite, because of, due to, amid");
/** A noun's event after these may lie ahead, or never come. */
export const OPEN_PREPOSITIONS = words(
  "for, against, about, before, until, pending, toward, towards, upon, prior to, ahead of",
);
