// What the page needs of this folder. The package does not publish it.
export { rolesetNames, rolesetsOf } from "./meanings-table.js";
