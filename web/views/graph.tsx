import { Graph, layout } from "@dagrejs/dagre";
import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { counted, shortened, textWidth } from "../../src/render/parts/index.js";
import { type Deed, deedsOf } from "../state/deeds.js";
import type { Who } from "../state/links.js";
import type { Shown } from "../state/shown.js";
import { Button } from "./controls.js";
import { STATUS_WORDS, statusClass, statusText } from "./status.js";
import type { ViewProps } from "./view.js";

/** More arrows than these cannot be taken in at a glance. */
const DRAWN = 16;
const MOST_DRAWN = 128;
const LONGEST_NAME = 24;
const TEXT_SIZE = 14;

interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

const nameOf = ({ name }: Who): string => shortened(name, LONGEST_NAME);
const labelOf = ({ words, event: { status } }: Deed): string =>
  status === "fact" ? words : `${words} (${STATUS_WORDS[status][0].toLowerCase()})`;

function laidOut(deeds: readonly Deed[]) {
  const graph = new Graph({ multigraph: true });
  graph.setGraph({ rankdir: "LR", nodesep: 12, edgesep: 4, ranksep: 44, marginx: 8, marginy: 8 });
  const people = [...new Map(deeds.flatMap(({ from, to }) => [from, to]).map((who) => [who.key, who])).values()];
  const idOf = ({ key }: Who): string => String(people.findIndex((who) => who.key === key));
  for (const who of people)
    graph.setNode(idOf(who), { width: textWidth(nameOf(who), TEXT_SIZE * 1.1) + 20, height: 32 });
  for (const [at, deed] of deeds.entries()) {
    const size = { width: textWidth(labelOf(deed), TEXT_SIZE * 1.1) + 8, height: 22, labelpos: "c" };
    graph.setEdge(idOf(deed.from), idOf(deed.to), size, String(at));
  }
  layout(graph);
  return {
    size: graph.graph() as Pick<Box, "width" | "height">,
    nodes: people.map((who) => ({ who, box: graph.node(idOf(who)) as Box })),
    edges: deeds.map((deed, at) => ({
      deed,
      box: graph.edge(idOf(deed.from), idOf(deed.to), String(at)) as Box & { points: Pick<Box, "x" | "y">[] },
    })),
  };
}

/** A smooth line along the points. */
function curve([first, ...rest]: readonly Pick<Box, "x" | "y">[]): string {
  const bends = rest
    .slice(0, -1)
    .map(({ x, y }, at) => `Q${x} ${y} ${(x + rest[at + 1].x) / 2} ${(y + rest[at + 1].y) / 2}`);
  return `M${first.x} ${first.y}${bends.join("")}L${rest.at(-1)?.x} ${rest.at(-1)?.y}`;
}

/** Puts a real button in the picture, so that the keyboard and a screen reader have it. */
function Placed({ box: { x, y, width, height }, children }: { box: Box; children: ComponentChildren }): VNode {
  return (
    <foreignObject x={x - width / 2} y={y - height / 2} width={width} height={height}>
      {children}
    </foreignObject>
  );
}

/** Who did what to whom, among those who do the most. */
export function GraphView({ workbench, shown, onGo }: ViewProps & { shown: readonly Shown[] }): VNode {
  const { who: chosen } = workbench.state.display;
  const [drawn, setDrawn] = useState(DRAWN);
  const deeds = useMemo(() => deedsOf(shown), [shown]);
  const picture = useMemo(() => deeds.length > 0 && laidOut(deeds.slice(0, drawn)), [deeds, drawn]);
  if (!picture) return <p class="quiet">No event here joins two people or things.</p>;
  return (
    <>
      <p class="quiet small">
        An arrow goes from who acts to whom or what. A solid one is a fact. Press its word for the sentence, or a name
        for that one’s events alone.
      </p>
      <div class="graph">
        <svg
          width={Math.ceil(picture.size.width)}
          height={Math.ceil(picture.size.height)}
          aria-label="Who did what to whom"
        >
          <marker id="arrow" viewBox="0 0 8 8" refX={8} refY={4} markerWidth={6} markerHeight={6} orient="auto">
            <path d="M0 0L8 4L0 8z" />
          </marker>
          {picture.edges.map(({ deed, box }, at) => (
            <path key={at} class={`edge ${statusClass(deed.event)}`} d={curve(box.points)} marker-end="url(#arrow)" />
          ))}
          {picture.nodes.map(({ who, box }) => (
            <Placed key={who.key} box={box}>
              <button
                type="button"
                class={`node ${who.type}`}
                title={`${who.name} (${who.type ?? "thing"})`}
                aria-pressed={who.key === chosen}
                onClick={() => workbench.show({ who: who.key === chosen ? "" : who.key, page: 1 })}
              >
                {nameOf(who)}
              </button>
            </Placed>
          ))}
          {picture.edges.map(({ deed, box }, at) => (
            <Placed key={at} box={box}>
              <button
                type="button"
                class={`deed ${statusClass(deed.event)}`}
                title={`${statusText(deed.event)}. Sentence ${deed.line.index + 1}`}
                aria-label={`${deed.from.name}, ${deed.words}, ${deed.to.name}. ${statusText(deed.event)}`}
                onClick={() => onGo(deed.line)}
              >
                {labelOf(deed)}
              </button>
            </Placed>
          ))}
        </svg>
      </div>
      {deeds.length > drawn && (
        <p class="quiet small">
          These are the {drawn} most central of {counted(deeds.length, "arrow")}. A download has all.{" "}
          <Button look="link" idle={drawn >= MOST_DRAWN} onClick={() => setDrawn(2 * drawn)}>
            Draw more
          </Button>
        </p>
      )}
    </>
  );
}
