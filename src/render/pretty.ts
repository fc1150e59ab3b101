import type { Argument, Document, Frame, Sentence } from "../document/document.js";
import { sentenceText } from "../document/spacing.js";
import { documentTitle, percent, pictured, predicateMark } from "./phrases.js";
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
const STYLES = { plain: 0, strong: 1, quiet: 2, warning: 33, role: 36 } as const;

type Style = keyof typeof STYLES;

class Page {
  text = "";

  constructor(
    readonly width: number,
    private readonly colour: boolean,
  ) {}

  /** Adds wrapped text at an indent. A `label` stands in the first line's indent. */
  add(text: string, indent: number, style: Style, label = ""): void {
    for (const [index, line] of wrap(inline(text), this.width - indent).entries()) {
      const margin = index === 0 ? label : "";
      this.text += `${this.styled(margin, "role")}${spaces(indent - columnsOf(margin))}${this.styled(line, style)}\n`;
    }
  }

  private styled(text: string, style: Style): string {
    return this.colour && text && style !== "plain" ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text;
  }
}

/** An argument's phrase or, where a corpus gives none, its head words. */
export function phraseOf({ tokens }: Sentence, { text, head, otherHeads = [] }: Argument): string {
  return (
    text ??
    [head, ...otherHeads]
      .sort((a, b) => a - b)
      .map((index) => tokens[index].text)
      .join(" … ")
  );
}

function withConfidence(text: string, confidence: number | undefined): string {
  return confidence === undefined ? text : `${text} (${percent(confidence)})`;
}

function addFrame(page: Page, sentence: Sentence, frame: Frame, roleWidth: number): void {
  const title = `${sentence.tokens[frame.predicate].text}: ${predicateMark(frame).label}`;
  page.add(withConfidence(title, frame.confidence), 2, "strong");
  if (frame.description) page.add(`[${frame.description}]`, 4, "quiet");
  const beside = page.width - roleWidth - 6 >= LEAST_PHRASE_WIDTH;
  const indent = beside ? roleWidth + 6 : 6;
  for (const argument of frame.arguments) {
    const phrase = withConfidence(phraseOf(sentence, argument), argument.confidence);
    if (!beside) page.add(argument.role, 4, "role");
    page.add(phrase, indent, "plain", beside ? `    ${inline(argument.role)}` : "");
    if (argument.description) page.add(`[${argument.description}]`, indent, "quiet");
  }
}

/** A document for people to read: each sentence, then its frames but the auxiliaries'. It ends in a blank line. */
export function renderPretty(document: Document, { width = 80, colour = false }: PrettyOptions = {}): string {
  const page = new Page(Math.max(width, LEAST_WIDTH), colour);
  const title = documentTitle(document);
  if (title !== undefined) page.add(`# ${title}`, 0, "quiet");
  for (const { message } of document.warnings ?? []) page.add(`warning: ${message}`, 0, "warning");
  for (const sentence of document.sentences.length > 0 ? document.sentences : [undefined]) {
    page.add(sentence ? sentenceText(document.text, sentence) : document.text, 0, "plain");
    const frames = pictured(sentence?.frames ?? []);
    const roles = frames.flatMap((frame) => frame.arguments.map(({ role }) => columnsOf(inline(role))));
    const roleWidth = roles.reduce((most, own) => Math.max(most, own), 0);
    for (const frame of frames) addFrame(page, sentence as Sentence, frame, roleWidth);
    if (frames.length === 0) page.add("(no frames)", 2, "quiet");
    page.text += "\n";
  }
  return page.text;
}
