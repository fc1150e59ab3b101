function byId<Element extends HTMLElement>(id: string): Element {
  return document.getElementById(id) as Element;
}

/** The parts of index.html that the page's code touches. */
export const ui = {
  form: byId<HTMLFormElement>("form"),
  text: byId<HTMLTextAreaElement>("text"),
  open: byId("open"),
  file: byId<HTMLInputElement>("file"),
  stop: byId("stop"),
  progress: byId<HTMLProgressElement>("progress"),
  status: byId("status"),
  error: byId("error"),
  output: byId("output"),
  display: byId("display"),
  arcs: byId<HTMLInputElement>("arcs"),
  tree: byId<HTMLInputElement>("tree"),
  refinement: byId("refinement"),
  step: byId<HTMLInputElement>("step"),
  stepName: byId("step-name"),
  results: byId("results"),
  pages: byId("pages"),
  page: byId("page"),
  previous: byId("previous"),
  next: byId("next"),
  format: byId<HTMLSelectElement>("format"),
  copy: byId("copy"),
  download: byId("download"),
  model: byId("model"),
} as const;

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
