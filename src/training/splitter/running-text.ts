import type { Document, Token } from "../../document/document.js";
import { plainForm } from "../../text/splitter/plain-form.js";

/** What the splitter reads of a corpus entry. */
export interface CorpusText {
  readonly document: Pick<Document, "text" | "sentences">;
  readonly startsDocument: boolean;
  /** Whether it is another entry over again, in other characters. */
  readonly isRespelt?: boolean;
}

export interface RunningText {
  readonly text: string;
  readonly sentences: readonly (readonly Token[])[];
}

const CLINGS_LEFT = /^(?:[.,;:!?%)\]}»”…]+|n't|'\p{L}{1,2})$/u;
const CLINGS_RIGHT = /^[([{«“¿¡$]$/;
const FULL_WIDTH_END = /[。！？」』]/;

/** Writes tokens as people would, for a corpus that has kept no text. */
function respace(tokens: readonly Token[]): Pick<Document, "text" | "sentences"> {
  let [text, quoted, clings] = ["", false, true];
  const placed = tokens.map((written): Token => {
    const token = { ...written, text: plainForm(written.text) };
    const quote = token.text === '"';
    if (!clings && !CLINGS_LEFT.test(token.text) && !(quote && quoted)) text += " ";
    if (quote) quoted = !quoted;
    clings = CLINGS_RIGHT.test(token.text) || (quote && quoted);
    text += token.text;
    return { ...token, start: text.length - token.text.length, end: text.length };
  });
  return { text, sentences: [{ tokens: placed, frames: [] }] };
}

/** Each document of a corpus as one text: its sentences joined by spaces. */
export function runningTexts(entries: readonly CorpusText[]): RunningText[] {
  const keepsText = entries.some(({ document }) =>
    document.sentences.some(({ tokens }) => tokens.some(({ start }, index) => start === tokens[index - 1]?.end)),
  );
  const texts: { text: string; sentences: Token[][] }[] = [];
  for (const { document, startsDocument } of entries) {
    if (startsDocument || texts.length === 0) texts.push({ text: "", sentences: [] });
    const running = texts[texts.length - 1];
    for (const { text, sentences } of keepsText
      ? [document]
      : document.sentences.map(({ tokens }) => respace(tokens))) {
      if (running.text && !FULL_WIDTH_END.test(running.text.slice(-1))) running.text += " ";
      const shift = running.text.length;
      running.text += text;
      for (const { tokens } of sentences.filter(({ tokens }) => tokens.length > 0)) {
        running.sentences.push(
          tokens.map((token) => ({ ...token, start: token.start + shift, end: token.end + shift })),
        );
      }
    }
  }
  return texts;
}
