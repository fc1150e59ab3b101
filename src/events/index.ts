export type { RoleFunction } from "../lexicon/meanings.js";
export { roleMeaning, rolesetMeaning } from "../lexicon/meanings.js";
export { events } from "./events.js";
export { triples } from "./triples/triples.js";
export type { Circumstance, DocumentEvent, Excerpt, Mention, Origin, Participant, Triple } from "./types.js";
