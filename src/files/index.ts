export { readCorpusFile, readInput } from "./corpus.js";
