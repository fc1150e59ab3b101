import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Frame, Sentence } from "../../src/document/document.js";
import { sentenceText } from "../../src/document/spacing.js";
import { htmlFrame, htmlTree } from "../../src/render/html.js";
import { withControlsPictured } from "../../src/render/markup.js";
import { type PictureOptions, pictured } from "../../src/render/phrases.js";
import { draftOf, newDraft, replaced } from "../state/draft.js";
import { entryTitle, type Work } from "../state/session.js";
import { filtersFrames, type Shown, sameLabels } from "../state/shown.js";
import { Button, type Props } from "./controls.js";
import type { Editing } from "./editor.js";
import { Refinement } from "./refinement.js";

interface PictureProps extends PictureOptions {
  readonly sentence: Sentence;
  /** The tree is drawn when absent. */
  readonly frame?: Frame;
  /** Gets the index of the argument that was clicked, or nothing for the predicate. */
  onPick?(argument?: number): void;
}

/** The same markup as in the downloads. The renderers escape every piece of the user's text. */
export function Picture({ sentence, frame, view, pictureWidth, onPick }: PictureProps): VNode {
  const __html = useMemo(
    () => (frame ? htmlFrame(sentence, frame, { view, pictureWidth }) : htmlTree(sentence, { pictureWidth })),
    [sentence.tokens, frame, view, pictureWidth],
  );
  const pick = ({ target }: Event): void => {
    const phrase = (target as Element).closest<HTMLElement>(".phrase");
    if (phrase && getSelection()?.isCollapsed)
      onPick?.(phrase.dataset.argument ? Number(phrase.dataset.argument) : undefined);
  };
  // biome-ignore lint/a11y: a short cut for the pointer; the keyboard has the Edit button.
  return <div class={onPick && "editable"} onClick={pick} dangerouslySetInnerHTML={{ __html }} />;
}

function highlighted(text: string, sought: string): ComponentChildren {
  const at = sought ? text.toLowerCase().indexOf(sought) : -1;
  if (at < 0) return text;
  return [
    text.slice(0, at),
    <mark key="found">{text.slice(at, at + sought.length)}</mark>,
    text.slice(at + sought.length),
  ];
}

interface CardProps extends Props {
  readonly work: Work;
  readonly shown: Shown;
  readonly width: number;
  onEdit(editing: Editing): void;
}

/** One predicate: its frame in force and, for a corpus, the other side's. */
function FrameRow({ workbench, shown, width, onEdit, predicate }: CardProps & { predicate: number }): VNode {
  const { display } = workbench.state;
  const { whole, others, row, index } = shown;
  const [frame, other] = [whole.frames, others].map((frames) => frames?.find((own) => own.predicate === predicate));
  const look = { sentence: whole, view: display.view === "arcs" ? "arcs" : "phrases", pictureWidth: width } as const;
  const [side, otherSide] = display.labels === "corpus" ? ["Corpus", "Model"] : ["Model", "Corpus"];
  const differs = !frame || !other || !sameLabels([frame], [other]);
  const edit = frame && ((role?: number): void => onEdit({ shown, draft: draftOf(whole, frame), role }));
  const word = whole.tokens[predicate].text;
  const none = <p class="quiet small">No frame for “{word}”.</p>;
  return (
    <figure class="frame">
      {others && <p class="side">{whole.corrected ? "Corrected" : side}</p>}
      {frame ? <Picture {...look} frame={frame} onPick={edit} /> : none}
      <div class="row small actions">
        {!whole.corrected && (!others || side === "Model") && (
          <Refinement row={row} predicate={predicate} step={display.step} />
        )}
        {edit && (
          <Button look="link" name={`Edit the frame of ${word}`} onClick={() => edit()}>
            Edit
          </Button>
        )}
      </div>
      {others && (
        <div class="other">
          <p class="side">
            {otherSide} {differs ? <mark>differs</mark> : "agrees"}{" "}
            {differs && (
              <Button
                look="link"
                name={`Use this frame of ${word}`}
                onClick={() =>
                  workbench.correct(index, replaced(whole.frames, predicate, other && { ...other, corrected: true }))
                }
              >
                Use this
              </Button>
            )}
          </p>
          {other ? <Picture {...look} frame={other} /> : none}
        </div>
      )}
    </figure>
  );
}

export function SentenceCard(props: CardProps): VNode {
  const { workbench, work, shown, width, onEdit } = props;
  const { display } = workbench.state;
  const { index, row, text, whole, frames, others = [] } = shown;
  const listed = filtersFrames(display) ? frames : [...frames, ...pictured(others, display.auxiliaries)];
  const predicates = [...new Set(listed.map(({ predicate }) => predicate))].sort((a, b) => a - b);
  const isEdited = work.corrections.has(index);
  const add = (): void => {
    const draft = newDraft(whole);
    if (draft) onEdit({ shown, draft });
  };
  return (
    <section class="sentence" aria-label={`Sentence ${index + 1}`}>
      <div class="row small">
        <span class="quiet place">
          {index + 1} {entryTitle(work.session.entries[row.entry])}
        </span>
        {whole.corrected && <mark>corrected</mark>}
        <span class="row end actions">
          <Button look="link" idle={whole.frames.length === whole.tokens.length} onClick={add}>
            Add a predicate
          </Button>
          <Button look="link" onClick={() => workbench.correct(index, isEdited ? undefined : whole.frames)}>
            {isEdited ? "Reset" : "Mark as right"}
          </Button>
        </span>
      </div>
      <h3 dir="auto">
        {highlighted(withControlsPictured(sentenceText(text, whole)), display.word.trim().toLowerCase())}
      </h3>
      {predicates.length === 0 && <p class="quiet">No frames.</p>}
      {predicates.map((predicate) => (
        <FrameRow key={predicate} {...props} predicate={predicate} />
      ))}
      {display.tree && (
        <figure class="frame tree">
          <Picture sentence={whole} pictureWidth={width} />
        </figure>
      )}
    </section>
  );
}
