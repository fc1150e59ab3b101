import { render } from "preact";
import { backend } from "#backend";
import { PALETTE_CSS } from "../src/render/parts/index.js";
import { Workbench } from "./state/workbench.js";
import { App } from "./views/app.js";

const sheet = new CSSStyleSheet();
sheet.replaceSync(PALETTE_CSS);
document.adoptedStyleSheets = [sheet];

const workbench = new Workbench(backend);
const root = document.getElementById("app") as HTMLElement;
let scheduled = false;
workbench.onChange = () => {
  if (scheduled) return;
  scheduled = true;
  queueMicrotask(() => {
    scheduled = false;
    render(<App workbench={workbench} />, root);
  });
};
addEventListener("popstate", () => workbench.arrive());
workbench.arrive();
