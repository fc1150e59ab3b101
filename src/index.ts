export type {
  Argument,
  DateMention,
  Document,
  Entity,
  EntityMention,
  EntityType,
  Frame,
  FrameKind,
  Json,
  LabelledArgument,
  LabelledDocument,
  LabelledEntity,
  LabelledFrame,
  LabelledSentence,
  Sentence,
  Token,
  Warning,
} from "./document/document.js";
export { type ErrorCode, RolecastError } from "./document/error.js";
export type { Role } from "./document/roles.js";
export { extractProse, type MarkupFormat, type Prose } from "./formats/text/markup/index.js";
export type { Manifest } from "./model/manifest.js";
export * from "./pipeline/api.js";
export { load } from "./pipeline/load/load-node.js";
export type { LoadOptions } from "./pipeline/load/load-options.js";
export type { LoadProgress } from "./pipeline/load/url-source.js";
export type { Runtime } from "./tensor/runtime.js";
