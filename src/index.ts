export type {
  Argument,
  Document,
  Frame,
  FrameKind,
  Json,
  LabelledArgument,
  LabelledDocument,
  LabelledFrame,
  LabelledSentence,
  Sentence,
  Token,
  Warning,
} from "./document/document.js";
export { type ErrorCode, RolecastError } from "./document/error.js";
export type { Role } from "./document/roles.js";
export type { Manifest } from "./model/manifest.js";
export * from "./pipeline/api.js";
export { load } from "./pipeline/load-node.js";
export type { LoadOptions } from "./pipeline/load-options.js";
export type { LoadProgress } from "./pipeline/url-source.js";
export type { Runtime } from "./tensor/runtime.js";
export { extractProse, type MarkupFormat, type Prose } from "./text/markup/index.js";
