// What `import "rolecast"` gives in a browser.
export { RolecastError } from "../document/error.js";
export { extractProse } from "../formats/text/markup/index.js";
export type * from "../index.js";
export { LIMITS } from "../pipeline/index.js";
export { load } from "./load.js";
