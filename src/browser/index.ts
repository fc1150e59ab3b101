// What `import "rolecast"` gives in a browser.
export { RolecastError } from "../document/error.js";
export type * from "../index.js";
export { LIMITS } from "../pipeline/index.js";
export { extractProse } from "../text/markup/index.js";
export { load } from "./load.js";
