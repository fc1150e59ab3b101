import type { Document, Sentence } from "../../src/document/document.js";
import type { Entry } from "../../src/formats/entry.js";
import type { Request } from "../backend/backend.js";
import type { Cursor, Piece, Row, Session } from "./session.js";

type Trace = (input: Request["input"]) => Promise<Document[]>;

/** Some sentences of an entry after each step. Their offsets count from `shift`; `rest` is where the entry goes on. */
interface Stretch {
  readonly steps: readonly Document[];
  readonly count: number;
  readonly shift: number;
  readonly rest?: number;
}

/** How much one request holds, so that results come soon and Stop stops. */
const PIECE_CHARACTERS = 1500;
const PIECE_SENTENCES = 15;
/** A sentence's end is trusted only with this many words in sight after it. */
const LOOKAHEAD = 6;
/** The refusals that concern one entry, and not the next. */
const OWN_FAULTS: readonly unknown[] = ["invalid-input", "limit-exceeded"];

function moved<Placed extends { start?: number; end?: number }>(placed: Placed, by: number): Placed {
  const { start, end } = placed;
  return start === undefined || end === undefined ? placed : { ...placed, start: start + by, end: end + by };
}

function shifted(sentence: Sentence, by: number): Sentence {
  if (by === 0) return sentence;
  const tokens = sentence.tokens.map((token) => moved(token, by));
  const frames = sentence.frames.map((frame) => ({
    ...frame,
    arguments: frame.arguments.map((own) => moved(own, by)),
  }));
  return { ...moved(sentence, by), tokens, frames };
}

/** Only the model knows where sentences end, so a stretch's last one is left for the next stretch to start with. */
async function traceText(text: string, shift: number, trace: Trace): Promise<Stretch> {
  for (let length = PIECE_CHARACTERS; ; length *= 2) {
    const steps = await trace({ text: text.slice(shift, shift + length) });
    const { sentences } = steps[0];
    let count = sentences.length;
    if (shift + length >= text.length) return { steps, count, shift };
    for (let seen = 0; count > 0 && seen < LOOKAHEAD; ) seen += sentences[--count].tokens.length;
    if (count > 0) return { steps, count, shift, rest: shift + sentences[count].tokens[0].start };
  }
}

async function traceSentences({ document, predicatesGiven }: Entry, first: number, trace: Trace): Promise<Stretch> {
  const own = document.sentences.slice(first, first + PIECE_SENTENCES);
  const tokens = own.flatMap((sentence) => sentence.tokens);
  const shift = tokens.reduce((least, { start }) => Math.min(least, start), document.text.length);
  const text = document.text.slice(
    shift,
    tokens.reduce((most, { end }) => Math.max(most, end), 0),
  );
  const steps = await trace({ text, sentences: own.map((sentence) => shifted(sentence, -shift)), predicatesGiven });
  const rest = first + own.length;
  return { steps, count: own.length, shift, rest: rest < document.sentences.length ? rest : undefined };
}

async function traceStretch(entry: Entry, offset: number, trace: Trace): Promise<Stretch> {
  if (entry.given === "tokens") return traceSentences(entry, offset, trace);
  if (entry.given === "text") return traceText(entry.document.text, offset, trace);
  const steps = await trace({ text: entry.document.text, oneSentence: true });
  return { steps, count: steps[0].sentences.length, shift: 0 };
}

/** Labels a few sentences from the cursor on. An entry that cannot be read or labelled gives a piece with an error. */
export async function labelPiece(
  { entries, options }: Session,
  cursor: Cursor,
  ask: (request: Request) => Promise<Document[]>,
): Promise<Piece> {
  const entry = entries[cursor.entry];
  const empty = { entry: cursor.entry, rows: [], next: { entry: cursor.entry + 1, offset: 0 } };
  if (entry.error) return { ...empty, error: entry.error };
  const labelOptions = {
    lineBreaks: options.lineBreaks || undefined,
    uniqueCoreRoles: options.uniqueCoreRoles || undefined,
    predicates: options.detectPredicates ? ("detect" as const) : undefined,
  };
  try {
    const trace: Trace = (input) => ask({ input, options: labelOptions });
    const { steps, count, shift, rest } = await traceStretch(entry, cursor.offset, trace);
    const rows = Array.from({ length: count }, (_, at): Row => {
      const stages = steps.map(({ sentences }) => shifted(sentences[at], shift));
      const given = entry.annotated ? entry.document.sentences[cursor.offset + at] : undefined;
      const own = given && { frames: given.frames, corrected: given.corrected };
      return {
        entry: cursor.entry,
        sentence: stages[stages.length - 1],
        steps: stages.map(({ frames }) => frames),
        own,
      };
    });
    const { model, warnings } = steps[0];
    return {
      ...empty,
      rows,
      model,
      warnings,
      ...(rest !== undefined && { next: { entry: cursor.entry, offset: rest } }),
    };
  } catch (error) {
    const { code, message } = error as NonNullable<Entry["error"]>;
    if (!OWN_FAULTS.includes(code)) throw error;
    return {
      ...empty,
      error: { code, message: `${entry.file ? `${entry.file}:` : "line "}${entry.line}: ${message}` },
    };
  }
}

/** How much of the entries lies before the cursor, from 0 to 1. */
export function shareDone(entries: readonly Entry[], cursor: Cursor): number {
  let [done, total] = [0, 0];
  for (const [at, { document, given }] of entries.entries()) {
    const { text, sentences } = document;
    total += text.length;
    if (at < cursor.entry) done += text.length;
    else if (at === cursor.entry)
      done += cursor.offset * (given === "tokens" ? text.length / (sentences.length || 1) : 1);
  }
  return total && done / total;
}
