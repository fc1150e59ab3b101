import type { RefObject, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { LEGEND } from "../../src/render/html.js";
import { counted } from "../../src/render/score-tables.js";
import type { Work } from "../state/session.js";
import { NO_FILTER } from "../state/settings.js";
import { isFiltered, type Shown } from "../state/shown.js";
import { Button, type Props } from "./controls.js";
import { type Editing, Editor } from "./editor.js";
import { EventTable } from "./event-table.js";
import { Search } from "./search.js";
import { SentenceCard } from "./sentence-card.js";
import { Share } from "./share.js";
import { Toolbar } from "./toolbar.js";

const PAGE_LENGTH = 20;

const PAGE_LEGEND = `${LEGEND}<dt>Refinement</dt>
<dd>At step 0 the model chooses each label alone. Each later step reconsiders it in the light of the frame’s other labels.</dd>
<dt>Correcting</dt><dd>Click a phrase, or press Edit. What you change gets a dashed edge.</dd>`;

/** The room for a picture inside a card of the list. */
function usePictureWidth(list: RefObject<HTMLElement | null>): number {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const element = list.current as HTMLElement;
    const measure = (): void => setWidth(Math.floor(element.clientWidth - 2 * Math.min(20, 0.03 * innerWidth) - 2));
    measure();
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  }, []);
  return width;
}

/** Keeps the frame that is being read where it is, while a change of `view` redraws what is above it. */
function useKeptPlace(list: RefObject<HTMLElement | null>, view: string): void {
  const last = useRef(view);
  const edge = Math.max(0, document.querySelector(".toolbar")?.getBoundingClientRect().bottom ?? 0);
  const isScrolled = view !== last.current && list.current && list.current.getBoundingClientRect().top < edge;
  const parts = isScrolled ? [...(list.current?.querySelectorAll("h3, .frame") ?? [])] : [];
  const anchor = parts.find((part) => part.getBoundingClientRect().bottom > edge);
  const top = anchor?.getBoundingClientRect().top ?? 0;
  useLayoutEffect(() => {
    last.current = view;
    if (anchor?.isConnected) scrollBy(0, anchor.getBoundingClientRect().top - top);
  });
}

function Pager({ page, pages, turnTo }: { page: number; pages: number; turnTo(page: number): void }): VNode {
  return (
    <nav class="row" aria-label="Pages">
      <Button idle={page === 1} onClick={() => turnTo(page - 1)}>
        Previous
      </Button>
      <label>
        Page{" "}
        <input
          type="number"
          min={1}
          max={pages}
          value={page}
          onChange={({ currentTarget }) => turnTo(Math.round(currentTarget.valueAsNumber) || 1)}
        />
      </label>
      of {pages}
      <Button idle={page === pages} onClick={() => turnTo(page + 1)}>
        Next
      </Button>
    </nav>
  );
}

export function Results({
  workbench,
  work,
  shown,
  total,
}: Props & { work: Work; shown: readonly Shown[]; total: number }): VNode {
  const { display } = workbench.state;
  const [section, list] = [useRef<HTMLElement>(null), useRef<HTMLDivElement>(null)];
  const [editing, setEditing] = useState<Editing>();
  const width = usePictureWidth(list);
  useKeptPlace(list, [display.view, display.tree, display.auxiliaries, display.step, display.labels].join());
  const pages = Math.ceil(shown.length / PAGE_LENGTH);
  const page = Math.max(1, Math.min(display.page, pages));
  const visible = shown.slice((page - 1) * PAGE_LENGTH, page * PAGE_LENGTH);
  const turnTo = (next: number): void => {
    workbench.show({ page: Math.max(1, Math.min(next, pages)) });
    section.current?.scrollIntoView();
  };
  return (
    <section ref={section} aria-label="Results">
      <Toolbar workbench={workbench} work={work} />
      <Search workbench={workbench} work={work} />
      <div class="row small summary">
        <details class="legend">
          <summary>How to read this</summary>
          <dl dangerouslySetInnerHTML={{ __html: PAGE_LEGEND }} />
        </details>
        <p aria-live="polite">
          {isFiltered(display) && (
            <>
              Found {shown.length.toLocaleString("en")} of {counted(total, "sentence")}.{" "}
              <Button look="link" onClick={() => workbench.show(NO_FILTER)}>
                Show all
              </Button>
            </>
          )}
        </p>
        <Share workbench={workbench} work={work} shown={shown} />
      </div>
      <div ref={list} id="results">
        {display.view === "events" ? (
          <EventTable work={work} visible={visible} />
        ) : (
          width > 0 &&
          visible.map((own) => (
            <SentenceCard
              key={own.index}
              workbench={workbench}
              work={work}
              shown={own}
              width={width}
              onEdit={setEditing}
            />
          ))
        )}
      </div>
      {pages > 1 && <Pager page={page} pages={pages} turnTo={turnTo} />}
      {editing && <Editor workbench={workbench} work={work} editing={editing} onClose={() => setEditing(undefined)} />}
    </section>
  );
}
