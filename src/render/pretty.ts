import type { Document, Frame, Sentence } from "../document/document.js";
import { sentenceText } from "../document/spacing.js";
import { argumentMark, documentTitle, type Mark, phraseOf, pictured, predicateMark, standing } from "./phrases.js";
import { Notes } from "./pretty-notes.js";
import { columnsOf, inline, spaces, wrap } from "./terminal.js";

export interface PrettyOptions {
  /** The terminal's columns; 80 when absent. */
  readonly width?: number;
  /** Whether to use ANSI styles. Nothing depends on them. */
  readonly colour?: boolean;
}

const LEAST_WIDTH = 20;
/** With less room than this beside its role, a phrase goes under it. */
const LEAST_PHRASE_WIDTH = 16;
/** The most of a line that the roles' meanings take. Longer ones wrap. */
const MEANING_SHARE = 0.3;
const STYLES = { plain: 0, strong: 1, quiet: 2, warning: 33, role: 36 } as const;

type Style = keyof typeof STYLES;

class Page {
  text = "";

  constructor(
    readonly width: number,
    private readonly colour: boolean,
  ) {}

  /** Adds wrapped text at an indent. */
  add(text: string, indent: number, style: Style): void {
    this.addRow(indent, [[text, this.width - indent, style]]);
  }

  /** Adds texts side by side, each wrapped in its own column. */
  addRow(indent: number, cells: readonly (readonly [text: string, width: number, style: Style])[]): void {
    const columns = cells.map(([text, width]) => wrap(inline(text), width));
    const height = Math.max(...columns.map(({ length }) => length));
    for (let line = 0; line < height; line++) {
      const pieces = cells.map(([, width, style], at) => {
        const text = columns[at][line] ?? "";
        return this.styled(text, style) + spaces(width - columnsOf(text));
      });
      this.text += `${spaces(indent)}${pieces.join("  ").trimEnd()}\n`;
    }
  }

  private styled(text: string, style: Style): string {
    return this.colour && text && style !== "plain" ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text;
  }
}

/** The widths of a sentence's columns of meanings and of roles. */
type Columns = readonly [meaning: number, role: number];

const marksOf = (frame: Frame): Mark[] => frame.arguments.map((_, at) => argumentMark(frame, at));

function columnsFor(frames: readonly Frame[], width: number): Columns {
  const marks = frames.flatMap(marksOf);
  const widest = (field: "meaning" | "label"): number =>
    marks.reduce((most, mark) => Math.max(most, columnsOf(inline(mark[field] ?? ""))), 0);
  return [Math.min(widest("meaning"), Math.floor(width * MEANING_SHARE)), widest("label")];
}

function withStanding(text: string, mark: Mark): string {
  return standing(mark) ? `${text} (${standing(mark)})` : text;
}

function addFrame(
  page: Page,
  sentence: Sentence,
  frame: Frame,
  [meaningWidth, roleWidth]: Columns,
  notes: Notes,
): void {
  const { text, start } = sentence.tokens[frame.predicate];
  const sense = predicateMark(frame);
  const title = withStanding(`${text}: ${sense.label}`, sense) + notes.onPredicate(start);
  page.add(title, 2, "strong");
  if (sense.meaning) page.add(`[${sense.meaning}]`, 4, "quiet");
  const phraseWidth = page.width - meaningWidth - roleWidth - 8;
  for (const [at, mark] of marksOf(frame).entries()) {
    const argument = frame.arguments[at];
    const phrase = withStanding(phraseOf(sentence, argument), mark) + notes.onPhrase(start, argument);
    if (phraseWidth >= LEAST_PHRASE_WIDTH) {
      page.addRow(4, [
        [mark.meaning ?? "", meaningWidth, "role"],
        [mark.label, roleWidth, "quiet"],
        [phrase, phraseWidth, "plain"],
      ]);
    } else {
      page.add(`${mark.meaning} ${mark.label}`, 4, "role");
      page.add(phrase, 6, "plain");
    }
  }
}

/**
 * A document for people to read: each sentence, then its frames but the auxiliaries'. It ends in a blank line.
 * @param document - Labelled by a model, or read from a corpus.
 * @param options - The terminal's width, and whether it has colours.
 * @example
 * process.stdout.write(renderPretty(await labeler.label("Ada sold the loom."), { width: 60 }));
 */
export function renderPretty(document: Document, { width = 80, colour = false }: PrettyOptions = {}): string {
  const page = new Page(Math.max(width, LEAST_WIDTH), colour);
  const notes = new Notes(document);
  const title = documentTitle(document);
  if (title !== undefined) page.add(`# ${title}`, 0, "quiet");
  for (const { message } of document.warnings ?? []) page.add(`warning: ${message}`, 0, "warning");
  for (const sentence of document.sentences.length > 0 ? document.sentences : [undefined]) {
    page.add(sentence ? sentenceText(document.text, sentence) : document.text, 0, "plain");
    const frames = pictured(sentence?.frames ?? []);
    const columns = columnsFor(frames, page.width);
    for (const frame of frames) addFrame(page, sentence as Sentence, frame, columns, notes);
    if (frames.length === 0) page.add("(no frames)", 2, "quiet");
    page.text += "\n";
  }
  return page.text;
}
