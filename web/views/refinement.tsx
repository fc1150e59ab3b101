import type { VNode } from "preact";
import { counted, percent, roleHue } from "../../src/render/parts/index.js";
import { changesOf, type Stage } from "../state/changes.js";
import type { Row } from "../state/session.js";

function StageCell({ stage: { label, confidence, points }, isSense }: { stage: Stage; isSense: boolean }): VNode {
  if (label === undefined) return <td class="quiet">no role</td>;
  return (
    <td>
      <b class={isSense ? "predicate" : roleHue(label)}>{label}</b> {percent(confidence)}{" "}
      {points ? <span class="quiet">{`${points > 0 ? "+" : "−"}${Math.abs(points)}`}</span> : null}
    </td>
  );
}

/** How the steps treated a frame's labels; nothing where they left them alone. */
export function Refinement({ row, predicate, step }: { row: Row; predicate: number; step: number }): VNode | null {
  const steps = row.steps.flatMap((frames) => frames.filter((frame) => frame.predicate === predicate));
  const changes = steps.length > 1 ? changesOf(steps) : [];
  if (changes.length === 0) return null;
  const relabelled = changes.filter((change) => change.relabelled).length;
  return (
    <details class="changes">
      <summary class="quiet">
        Refinement{" "}
        {relabelled ? `changed ${counted(relabelled, "label")}` : `moved ${counted(changes.length, "confidence")}`}
      </summary>
      <table>
        <thead>
          <tr>
            <th scope="col">Word</th>
            {[...steps.keys()].map((own) => (
              <th key={own} scope="col" aria-current={own === Math.min(step, steps.length - 1)}>
                Step {own}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {changes.map(({ word, isSense, stages }) => (
            <tr key={`${word} ${isSense}`}>
              <th scope="row">{row.sentence.tokens[word].text}</th>
              {stages.map((stage, own) => (
                <StageCell key={own} stage={stage} isSense={isSense} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
