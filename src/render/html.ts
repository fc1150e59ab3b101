import type { Document, Frame, Sentence } from "../document/document.js";
import { drawFrameArcs } from "./arcs.js";
import { svgElement } from "./drawing.js";
import { escapeMarkup } from "./markup.js";
import { PALETTE_CSS } from "./palette.js";
import {
  argumentMark,
  describeFrame,
  documentTitle,
  frameRuns,
  type Mark,
  type PictureOptions,
  percent,
  pictured,
  plainRuns,
  predicateMark,
  type Run,
  runWords,
  type View,
} from "./phrases.js";

/** The style of sentences and frames, for the HTML file and the page alike. */
export const FRAMES_CSS = `${PALETTE_CSS}
.sentence{margin:0 0 1rem;padding:1rem 1.25rem;border:1px solid #8884;border-radius:12px;overflow-wrap:anywhere;
color:light-dark(#1b1f27,#e9ecf2);background:light-dark(#fff,#181b22)}
.sentence h3{margin:0;font-size:1.05rem;font-weight:500}
.frame{margin:.75rem 0 0;padding-top:.75rem;border-top:1px solid #8883}
.phrases{display:flex;flex-wrap:wrap;gap:.3rem .25rem;align-items:flex-start}
.phrases>span{padding:.2rem 0}
.phrases>.phrase{display:flex;flex-direction:column;align-items:center;padding:.2rem .45rem;border-radius:6px;
background:color-mix(in srgb,currentColor 14%,transparent)}
.phrase>span{color:light-dark(#1b1f27,#e9ecf2)}
.phrase small{font-size:.72rem}
.diagram{overflow-x:auto}.diagram svg{display:block}
.frame figcaption{display:flex;flex-wrap:wrap;gap:0 1rem;margin-top:.4rem;font-size:.8rem}
.warning{padding:.5rem .75rem;border-left:3px solid #d18b00;background:#d18b001a}`;

const FILE_CSS = `:root{color-scheme:light dark;font:16px/1.45 -apple-system,"Segoe UI",Helvetica,Arial,sans-serif;background:light-dark(#f5f6f9,#0f1116)}
body{max-width:60rem;margin:0 auto;padding:1rem}h2{font-size:.85rem;overflow-wrap:anywhere}`;

/** What comes before the documents of an HTML file. Its policy lets the file run and fetch nothing. */
export const HTML_START = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Semantic frames</title>
<style>${FILE_CSS}
${FRAMES_CSS}</style>
</head>
<body>
`;
export const HTML_END = "</body>\n</html>\n";

function htmlLabel({ label, hue, confidence }: Mark): string {
  return `<small class="${hue}"><b>${escapeMarkup(label)}</b> ${percent(confidence)}</small>`;
}

function htmlRun(sentence: Sentence, runs: readonly Run[], run: Run): string {
  const words = runWords(sentence, runs, run);
  const span = (text: string): string => `<span>${escapeMarkup(text)}</span>`;
  if (!run.marks.length)
    return words
      .join("")
      .split(/(?<= )/)
      .map(span)
      .join("");
  return `<span class="phrase ${run.marks[0].hue}">${span(words.join(""))}${run.marks.map(htmlLabel).join("")}</span>`;
}

/** A diagram that scrolls sideways, by keyboard too. */
export function htmlDiagram(svg: string): string {
  return `<div class="diagram" tabindex="0">${svg}</div>`;
}

export function htmlFrame(sentence: Sentence, frame: Frame, view: View): string {
  const runs = frameRuns(sentence, frame);
  const picture =
    view === "arcs"
      ? htmlDiagram(svgElement(drawFrameArcs(sentence, frame), describeFrame(sentence, frame)))
      : `<div class="phrases">${runs.map((run) => htmlRun(sentence, runs, run)).join("")}</div>`;
  const meanings = [predicateMark(frame), ...frame.arguments.map(argumentMark)].flatMap(
    ({ label, hue, description }) =>
      description ? `<span><b class="${hue}">${escapeMarkup(label)}</b> ${escapeMarkup(description)}</span>` : [],
  );
  const legend = meanings.length ? `<figcaption>${meanings.join("")}</figcaption>` : "";
  return `<figure class="frame">${picture}${legend}</figure>\n`;
}

/** A sentence as the heading of `content`, which is HTML. */
export function htmlSentence(sentence: Sentence, content: string): string {
  const runs = plainRuns(sentence);
  const text = runs.flatMap((run) => runWords(sentence, runs, run)).join("");
  return `<section class="sentence"><h3 dir="auto">${escapeMarkup(text)}</h3>\n${content}</section>\n`;
}

/** A document's id and warnings. */
export function htmlHeading(document: Document): string {
  const title = documentTitle(document);
  const warnings = document.warnings?.map(({ message }) => `<p class="warning">${escapeMarkup(message)}</p>\n`) ?? [];
  return (title === undefined ? "" : `<h2 class="quiet">${escapeMarkup(title)}</h2>\n`) + warnings.join("");
}

/** One document, to stand between `HTML_START` and `HTML_END`. */
export function htmlDocument(document: Document, { view = "phrases" }: PictureOptions = {}): string {
  const sentences = document.sentences.map((sentence) => {
    const frames = pictured(sentence.frames).map((frame) => htmlFrame(sentence, frame, view));
    return htmlSentence(sentence, frames.join(""));
  });
  return `<article>\n${htmlHeading(document)}${sentences.join("")}</article>\n`;
}

/** One self-contained HTML file that shows each frame over its sentence. */
export function renderHtml(documents: Iterable<Document>, options?: PictureOptions): string {
  return HTML_START + Array.from(documents, (document) => htmlDocument(document, options)).join("") + HTML_END;
}
