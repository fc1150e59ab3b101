export { dateOfEvent } from "./event-date.js";
export { findDates } from "./find-dates.js";
export type { DateMemory } from "./story.js";
