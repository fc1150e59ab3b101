import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { counted, FRAMES_CSS } from "../../src/render/parts/index.js";
import { type Line, readingOf } from "../state/reading.js";
import type { Work } from "../state/session.js";
import { NO_FILTER, showsFrames } from "../state/settings.js";
import { isFiltered, type Shown, shownOf } from "../state/shown.js";
import { Button, type Props } from "./controls.js";
import { Editor } from "./editor.js";
import { EventTable } from "./event-table.js";
import { useModule } from "./lazy.js";
import { Legend } from "./legend.js";
import { LinksEditor } from "./links-editor.js";
import { People } from "./people.js";
import { useFocus, useKeptPlace, usePictureWidth } from "./place.js";
import { Search } from "./search.js";
import { SentenceCard } from "./sentence-card.js";
import { Share } from "./share.js";
import { StatusEditor } from "./status.js";
import { Timeline } from "./timeline.js";
import { Toolbar } from "./toolbar.js";
import type { Editing, ViewProps } from "./view.js";

const PAGE_LENGTH = 20;

const sheet = new CSSStyleSheet();
sheet.replaceSync(FRAMES_CSS);
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];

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

function Found({ workbench, reading: { lines }, shown }: ViewProps & { shown: readonly Shown[] }): VNode {
  const { display } = workbench.state;
  const chosen = display.who && lines.flatMap(({ mentions }) => mentions).find(({ who }) => who.key === display.who);
  return (
    <p aria-live="polite">
      {isFiltered(display) && (
        <>
          Found {shown.length.toLocaleString("en")} of {counted(lines.length, "sentence")}
          {chosen && [
            " with ",
            <mark key="who" class="lit">
              {chosen.who.name}
            </mark>,
          ]}
          .{" "}
          <Button look="link" onClick={() => workbench.show(NO_FILTER)}>
            Show all
          </Button>
        </>
      )}
    </p>
  );
}

export function Results({ workbench, work }: Props & { work: Work }): VNode {
  const { display } = workbench.state;
  const { view } = display;
  const [section, list] = [useRef<HTMLElement>(null), useRef<HTMLDivElement>(null)];
  const [editing, setEditing] = useState<Editing>();
  const { corrections } = workbench.keeper.state;
  const reading = useMemo(
    () => readingOf(work, corrections, display),
    [work, corrections, display.step, display.labels],
  );
  const shown = useMemo(() => shownOf(reading.lines, display), [reading, display]);
  const graph = useModule(workbench, view === "graph", () => import("./graph.js"));
  const [width, focus] = [usePictureWidth(list), useFocus(list)];
  useKeptPlace(list, [view, display.tree, display.auxiliaries, display.step, display.labels].join());
  const isPaged = showsFrames(display) || view === "events" || (view === "people" && display.who !== "");
  const pages = Math.ceil(shown.length / PAGE_LENGTH);
  const page = Math.max(1, Math.min(display.page, pages));
  const visible = shown.slice((page - 1) * PAGE_LENGTH, page * PAGE_LENGTH);
  const turnTo = (next: number): void => {
    workbench.show({ page: Math.max(1, Math.min(next, pages)) });
    section.current?.scrollIntoView();
  };
  const onGo = ({ index }: Line): void => {
    workbench.show({ ...NO_FILTER, view: "phrases", page: Math.floor(index / PAGE_LENGTH) + 1 }, "pushState");
    queueMicrotask(() => focus([`[data-line="${index}"]`], true));
  };
  /** The browser returns the focus to what opened the dialog, unless that was a phrase or is gone. */
  const onClose = (): void => {
    const line = `[data-line="${editing?.line.index}"]`;
    const predicate = editing && "draft" in editing ? editing.draft.predicate : undefined;
    if (!list.current?.contains(document.activeElement) || document.activeElement?.matches("[data-line]"))
      focus([`${line} [data-predicate="${predicate}"] .edit button`, line]);
    setEditing(undefined);
  };
  const props: ViewProps = { workbench, work, reading, onEdit: setEditing, onGo };
  const table = <EventTable key="table" {...props} visible={visible} />;
  return (
    <section ref={section} aria-label="Results">
      <Toolbar workbench={workbench} work={work} />
      <Search {...props} />
      <div class="row small summary">
        <Legend />
        <Found {...props} shown={shown} />
        <Share {...props} shown={shown} width={width} />
      </div>
      <div ref={list} id="results" tabIndex={-1}>
        {showsFrames(display) &&
          width > 0 &&
          visible.map((own) => <SentenceCard key={own.index} {...props} shown={own} width={width} />)}
        {view === "events" && table}
        {view === "people" && <People {...props}>{table}</People>}
        {view === "timeline" && <Timeline {...props} shown={shown} />}
        {view === "graph" && graph && <graph.GraphView {...props} shown={shown} />}
      </div>
      {isPaged && pages > 1 && <Pager page={page} pages={pages} turnTo={turnTo} />}
      {editing && "draft" in editing && <Editor {...props} {...editing} onClose={onClose} />}
      {editing && "event" in editing && <StatusEditor {...props} {...editing} onClose={onClose} />}
      {editing && "field" in editing && <LinksEditor {...props} {...editing} onClose={onClose} />}
    </section>
  );
}
