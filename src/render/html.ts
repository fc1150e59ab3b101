import type { Document, Frame, Sentence } from "../document/document.js";
import { describeTree, drawFrameArcs, drawTree, hasTree } from "./arcs.js";
import { svgElement } from "./drawing.js";
import { escapeMarkup } from "./markup.js";
import { themed } from "./palette.js";
import {
  describeFrame,
  documentTitle,
  frameRuns,
  type Mark,
  PICTURE_WIDTH,
  type PictureOptions,
  pictured,
  plainRuns,
  type Run,
  runWords,
  standing,
} from "./phrases.js";
import { treeKey } from "./tree-codes.js";

/** The style of sentences and frames but for the palette, for the HTML file and the page alike. */
export const FRAMES_CSS = `
.sentence{margin:0 0 1rem;padding:1rem min(1.25rem,3vw);border:1px solid #8884;border-radius:12px;overflow-wrap:anywhere;
color:light-dark(#1b1f27,#e9ecf2);background:light-dark(#fff,#181b22)}
.sentence h3{margin:0;font-size:1.05rem;font-weight:500}
.frame{margin:.75rem 0 0;padding-top:.75rem;border-top:1px solid #8883;break-inside:avoid}
.phrases{display:flex;flex-wrap:wrap;gap:.3rem .25rem;align-items:flex-start}
.phrases>span{padding:.2rem 0}
.phrases>.phrase{display:flex;flex-direction:column;align-items:center;padding:.2rem .45rem;border-radius:6px;
background:color-mix(in srgb,currentColor 14%,transparent);print-color-adjust:exact}
.phrase>span{color:light-dark(#1b1f27,#e9ecf2)}
.phrase small{max-width:15rem;font-size:.74rem;line-height:1.3;text-align:center}.phrase small span{display:inline-block}
.phrase.corrected{outline:1.5px dashed;outline-offset:-1px}
.frame svg{display:block;max-width:100%;height:auto}
.key{margin:.4rem 0 0;font-size:.75rem}.key span{display:inline-block;margin-right:.6rem}
.legend{font-size:.85rem}.legend dt{font-weight:600}.legend dd{margin:0 0 .4rem}
.warning{margin:0 0 .75rem;padding:.5rem .75rem;border-left:3px solid #d18b00;background:#d18b001a}`;

/** How to read a frame, as the terms of a description list. */
export const LEGEND = `<dt><span class="predicate">sell.01</span>: the predicate</dt>
<dd>A word that names an event, with its sense, or roleset, in PropBank. It and its roles make a frame.</dd>
<dt><span class="core0">ARG0</span>, <span class="core1">ARG1</span>, <span class="core2">ARG2</span>…: the participants</dt>
<dd>Each roleset says what its numbers mean. As a rule, ARG0 acts and ARG1 is acted on.</dd>
<dt><span class="modifier">ARGM-</span>: the circumstances</dt>
<dd>When, where, why, how and the like. R- marks a word that stands for a role, such as “who”, and C- a role’s second part.</dd>
<dt>97%: the confidence</dt>
<dd>The model’s estimate of the chance that the label is right.</dd>`;

const PHONE_WIDTH = 320;
const TREE_NOTE = "Each word hangs on the word that it belongs to.";

/** What comes before the documents of an HTML file. Its policy lets the file run and fetch nothing. */
export function htmlStart({ theme }: PictureOptions = {}): string {
  const { css, root, colorScheme } = themed(theme);
  return `<!doctype html>
<html lang="en" class="${root}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Semantic frames</title>
<style>:root{color-scheme:${colorScheme};font:16px/1.45 -apple-system,"Segoe UI",Helvetica,Arial,sans-serif;background:light-dark(#f5f6f9,#0f1116)}
body{max-width:60rem;margin:0 auto;padding:1rem}h2{font-size:.85rem;overflow-wrap:anywhere}details{margin-bottom:1rem}
.narrow{display:none}@media screen and (max-width:44rem){.wide{display:none}.narrow{display:block}}
${css}${FRAMES_CSS}</style>
</head>
<body>
<details class="legend"><summary>How to read this</summary><dl>${LEGEND}</dl></details>
`;
}

export const HTML_END = "</body>\n</html>\n";

function htmlLabel(mark: Mark): string {
  const label = `<span>${escapeMarkup(mark.label)} ${standing(mark)}</span>`;
  return `<small class="${mark.hue}">${mark.meaning ? `<b>${escapeMarkup(mark.meaning)}</b> ` : ""}${label}</small>`;
}

function htmlRun(sentence: Sentence, runs: readonly Run[], run: Run): string {
  const text = runWords(sentence, runs, run).join("");
  const span = (words: string): string => `<span>${escapeMarkup(words)}</span>`;
  if (!run.marks.length)
    return text
      .split(/(?<= )/)
      .map(span)
      .join("");
  const [{ hue, argument, corrected }] = run.marks;
  const place = argument === undefined ? "" : ` data-argument="${argument}"`;
  const labels = run.marks.map(htmlLabel).join("");
  return `<span class="phrase ${hue}${corrected ? " corrected" : ""}"${place}>${span(text)}${labels}</span>`;
}

/** A frame's picture, to stand in an element of the class `frame`. */
export function htmlFrame(
  sentence: Sentence,
  frame: Frame,
  { view, pictureWidth = PICTURE_WIDTH }: PictureOptions,
): string {
  if (view === "arcs") return svgElement(drawFrameArcs(sentence, frame, pictureWidth), describeFrame(sentence, frame));
  const runs = frameRuns(sentence, frame);
  return `<div class="phrases">${runs.map((run) => htmlRun(sentence, runs, run)).join("")}</div>`;
}

export function htmlTree(sentence: Sentence, { pictureWidth = PICTURE_WIDTH }: PictureOptions): string {
  if (!hasTree(sentence)) return '<p class="quiet">No tree.</p>';
  const key = treeKey(sentence).map(([code, meaning]) => `<span><b>${escapeMarkup(code)}</b> ${meaning}</span>`);
  const picture = svgElement(drawTree(sentence, pictureWidth), describeTree(sentence));
  return `${picture}<p class="key quiet"><span>${TREE_NOTE}</span> ${key.join(" ")}</p>`;
}

/** A drawing cannot wrap by itself, so one that is too wide for a phone comes a second time, drawn to fit one. */
function forAnyScreen(draw: (options: PictureOptions) => string, options: PictureOptions): string {
  const wide = draw(options);
  if ((options.pictureWidth ?? PICTURE_WIDTH) <= PHONE_WIDTH) return wide;
  const narrow = draw({ ...options, pictureWidth: PHONE_WIDTH });
  return narrow === wide ? wide : `<div class="wide">${wide}</div><div class="narrow">${narrow}</div>`;
}

function htmlSentence(sentence: Sentence, options: PictureOptions): string {
  const runs = plainRuns(sentence);
  const text = runs.flatMap((run) => runWords(sentence, runs, run)).join("");
  const pictures = pictured(sentence.frames, options.showAuxiliaries).map((frame) =>
    forAnyScreen((own) => htmlFrame(sentence, frame, own), options),
  );
  const none = pictures.length ? "" : '<p class="quiet">No frames.</p>';
  const mark = sentence.corrected ? '<small class="quiet">corrected</small>' : "";
  if (options.tree) pictures.push(forAnyScreen((own) => htmlTree(sentence, own), options));
  const figures = pictures.map((picture) => `<figure class="frame">${picture}</figure>\n`).join("");
  return `<section class="sentence"><h3 dir="auto">${escapeMarkup(text)}</h3>\n${mark}${none}${figures}</section>\n`;
}

/** One document, to stand between `htmlStart` and `HTML_END`. */
export function htmlDocument(document: Document, options: PictureOptions = {}): string {
  const title = documentTitle(document);
  const heading = title === undefined ? "" : `<h2 class="quiet">${escapeMarkup(title)}</h2>\n`;
  const warnings = document.warnings?.map(({ message }) => `<p class="warning">${escapeMarkup(message)}</p>\n`) ?? [];
  const sentences = document.sentences.map((sentence) => htmlSentence(sentence, options));
  return `<article>\n${heading}${warnings.join("")}${sentences.join("")}</article>\n`;
}

/**
 * One self-contained HTML file that shows each frame over its sentence.
 * @param documents - Labelled by a model, or read from a corpus.
 * @param options - The view, the theme, and what else to draw.
 * @example
 * await writeFile("frames.html", renderHtml([document], { tree: true }));
 */
export function renderHtml(documents: Iterable<Document>, options?: PictureOptions): string {
  return htmlStart(options) + Array.from(documents, (document) => htmlDocument(document, options)).join("") + HTML_END;
}
