// What the page needs of this folder. The package does not publish it.
export { rolesetClasses } from "./meanings.js";
export { rolesetNames, rolesetsOf } from "./meanings-table.js";
