import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { counted } from "../../src/render/parts/index.js";
import { SAMPLES } from "../samples.js";
import { shareDone } from "../state/pieces.js";
import { cursorAfter, isFinished } from "../state/session.js";
import type { State } from "../state/workbench.js";
import { Button, type Props } from "./controls.js";
import { OptionsPanel } from "./options-panel.js";

const megabytes = (bytes: number): number => Math.round(bytes / 1e6);

/** What is going on, in words and as a share where that is known. */
function statusOf({ activity, download, downloadSize, work, part }: State, total: number): [string, number?] {
  if (activity === "reading") return ["Reading…"];
  if (download && download.loaded < download.total) {
    const { loaded, total: all } = download;
    return [`Downloading the model: ${megabytes(loaded)} of ${megabytes(all)} MB`, loaded / all];
  }
  if (activity === "loading") return ["Waiting for the model…"];
  const cost = downloadSize
    ? `Labelling first downloads the model, ${megabytes(downloadSize)} MB, and keeps it for your next visit.`
    : "";
  if (!work) return [cost];
  const { entries, text, title } = work.session;
  const sentences = `${counted(total, "sentence")}${text ? "" : ` of ${title}`}`;
  if (activity) {
    const share = shareDone(entries, cursorAfter(work.pieces), part ?? 0);
    return [`Labelling… ${total > 0 ? `${sentences} so far` : ""}`.trim(), share || undefined];
  }
  return [`${isFinished(work) ? "Labelled" : "Stopped after"} ${sentences}. ${cost}`.trim()];
}

function useDrop(onFiles: (files: File[]) => void): void {
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        document.body.classList.toggle("dragging", type === "dragover");
        if (type === "drop") onFiles([...event.dataTransfer.files]);
      };
      addEventListener(type, listener, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
}

export function SourceForm({ workbench, total }: Props & { total: number }): VNode {
  const { text, work, activity, error } = workbench.state;
  const picker = useRef<HTMLInputElement>(null);
  const open = (files: File[]): void => void (files.length && workbench.label(files));
  const submit = (event: Event): void => {
    event.preventDefault();
    workbench.label(workbench.state.text ?? "");
  };
  useDrop(open);
  const [status, share] = statusOf(workbench.state, total);
  return (
    <form class="source" onSubmit={submit}>
      <div class="row">
        <label for="text">Type or paste text, or drop files</label>
        <span class="row end samples">
          <span class="quiet">Try</span>
          {Object.entries(SAMPLES).map(([name, sample]) => (
            <Button key={name} look="link" onClick={() => workbench.label(sample)}>
              {name}
            </Button>
          ))}
        </span>
      </div>
      <textarea
        id="text"
        rows={3}
        dir="auto"
        spellcheck={false}
        value={text}
        onInput={({ currentTarget }) => workbench.type(currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && submit(event)}
      />
      <div class="row">
        <button type="submit" class="primary" title="Ctrl+Enter" aria-keyshortcuts="Control+Enter">
          Label
        </button>
        <Button onClick={() => picker.current?.click()}>Open files…</Button>
        <input
          ref={picker}
          type="file"
          multiple
          hidden
          onChange={({ currentTarget }) => {
            open([...(currentTarget.files ?? [])]);
            currentTarget.value = "";
          }}
        />
        {(activity || (work && !isFinished(work))) && (
          <Button onClick={() => (activity ? workbench.stop() : workbench.resume())}>
            {activity ? "Stop" : error ? "Try again" : "Continue"}
          </Button>
        )}
        {activity &&
          (share === undefined ? (
            <progress key="busy" aria-label="Progress" />
          ) : (
            <progress aria-label="Progress" value={share} />
          ))}
        <p class="quiet small" role="status" aria-busy={activity !== undefined}>
          {status}
        </p>
      </div>
      <OptionsPanel workbench={workbench} />
    </form>
  );
}
