import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../src/render/parts/index.js";
import { EXPORTS, type Export } from "../state/downloads.js";
import { exportText } from "../state/export.js";
import { isFinished } from "../state/session.js";
import { type Display, LONGEST_LINKED_TEXT, toFragment } from "../state/settings.js";
import type { Shown } from "../state/shown.js";
import { Button, Select } from "./controls.js";
import type { ViewProps } from "./view.js";

const CHOICES = Object.entries(EXPORTS).map(([format, [name]]) => [format as Export, name] as const);
const USUAL: Partial<Record<Display["view"], Export>> = {
  events: "events-csv",
  people: "events-csv",
  timeline: "events-csv",
  graph: "graphml",
};

function save(text: string, name: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function copy(text: string, remedy: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch (cause) {
    throw new Error(`The browser does not allow copying here. ${remedy}`, { cause });
  }
}

/** Downloads, copies and the link. */
export function Share({
  workbench,
  work,
  reading,
  shown,
  width,
}: ViewProps & { shown: readonly Shown[]; width: number }): VNode {
  const { display } = workbench.state;
  const { text, entries, options } = work.session;
  const [chosen, setChosen] = useState<Export>();
  const [outcome, setOutcome] = useState("");
  const format =
    chosen ?? USUAL[display.view] ?? (entries[0].format in EXPORTS ? (entries[0].format as Export) : "jsonl");
  const sentences = `${counted(shown.length, "sentence")}${isFinished(work) ? "" : ", as far as labelled"}`;
  const told = (action: () => Promise<string>) => (): void =>
    void action().then(setOutcome, ({ message }) => setOutcome(message));
  const written = (): { text: string; notes: string } => {
    const notes = new Set<string>();
    const output = { pictureWidth: width, onWarning: (note: string) => void notes.add(` Note: ${note}.`) };
    return { text: exportText(format, { work, reading, shown, display }, output), notes: [...notes].join("") };
  };
  const download = told(async () => {
    const [{ text, notes }, name] = [written(), EXPORTS[format][1]];
    // Without this mark Excel misreads letters outside ASCII.
    save(name.endsWith(".csv") ? `\uFEFF${text}` : text, name);
    const use = ` To learn from it: rolecast train transformer --from-model en --train ${name} --out tuned`;
    return `Saved ${sentences}.${notes}${format === "training" ? use : ""}`;
  });
  const copyResults = told(async () => {
    const { text, notes } = written();
    await copy(text, "Use Download.");
    return `Copied ${sentences}.${notes}`;
  });
  const copyLink = told(async () => {
    if (!text || text.length > LONGEST_LINKED_TEXT) {
      return `A link holds typed text of up to ${counted(LONGEST_LINKED_TEXT, "character")}. Share a download instead.`;
    }
    const date = reading.documents.size === 1 ? (reading.documents.get(0)?.date ?? "") : options.date;
    await copy(
      new URL(toFragment({ text, options: { ...options, date }, display }), location.href).href,
      "The address bar has the link.",
    );
    return `Copied a link to this text and view.${reading.lines.some(({ changes }) => changes.length > 0) ? " It does not hold your corrections." : ""}`;
  });
  return (
    <>
      <div class="row end share">
        <Select label="Download as" choices={CHOICES} value={format} onChange={(own) => setChosen(own)} />
        <Button onClick={download}>Download</Button>
        <Button onClick={copyResults}>Copy</Button>
        <Button onClick={copyLink}>Copy link</Button>
      </div>
      <p class="quiet small outcome" aria-live="polite">
        {outcome}
      </p>
    </>
  );
}
