import type { VNode } from "preact";
import { counted } from "../../src/render/parts/index.js";
import { correctedIn } from "../state/corrections.js";
import { titleOf } from "../state/versions.js";
import { Button, type Props, Select } from "./controls.js";
import { useModule } from "./lazy.js";
import { Notices } from "./notices.js";
import { SourceForm } from "./source-form.js";

function Footer({ workbench }: Props): VNode {
  const { manifest, work } = workbench.state;
  const { recent, drafts, corrections } = workbench.keeper.state;
  const choices = [
    ...drafts.map(({ id, text }) => [id, `${titleOf(text)} (not labelled)`] as const),
    ...recent.map(({ id, title }) => {
      const corrected = correctedIn(corrections, id);
      return [id, corrected ? `${title} (${corrected} corrected)` : title] as const;
    }),
  ];
  const forget = (): void => {
    const corrected = correctedIn(corrections);
    const yours = corrected ? `, and your corrections to ${counted(corrected, "sentence")}` : "";
    if (confirm(`This deletes ${counted(choices.length, "text")} from this browser${yours}.`)) workbench.forget();
  };
  return (
    <footer class="quiet">
      {choices.length > 0 && (
        <div class="row fields">
          <Select
            label="Kept in this browser"
            value={work?.session.id ?? 0}
            choices={choices}
            onChange={(id) => workbench.reopen(drafts.some((own) => own.id === id) ? { draft: id } : { session: id })}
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

export function App({ workbench }: Props): VNode | null {
  const { work, text } = workbench.state;
  const results = useModule(workbench, work !== undefined, () => import("./results.js"));
  if (text === undefined) return null;
  const total = work?.pieces.reduce((sum, { rows }) => sum + rows.length, 0) ?? 0;
  return (
    <>
      <main>
        <SourceForm workbench={workbench} total={total} />
        <Notices workbench={workbench} />
        {results && work && total > 0 && <results.Results key={work.session.id} workbench={workbench} work={work} />}
      </main>
      <Footer workbench={workbench} />
    </>
  );
}
