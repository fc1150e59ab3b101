import type { VNode } from "preact";
import { LEGEND } from "../../src/render/parts/index.js";
import { STATUS_WORDS } from "./status.js";

const STATUS_LEGEND = Object.values(STATUS_WORDS).map(([name, meaning]) => `<dt>${name}</dt><dd>${meaning}</dd>`);

const PAGE_LEGEND = `${LEGEND}${STATUS_LEGEND.join("")}
<dt>A tag after a word</dt><dd>Who a pronoun is, or which day a date is.</dd>
<dt>Refinement</dt>
<dd>At step 0 the model chooses each label alone. Each later step reconsiders it in the light of the frame’s other labels.</dd>
<dt>Search</dt>
<dd>A word also finds its other forms and words of like meaning, and a name its pronouns. All words must be in one
sentence; a comma means “or”, and quotes ask for the exact words.</dd>
<dt>Correcting</dt><dd>Click a phrase, a status or a tag, or press Edit. What you change is marked.</dd>`;

export function Legend(): VNode {
  return (
    <details class="legend">
      <summary>How to read this</summary>
      <dl dangerouslySetInnerHTML={{ __html: PAGE_LEGEND }} />
    </details>
  );
}
