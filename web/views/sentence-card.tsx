import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Frame, Sentence } from "../../src/document/index.js";
import type { PictureOptions } from "../../src/render/index.js";
import { entryTitle, htmlFrame, htmlTree, pictured } from "../../src/render/parts/index.js";
import { accepting, replacing, resetting } from "../state/corrections.js";
import { datePlaces } from "../state/dates.js";
import { draftOf, newDraft } from "../state/draft.js";
import { isPlain } from "../state/session.js";
import { eventAt, filtersFrames, type Shown, sameLabels } from "../state/shown.js";
import { Button } from "./controls.js";
import { linkPlaces } from "./links-editor.js";
import { Refinement } from "./refinement.js";
import { SentenceText } from "./sentence-text.js";
import { StatusBadge } from "./status.js";
import type { ViewProps } from "./view.js";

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

interface CardProps extends ViewProps {
  readonly shown: Shown;
  readonly width: number;
}

/** One predicate: its frame in force and, for a corpus, the other side's. */
function FrameRow({ workbench, shown, width, onEdit, predicate }: CardProps & { predicate: number }): VNode {
  const { display } = workbench.state;
  const { whole, others, row } = shown;
  const [frame, other] = [whole.frames, others].map((frames) => frames?.find((own) => own.predicate === predicate));
  const look = { sentence: whole, view: display.view === "arcs" ? "arcs" : "phrases", pictureWidth: width } as const;
  const [side, otherSide] = display.labels === "corpus" ? ["Corpus", "Model"] : ["Model", "Corpus"];
  const differs = !frame || !other || !sameLabels([frame], [other]);
  const edit = frame && ((role?: number): void => onEdit({ line: shown, draft: draftOf(whole, frame), role }));
  const event = eventAt(shown, predicate);
  const word = whole.tokens[predicate].text;
  const none = <p class="quiet small">No frame for “{word}”.</p>;
  return (
    <figure class="frame" data-predicate={predicate}>
      {others && <p class="side">{whole.corrected ? "Corrected" : side}</p>}
      {frame ? <Picture {...look} frame={frame} onPick={edit} /> : none}
      <div class="row small actions">
        {event && <StatusBadge line={shown} event={event} onEdit={onEdit} />}
        {!whole.corrected && (!others || side === "Model") && (
          <Refinement row={row} predicate={predicate} step={display.step} />
        )}
        {edit && (
          <span class="edit end">
            <Button look="link" name={`Edit the frame of ${word}`} onClick={() => edit()}>
              Edit
            </Button>
          </span>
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
                onClick={() => workbench.correct(replacing(shown, predicate, other && { ...other, corrected: true }))}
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
  const { index, row, whole, frames, others = [] } = shown;
  const listed = filtersFrames(display) ? frames : [...frames, ...pictured(others, display.auxiliaries)];
  const predicates = [...new Set(listed.map(({ predicate }) => predicate))].sort((a, b) => a - b);
  const isAccepted = accepting(shown).length === 0;
  const isLinkable = !isPlain(work) && linkPlaces(shown).length + datePlaces(shown).length > 0;
  const add = (): void => {
    const draft = newDraft(whole);
    if (draft) onEdit({ line: shown, draft });
  };
  return (
    <section class="sentence" aria-label={`Sentence ${index + 1}`} data-line={index} tabIndex={-1}>
      <div class="row small">
        <span class="quiet place">
          {index + 1} {entryTitle(work.session.entries[row.entry])}
        </span>
        {whole.corrected && <mark>corrected</mark>}
        <span class="row end actions">
          <Button look="link" idle={whole.frames.length === whole.tokens.length} onClick={add}>
            Add a predicate
          </Button>
          {isLinkable && (
            <Button look="link" onClick={() => onEdit({ line: shown, field: "" })}>
              Links and dates
            </Button>
          )}
          <Button look="link" onClick={() => workbench.correct(isAccepted ? resetting(shown) : accepting(shown))}>
            {isAccepted ? "Reset" : "Mark as right"}
          </Button>
          {!isAccepted && shown.changes.length > 0 && (
            <Button look="link" onClick={() => workbench.correct(resetting(shown))}>
              Reset
            </Button>
          )}
        </span>
      </div>
      <h3 dir="auto">
        <SentenceText {...props} />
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
