// Which sentences of a text are in another language than a model's. Most are settled without the detector.

/** The words of a model's corpus. A splitter has them. */
export interface Vocabulary {
  knows(word: string): boolean;
}

/** An initial, a short title or an ordinal, with its dot. */
const ABBREVIATION = String.raw`(?<![\p{L}\d])(?:\p{L}|\p{Lu}\p{L}|\d\d?)\.`;
const SENTENCE_END = String.raw`[.!?]["”»')]*(?=\s)(?<!${ABBREVIATION})|[。！？]|(?=\n\s*\n)|$`;
/** A sentence or, where none ends, a stretch of a few lines. */
const UNIT = new RegExp(String.raw`\S.{0,400}?(?:${SENTENCE_END})|\S.{0,400}(?=\s)|\S{1,400}`, "gsu");

/** A word of prose stands between spaces, and has no capital unless it is the first. That leaves out names and code. */
const PROSE_WORD = /(?<=(?:^|\s)[("“„¿¡«]?)(?:\p{Ll}|(?<=^.?)\p{Lu})[\p{Ll}\p{M}'’]*(?=[.,;:!?)"”»]{0,3}(?:\s|$))/gu;
const LISTED_WORD = /(?<=,) \p{L}+(?=[,.])/gu;
/** As in "Ana de la Cruz". */
const INSIDE_NAME = /(?<=\S \p{Lu}\S*|^\p{Lu}\S{3,})(?: (?:d[aeiu]|del|der|la|van|von))+(?= \p{Lu})/gu;
const CONTRACTION = /n?['’]\p{L}{0,2}$/u;

const wordsOf = (list: string): string[] => list.split(/\s+/);

/** English function words that are common in no other language. */
const ENGLISH_GRAMMAR = new RegExp(
  String.raw`(?:^|\s)(?:${wordsOf(`the and that it you with this were been has not they she his their our your from if
  would could should does did what which who when where how why there into out up than then them him its these those
  some any such about`).join("|")})\s`,
  "gi",
);
const CHARACTERS_A_FUNCTION_WORD = 150;

/** The commonest function words of Spanish, French, German, Italian, Portuguese and Dutch. English text has them too, in names. */
const FOREIGN_GRAMMAR: ReadonlySet<string> = new Set(
  wordsOf(`el la los las un una es en de del al se su que y por para con muy mi lo yo le les une des du et est il elle
  je nous vous pas au der die das ein eine und ist ich wir sie er nicht sehr mit zu den dem im auf hat war di che non
  gli ha uma os em na da eu het een ik niet zijn op`),
);

/** Anything shorter may be a motto or a borrowed phrase, unless it has a foreign sentence's grammar. */
const LEAST_WORDS = 4;
const LEAST_LETTERS = 22;
const PROSE_SHARE = 0.45;
/** How far the detector's best score must be above that of the model's language. Its scores run from 0 to 1. */
const [LEAD, LEAD_WITH_GRAMMAR] = [0.2, 0.1];
/** Characters. A shorter passage in a longer text is a quotation at most, and not worth loading the detector for. */
const LEAST_PASSAGE = 60;

interface Unit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
  /** `open` is too little prose to judge. A `doubtful` one is for the detector. */
  verdict: "own" | "open" | "doubtful" | "foreign";
  words?: readonly string[];
  lead?: number;
}

const lettersOf = (words: readonly string[]): number => words.join("").length;
const endsSentence = (text: string): boolean => /[\p{Ll}\d][.!?]["”»']*$/u.test(text);

function isPlainlyEnglish(text: string): boolean {
  return CHARACTERS_A_FUNCTION_WORD * (text.match(ENGLISH_GRAMMAR)?.length ?? 0) >= text.length;
}

/** Whether even a few words have another language's function words or letters, and little of English. */
function hasForeignGrammar(text: string, words: readonly string[], known: readonly string[]): boolean {
  const signs = words.filter((word) => FOREIGN_GRAMMAR.has(word) || (/[^a-z'’]/.test(word) && text.includes(word)));
  const english = known.filter((word) => !FOREIGN_GRAMMAR.has(word));
  const isMotto = words.length < 2 || text.split(/\s+/).length < 3;
  if (isMotto || known.length === words.length || 2 * lettersOf(english) > lettersOf(words)) return false;
  return signs.length >= (endsSentence(text) ? 1 : 2);
}

function judged(text: string, language: string, vocabulary: Vocabulary): Pick<Unit, "verdict" | "words" | "lead"> {
  if (language === "en" && isPlainlyEnglish(text)) return { verdict: "own" };
  const written = text.replace(LISTED_WORD, " ,").replace(INSIDE_NAME, "").match(PROSE_WORD) ?? [];
  const words = [...new Set(written.map((word) => word.toLowerCase()))];
  const known = words.filter((word) => vocabulary.knows(word.replace(CONTRACTION, "")));
  if (language === "en" && hasForeignGrammar(text, words, known))
    return { verdict: "doubtful", words, lead: LEAD_WITH_GRAMMAR };
  const isProse = written.length >= PROSE_SHARE * text.split(/\s+/).length;
  if (!isProse || words.length < LEAST_WORDS || lettersOf(words) < LEAST_LETTERS) {
    return { verdict: isProse && known.length === words.length ? "own" : "open" };
  }
  // The fewer the words, the plainer it must be.
  const isDoubtful = lettersOf(known) < Math.min(0.055 * words.length, 0.6) * lettersOf(words);
  return isDoubtful ? { verdict: "doubtful", words, lead: LEAD } : { verdict: "own" };
}

const lengthOf = (units: readonly Unit[], ...verdicts: Unit["verdict"][]): number =>
  units.reduce((sum, { verdict, text }) => sum + (verdicts.includes(verdict) ? text.length : 0), 0);

/** The runs of units that none in the model's language interrupts. */
function runsOf(units: readonly Unit[]): Unit[][] {
  const runs: Unit[][] = [[]];
  for (const unit of units) {
    if (unit.verdict !== "own") runs[runs.length - 1].push(unit);
    else if (runs[runs.length - 1].length > 0) runs.push([]);
  }
  return runs;
}

async function askDetector(doubtful: readonly Unit[], language: string): Promise<void> {
  // The detector's tables are large, so most processes and pages never load them.
  const { eld } = await import("eld/extrasmall");
  if (!Object.values(eld.info().Languages).includes(language)) return;
  for (const unit of doubtful) {
    const { text, words = [], lead = LEAD } = unit;
    const leads = (sample: string): boolean => {
      const detected = eld.detect(sample);
      const scores = detected.getScores();
      // Commands and keywords are like some language or other, though seldom reliably so.
      const isSure = lead < LEAD || endsSentence(text) || detected.isReliable();
      return isSure && scores[detected.language] - (scores[language] ?? 0) > lead;
    };
    if (leads(words.join(" ")) && (lead === LEAD || leads(text))) unit.verdict = "foreign";
  }
}

/**
 * Whether most of a text's prose is in another language and, if not, the passages that are.
 *
 * @param language The model's, as a primary subtag.
 * @param inOtherScript Settles a sentence by its letters.
 */
export async function foreignPassages(
  text: string,
  language: string,
  vocabulary: Vocabulary,
  inOtherScript: (sentence: string) => boolean,
): Promise<"most" | { start: number; end: number }[]> {
  const units = Array.from(text.matchAll(UNIT), ({ 0: own, index: start }): Unit => {
    const judgement = inOtherScript(own) ? ({ verdict: "foreign" } as const) : judged(own, language, vocabulary);
    return { start, end: start + own.length, text: own, ...judgement };
  });
  const isMost = (...verdicts: Unit["verdict"][]): boolean =>
    lengthOf(units, ...verdicts) > Math.max(lengthOf(units, "own"), lengthOf(units, "open", "doubtful") / 3);
  const runs = runsOf(units).filter((run) => lengthOf(run, "doubtful", "foreign") >= LEAST_PASSAGE);
  const doubtful = (isMost("doubtful", "foreign") ? units : runs.flat()).filter(
    ({ verdict }) => verdict === "doubtful",
  );
  if (doubtful.length > 0) await askDetector(doubtful, language);
  if (isMost("foreign")) return "most";
  return runs.flatMap((run) => {
    const foreign = run.filter(({ verdict }) => verdict === "foreign");
    return lengthOf(foreign, "foreign") < LEAST_PASSAGE
      ? []
      : { start: foreign[0].start, end: foreign[foreign.length - 1].end };
  });
}
