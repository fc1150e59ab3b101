export { plainForm } from "./plain-form.js";
export { SPLITTER_FILE, Splitter } from "./splitter.js";
export { cutStretch } from "./stretches.js";
