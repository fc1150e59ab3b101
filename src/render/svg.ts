import type { Document, Sentence } from "../document/document.js";
import { drawFrameArcs } from "./arcs.js";
import { type Drawing, drawLabel, labelWidth, shortened, stack, svgElement, textWidth, WORD_SIZE } from "./drawing.js";
import { escapeMarkup } from "./markup.js";
import { PALETTE_CSS } from "./palette.js";
import {
  caption,
  documentTitle,
  frameRuns,
  type Mark,
  type PictureOptions,
  pictured,
  plainRuns,
  type Run,
  runWords,
  type View,
} from "./phrases.js";

const PAGE_WIDTH = 880;
const PADDING = 6;
const GAP = 4;
const BOX_HEIGHT = 44;

/** Words on one line, in a tinted box over their label when they have a mark. */
function drawPiece(text: string, marks: readonly Mark[], label: string): Drawing {
  const length = textWidth(text, WORD_SIZE);
  const width = Math.max(length, labelWidth(label)) + (marks.length ? 2 * PADDING : 2);
  // The reader's font is not known, so a phrase is fitted to the width that was set aside for it.
  const fit = text.includes(" ") ? ` textLength="${length}" lengthAdjust="spacingAndGlyphs"` : "";
  const words = `<text class="ink" x="${width / 2}" y="20" text-anchor="middle"${fit}>${escapeMarkup(text)}</text>`;
  if (!marks.length) return { width, height: BOX_HEIGHT, body: words };
  const title = marks[0].description ? `<title>${escapeMarkup(marks[0].description)}</title>` : "";
  const box = `<rect width="${width}" height="${BOX_HEIGHT}" rx="6" fill="currentColor" opacity=".14"/>`;
  const body = `<g class="${marks[0].hue}">${title}${box}${words}${drawLabel(label, width / 2, 37)}</g>`;
  return { width, height: BOX_HEIGHT, body };
}

/** Runs from left to right, wrapped between words. */
function drawRuns(sentence: Sentence, runs: readonly Run[]): Drawing {
  const lineHeight = runs.some(({ marks }) => marks.length) ? BOX_HEIGHT + GAP : 26;
  let [x, y, width, body] = [0, 0, 0, ""];
  for (const run of runs) {
    const label = run.marks.map(caption).join(" · ");
    let [text, length] = ["", 0];
    const place = (): void => {
      const piece = drawPiece(text.trim(), run.marks, label);
      body += `<g transform="translate(${x} ${y})">${piece.body}</g>`;
      width = Math.max(width, x + piece.width);
      [x, text, length] = [x + piece.width + GAP, "", 0];
    };
    for (const word of runWords(sentence, runs, run).map(shortened)) {
      const more = textWidth(word, WORD_SIZE);
      if (x + length > 0 && x + Math.max(length + more, labelWidth(label)) > PAGE_WIDTH) {
        if (text) place();
        [x, y] = [0, y + lineHeight];
      }
      [text, length] = [text + word, length + more];
    }
    place();
  }
  return { width, height: y + lineHeight, body };
}

function drawSentence(sentence: Sentence, view: View): Drawing {
  const frames = pictured(sentence.frames).map((frame) =>
    view === "arcs" ? drawFrameArcs(sentence, frame) : drawRuns(sentence, frameRuns(sentence, frame)),
  );
  return frames.length ? stack(frames, GAP) : drawRuns(sentence, plainRuns(sentence));
}

function drawDocument(document: Document, view: View): Drawing[] {
  const notes = [documentTitle(document) ?? [], document.warnings?.map(({ message }) => message) ?? []].flat();
  const heading = notes.map((note) => ({
    width: labelWidth(note),
    height: 14,
    body: `<g class="quiet">${drawLabel(note, 0, 10, "start")}</g>`,
  }));
  return document.sentences.map((sentence, at) => stack([...(at ? [] : heading), drawSentence(sentence, view)], GAP));
}

/** One self-contained SVG file that shows each frame over its sentence. */
export function renderSvg(documents: Iterable<Document>, { view = "phrases" }: PictureOptions = {}): string {
  const sentences = [...documents].flatMap((document) => drawDocument(document, view));
  const { width, height, body } = stack(sentences, 24, 16);
  const ground = `<style>${PALETTE_CSS}</style><rect class="paper" width="${width}" height="${height}"/>\n`;
  return `${svgElement({ width, height, body: ground + body }, "Semantic frames")}\n`;
}
