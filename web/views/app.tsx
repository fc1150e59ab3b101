import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { counted } from "../../src/render/score-tables.js";
import { shownOf } from "../state/shown.js";
import { Button, type Props, Select } from "./controls.js";
import { Notices } from "./notices.js";
import { Results } from "./results.js";
import { SourceForm } from "./source-form.js";

function Footer({ workbench }: Props): VNode {
  const { manifest, recent, work } = workbench.state;
  const choices = recent.map(
    ({ id, title, corrected }) => [id, corrected ? `${title} (${corrected} corrected)` : title] as const,
  );
  const forget = (): void => {
    const corrected = recent.reduce((sum, own) => sum + own.corrected, 0);
    if (!corrected || confirm(`This deletes your corrections to ${counted(corrected, "sentence")}.`))
      workbench.forget();
  };
  return (
    <footer class="quiet">
      {recent.length > 0 && (
        <div class="row fields">
          <Select
            label="Kept in this browser"
            value={work?.session.id ?? 0}
            choices={choices}
            onChange={(id) => workbench.reopen(id)}
          />
          <Button onClick={forget}>Forget all</Button>
        </div>
      )}
      <p>
        The model runs {workbench.backend.place}.{" "}
        {manifest &&
          `It is ${manifest.name}@${manifest.version}, trained on ${manifest.corpus.name}. Licence: ${manifest.licence}.`}
      </p>
    </footer>
  );
}

export function App({ workbench }: Props): VNode {
  const { work, display } = workbench.state;
  const shown = useMemo(() => (work ? shownOf(work, display) : []), [work, display]);
  const total = work?.pieces.reduce((sum, { rows }) => sum + rows.length, 0) ?? 0;
  return (
    <>
      <main>
        <SourceForm workbench={workbench} total={total} />
        <Notices workbench={workbench} />
        {work && total > 0 && (
          <Results key={work.session.id} workbench={workbench} work={work} shown={shown} total={total} />
        )}
      </main>
      <Footer workbench={workbench} />
    </>
  );
}
