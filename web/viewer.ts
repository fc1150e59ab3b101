import { counted, ui } from "./elements.js";
import { EXPORTS, exportResults, type Result } from "./export.js";
import { type Card, cardsOf, changesIn, type Display, htmlCard } from "./results.js";

const PAGE_LENGTH = 20;

function currentDisplay(): Display {
  return { view: ui.arcs.checked ? "arcs" : "phrases", tree: ui.tree.checked, step: ui.step.valueAsNumber };
}

/** Shows results a page of sentences at a time, as the controls say. */
export class Viewer {
  private results: readonly Result[] = [];
  private cards: readonly Card[] = [];
  private first = 0;

  constructor() {
    ui.format.append(...Object.entries(EXPORTS).map(([format, name]) => new Option(name, format)));
    ui.display.addEventListener("input", () => this.draw());
    ui.previous.addEventListener("click", () => this.turnTo(this.first - PAGE_LENGTH));
    ui.next.addEventListener("click", () => this.turnTo(this.first + PAGE_LENGTH));
  }

  /** Starts at the first page and the last step, and returns what there is, in words. */
  show(results: readonly Result[]): string {
    // A document without frames has no steps but its first.
    const last = results.reduce((most, { steps }) => Math.max(most, steps.length - 1), 0);
    this.results = results.map(({ entry, steps }) => ({
      entry,
      steps: steps.length === 1 ? Array(last + 1).fill(steps[0]) : steps,
    }));
    this.cards = this.results.flatMap(({ steps }) => (steps.length ? cardsOf(steps) : []));
    this.first = 0;
    ui.step.max = String(last);
    ui.step.value = String(last);
    ui.refinement.hidden = last === 0;
    ui.output.hidden = this.cards.length === 0;
    ui.pages.hidden = this.cards.length <= PAGE_LENGTH;
    const format = results[0]?.entry.format;
    if (format in EXPORTS) ui.format.value = format;
    this.draw();
    return counted(this.cards.length, "sentence");
  }

  export(): string {
    return exportResults(this.results, ui.format.value as keyof typeof EXPORTS, currentDisplay());
  }

  private turnTo(first: number): void {
    if (first < 0 || first >= this.cards.length) return;
    this.first = first;
    this.draw();
    ui.output.scrollIntoView();
  }

  private draw(): void {
    const display = currentDisplay();
    const { step } = display;
    const shown = this.cards.slice(this.first, this.first + PAGE_LENGTH);
    const end = this.first + shown.length;
    // The renderers escape every piece of the user's text.
    ui.results.innerHTML = shown.map((card) => htmlCard(card, display)).join("");
    const changed = shown.flatMap((card) => changesIn(card, step)).filter(({ relabelled }) => relabelled).length;
    const effect = step === 0 ? "not refined" : `${counted(changed, "label")} changed`;
    ui.stepName.textContent = `Step ${step} of ${ui.step.max}: ${effect}`;
    ui.page.textContent = `${this.first + 1}–${end} of ${counted(this.cards.length, "sentence")}`;
    // Not `disabled`, which would take the keyboard's focus away.
    ui.previous.ariaDisabled = String(this.first === 0);
    ui.next.ariaDisabled = String(end === this.cards.length);
  }
}
