export * from "./api.js";
export type { Host } from "./load/model.js";
export { openLocalBackend } from "./load/open-backend.js";
export { type LoadProgress, type UrlSourceOptions, urlSource } from "./load/url-source.js";
export { Pipeline } from "./run/pipeline.js";
