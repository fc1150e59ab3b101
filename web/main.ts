import { connect } from "#backend";
import { FRAMES_CSS } from "../src/render/html.js";
import type { Backend } from "./backend.js";
import { counted, ui } from "./elements.js";
import { download, type Result } from "./export.js";
import { readSource } from "./read.js";
import { Viewer } from "./viewer.js";

function say(status: string, progress?: number): void {
  ui.status.textContent = status;
  ui.progress.hidden = progress === undefined;
  ui.progress.value = progress ?? 0;
}

function complain(error: unknown): void {
  ui.error.textContent = (error as Error).message;
}

/** Labels one source at a time. Stopping keeps what is done; a new source takes the old one's place. */
class Labelling {
  private finish?: () => void;

  constructor(
    private readonly backend: Promise<Backend>,
    private readonly viewer: Viewer,
  ) {}

  stop(): void {
    this.finish?.();
  }

  async start(source: string | File): Promise<void> {
    const results: Result[] = [];
    const name = typeof source === "string" ? "" : ` of ${source.name}`;
    const finish = (ending = "Stopped after"): void => {
      this.finish = undefined;
      ui.stop.hidden = true;
      say(`${ending} ${this.viewer.show(results)}${name}.`);
    };
    this.finish = finish;
    ui.error.textContent = "";
    try {
      const [backend, entries] = await Promise.all([this.backend, readSource(source)]);
      for (const entry of entries) {
        if (this.finish !== finish) return;
        ui.stop.hidden = false;
        say("Labelling…", results.length / entries.length);
        results.push({ entry, steps: entry.error ? [] : await backend.trace({ ...entry, source: undefined }) });
      }
      if (this.finish !== finish) return;
      const unread = entries.flatMap(({ error }) => error ?? []);
      if (unread.length)
        ui.error.textContent = `${counted(unread.length, "line")} could not be read. ${unread[0].message}`;
      finish("Labelled");
    } catch (error) {
      if (this.finish !== finish) return;
      complain(error);
      finish();
    }
  }
}

function listenForInput(labelling: Labelling): void {
  ui.form.addEventListener("submit", (event) => {
    event.preventDefault();
    labelling.start(ui.text.value);
  });
  ui.text.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) ui.form.requestSubmit();
  });
  ui.stop.addEventListener("click", () => labelling.stop());
  const takeFile = (files?: FileList | null): void => {
    if (files?.length === 1) labelling.start(files[0]);
    else if (files?.length) ui.error.textContent = "Drop one file at a time.";
  };
  ui.open.addEventListener("click", () => ui.file.click());
  ui.file.addEventListener("change", () => {
    takeFile(ui.file.files);
    ui.file.value = "";
  });
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dragging", type === "dragover");
      if (type === "drop") takeFile(event.dataTransfer.files);
    });
  }
}

function listenForExport(viewer: Viewer): void {
  const onClick = (button: HTMLElement, action: () => Promise<void>): void =>
    button.addEventListener("click", () => action().catch(complain));
  onClick(ui.download, async () => download(viewer.export(), `frames.${ui.format.value}`));
  onClick(ui.copy, async () => {
    if (!isSecureContext) throw new Error("The browser allows copying only over HTTPS or on localhost. Use Download.");
    await navigator.clipboard.writeText(viewer.export());
    say("Copied.");
    ui.copy.textContent = "Copied";
    setTimeout(() => ui.copy.replaceChildren("Copy"), 1500);
  });
}

const sheet = new CSSStyleSheet();
sheet.replaceSync(FRAMES_CSS);
document.adoptedStyleSheets = [sheet];

const backend = connect((share) => say(share < 1 ? "Loading the model…" : "Starting the model…", share)).then(
  (loaded) => {
    const { name, version, corpus, licence } = loaded.manifest;
    ui.model.textContent = `${name}@${version} runs ${loaded.place}. It was trained on ${corpus.name}. Licence: ${licence}.`;
    return loaded;
  },
);
const viewer = new Viewer();
const labelling = new Labelling(backend, viewer);
listenForInput(labelling);
listenForExport(viewer);
labelling.start(ui.text.value);
