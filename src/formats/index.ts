export type { Argument, Document, Frame, LabelledDocument, Sentence, Token } from "../document/document.js";
export { type ErrorCode, RolecastError } from "../document/error.js";
export { INPUT_LIMITS } from "../document/limits.js";
export {
  DIALECTS,
  type Dialect,
  type Entry,
  FORMATS,
  type Format,
  INPUT_FORMATS,
  type InputFormat,
  type InputOptions,
} from "./entry.js";
export type { Input } from "./lines.js";
export { readCorpus, readEntries } from "./read.js";
export { FILE_LIMITS } from "./text/limits.js";
export { extractProse, type MarkupFormat, type Prose } from "./text/markup/index.js";
export { createWriter, type WriteOptions, type Writer } from "./write.js";
