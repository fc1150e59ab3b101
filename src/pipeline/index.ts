export * from "./api.js";
export { openLocalBackend } from "./local-backend.js";
export type { Host } from "./model.js";
export { Pipeline } from "./pipeline.js";
export { type LoadProgress, type UrlSourceOptions, urlSource } from "./url-source.js";
