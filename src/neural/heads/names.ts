export const HEAD_NAMES = [
  "tags",
  "lemmas",
  "arcs",
  "relations",
  "predicates",
  "nearest",
  "senses",
  "roles",
  "boundaries",
  "happened",
] as const;
export type HeadName = (typeof HEAD_NAMES)[number];
