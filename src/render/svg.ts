import type { Document, Sentence } from "../document/document.js";
import { drawFrameArcs, drawTree, hasTree } from "./arcs.js";
import {
  type Drawing,
  drawNotes,
  LABEL_SIZE,
  meaningLines,
  NOTE_HEIGHT,
  notesWidth,
  shortened,
  stack,
  svgElement,
  textWidth,
  WORD_SIZE,
} from "./drawing.js";
import { escapeMarkup } from "./markup.js";
import { type Hue, themed } from "./palette.js";
import {
  caption,
  documentTitle,
  frameRuns,
  PICTURE_WIDTH,
  type PictureOptions,
  pictured,
  plainRuns,
  type Run,
  runWords,
} from "./phrases.js";
import { inline, wrap } from "./terminal.js";
import { treeKey } from "./tree-codes.js";

const PADDING = 6;
const GAP = 4;

/** What stands under a run's words: what its marks mean, then their labels. */
function notesOf({ marks }: Run): string[] {
  if (!marks.length) return [];
  return [...meaningLines(marks.flatMap(({ meaning }) => meaning ?? []).join(" · ")), marks.map(caption).join(" · ")];
}

/** Words on one line, in a tinted box over their notes when they have a hue. */
function drawPiece(text: string, notes: readonly string[], hue?: Hue): Drawing {
  const length = textWidth(text, WORD_SIZE);
  const width = Math.max(length, notesWidth(notes)) + (hue ? 2 * PADDING : 2);
  // The reader's font is not known, so a phrase is fitted to the width that was set aside for it.
  const fit = text.includes(" ") ? ` textLength="${length}" lengthAdjust="spacingAndGlyphs"` : "";
  const words = `<text class="ink" x="${width / 2}" y="20" text-anchor="middle"${fit}>${escapeMarkup(text)}</text>`;
  if (!hue) return { width, height: 26, body: words };
  const height = 31 + notes.length * NOTE_HEIGHT;
  const box = `<rect width="${width}" height="${height}" rx="6" fill="currentColor" opacity=".14"/>`;
  return { width, height, body: `<g class="${hue}">${box}${words}${drawNotes(notes, width / 2, 37)}</g>` };
}

/** Runs from left to right, wrapped between words. */
function drawRuns(sentence: Sentence, runs: readonly Run[], pictureWidth: number): Drawing {
  let [x, y, width, height, body] = [0, 0, 0, 0, ""];
  for (const run of runs) {
    const notes = notesOf(run);
    let [text, length] = ["", 0];
    const place = (): void => {
      const piece = drawPiece(text.trim(), notes, run.marks[0]?.hue);
      body += `<g transform="translate(${x} ${y})">${piece.body}</g>`;
      width = Math.max(width, x + piece.width);
      height = Math.max(height, y + piece.height + GAP);
      [x, text, length] = [x + piece.width + GAP, "", 0];
    };
    for (const word of runWords(sentence, runs, run).map((own) => shortened(own))) {
      const more = textWidth(word, WORD_SIZE);
      if (x + length > 0 && x + Math.max(length + more, notesWidth(notes)) + 2 * PADDING > pictureWidth) {
        if (text) place();
        [x, y] = [0, height];
      }
      [text, length] = [text + word, length + more];
    }
    place();
  }
  return { width, height, body };
}

/** Small, quiet text, wrapped to a width. */
function drawParagraphs(paragraphs: readonly string[], width: number): Drawing {
  const lines = paragraphs.flatMap((text) => wrap(inline(text), Math.floor(width / (0.7 * LABEL_SIZE))));
  const body = `<g class="quiet">${drawNotes(lines, 0, 10, "start")}</g>`;
  return { width: notesWidth(lines), height: lines.length * NOTE_HEIGHT, body };
}

function drawSentence(sentence: Sentence, options: PictureOptions): Drawing {
  const { view, tree, showAuxiliaries, pictureWidth: width = PICTURE_WIDTH } = options;
  const parts = pictured(sentence.frames, showAuxiliaries).map((frame) =>
    view === "arcs" ? drawFrameArcs(sentence, frame, width) : drawRuns(sentence, frameRuns(sentence, frame), width),
  );
  if (!parts.length) parts.push(drawRuns(sentence, plainRuns(sentence), width));
  if (tree && hasTree(sentence)) {
    const key = treeKey(sentence).map(([code, meaning]) => `${code}: ${meaning}`);
    parts.push(drawTree(sentence, width), drawParagraphs([key.join("; ")], width));
  }
  return stack(parts, 3 * GAP);
}

function drawDocument(document: Document, options: PictureOptions): Drawing[] {
  const notes = [documentTitle(document) ?? [], document.warnings?.map(({ message }) => message) ?? []].flat();
  const heading = notes.length ? [drawParagraphs(notes, options.pictureWidth ?? PICTURE_WIDTH)] : [];
  return document.sentences.map((sentence, at) =>
    stack([...(at ? [] : heading), drawSentence(sentence, options)], GAP),
  );
}

/**
 * One self-contained SVG file that shows each frame over its sentence.
 * @param documents - Labelled by a model, or read from a corpus.
 * @param options - The view, the theme, and what else to draw.
 * @example
 * await writeFile("figure.svg", renderSvg([document], { view: "arcs", theme: "light", pictureWidth: 600 }));
 */
export function renderSvg(documents: Iterable<Document>, options: PictureOptions = {}): string {
  const { css, root } = themed(options.theme);
  const sentences = [...documents].flatMap((document) => drawDocument(document, options));
  const { width, height, body } = stack(sentences, 28, 16);
  const ground = `<style>${css}</style><rect class="paper" width="${width}" height="${height}"/>\n`;
  return `${svgElement({ width, height, body: ground + body }, "Semantic frames", root)}\n`;
}
