import { coreNumber } from "../document/roles.js";
import type { Labels } from "../lexicon/labels.js";

/** For each role id, a number that the labels of one core role share; nothing for the other roles. */
export function coreGroups(roles: Labels): (number | undefined)[] {
  const numbers = roles.known.map(coreNumber);
  const distinct = [...new Set(numbers)].filter((number) => number !== undefined);
  return [undefined, ...numbers.map((number) => (number === undefined ? undefined : distinct.indexOf(number)))];
}
