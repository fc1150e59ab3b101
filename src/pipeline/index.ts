export * from "./api.js";
export type { Host } from "./model.js";
export { type OpenOptions, openLabeler } from "./pipeline.js";
export { type LoadProgress, type UrlSourceOptions, urlSource } from "./url-source.js";
