// What the benchmarks need of text. The package does not export it.
export { languageCheck } from "./language.js";
export { turnsOf } from "./turns.js";
