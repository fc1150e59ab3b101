// What the page needs of this folder. The package does not publish it.
export type * from "./document.js";
export { RolecastError } from "./error.js";
export { headRoles, tokenRange } from "./heads.js";
export { readRole } from "./roles.js";
export { sentenceText } from "./spacing.js";
