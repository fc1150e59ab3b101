import type { Document, Frame, Sentence } from "../src/document/document.js";
import { drawTree } from "../src/render/arcs.js";
import { svgElement } from "../src/render/drawing.js";
import { htmlDiagram, htmlFrame, htmlHeading, htmlSentence } from "../src/render/html.js";
import { escapeMarkup } from "../src/render/markup.js";
import { roleHue } from "../src/render/palette.js";
import { percent, pictured, type View } from "../src/render/phrases.js";
import { type Change, changesOf, type Stage } from "./changes.js";

/** One sentence after each refinement step. */
export interface Card {
  /** The document that this sentence opens, if it opens one. */
  readonly opens?: Document;
  readonly steps: readonly Sentence[];
}

export interface Display {
  readonly view: View;
  readonly tree: boolean;
  readonly step: number;
}

export function cardsOf(steps: readonly Document[]): Card[] {
  return steps[0].sentences.map((_, at) => ({
    opens: at === 0 ? steps[0] : undefined,
    steps: steps.map(({ sentences }) => sentences[at]),
  }));
}

function changesUpTo({ steps }: Card, step: number, { predicate }: Frame): Change[] {
  return changesOf(
    steps.slice(0, step + 1).flatMap(({ frames }) => frames.filter((own) => own.predicate === predicate)),
  );
}

export function changesIn(card: Card, step: number): Change[] {
  return pictured(card.steps[step].frames).flatMap((frame) => changesUpTo(card, step, frame));
}

function htmlStage({ label, confidence, points }: Stage, isSense: boolean): string {
  if (label === undefined) return '<td class="quiet">no role</td>';
  const move = points ? ` <span class="quiet">${points > 0 ? "+" : "−"}${Math.abs(points)}</span>` : "";
  return `<td><b class="${isSense ? "predicate" : roleHue(label)}">${escapeMarkup(label)}</b> ${percent(confidence)}${move}</td>`;
}

function htmlChanges({ tokens }: Sentence, changes: readonly Change[]): string {
  if (!changes.length) return "";
  const head = changes[0].stages.map((_, step) => `<th scope="col">Step ${step}</th>`).join("");
  const rows = changes.map(({ word, isSense, relabelled, stages }) => {
    const name = `<th scope="row">${escapeMarkup(tokens[word].text)}${relabelled ? " <mark>changed</mark>" : ""}</th>`;
    return `<tr>${name}${stages.map((stage) => htmlStage(stage, isSense)).join("")}</tr>`;
  });
  return htmlDiagram(`<table class="changes"><tr><th scope="col">Refined</th>${head}</tr>${rows.join("")}</table>`);
}

function htmlTree(sentence: Sentence): string {
  const { tokens } = sentence;
  if (tokens.every(({ head }) => head === undefined)) return '<p class="quiet">This model gives no tree.</p>';
  const links = tokens.map(
    ({ text, head, relation }) => `${text}: ${relation} ${head == null ? "" : `of ${tokens[head].text}`}`,
  );
  return `<figure class="frame tree">${htmlDiagram(svgElement(drawTree(sentence), links.join("; ")))}</figure>`;
}

export function htmlCard(card: Card, { view, tree, step }: Display): string {
  const sentence = card.steps[step];
  const frames = pictured(sentence.frames).map(
    (frame) => htmlFrame(sentence, frame, view) + htmlChanges(sentence, changesUpTo(card, step, frame)),
  );
  const content = (frames.join("") || '<p class="quiet">No frames.</p>') + (tree ? htmlTree(sentence) : "");
  return (card.opens ? htmlHeading(card.opens) : "") + htmlSentence(sentence, content);
}
