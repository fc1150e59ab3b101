import { LINK_ATTRIBUTES, type LinkAttributes, WORD_ATTRIBUTES, type WordAttributes } from "./attributes.js";
import type { DcrfRecipe } from "./recipe.js";

export type Attribute = `${"argument" | "predicate"}.${keyof WordAttributes}` | keyof LinkAttributes;

export const ATTRIBUTES: readonly Attribute[] = [
  ...WORD_ATTRIBUTES.flatMap((name) => [`argument.${name}`, `predicate.${name}`] as const),
  ...LINK_ATTRIBUTES,
];

/** A conjunction of attributes. Each of its values, paired with a label, is a binary feature. */
export type Template = readonly Attribute[];

/** Frazee (2008), section 3.1. */
const PAPER: readonly Template[] = [
  // Predicate features
  ["predicate.word"],
  ["predicate.lemma"],
  // Argument features
  ["argument.word"],
  ["argument.tag"],
  ["argument.lemma"],
  // Argument context; `side` is "is before predicate" and "is after predicate"
  ["argument.previous"],
  ["argument.next"],
  ["argument.previousTag"],
  ["argument.nextTag"],
  ["side"],
  // Predicate-argument relational features
  ["argument.relation"],
  ["path"],
];

const RICH: readonly Template[] = [
  ...PAPER,
  ["bias"],
  // What the paper says it lacks: voice, subcategorisation, temporal words, distances
  ["path", "predicate.voice", "side"],
  ["path", "predicate.subcategorisation", "predicate.pos"],
  ["argument.temporal", "argument.preposition", "argument.relation"],
  ["distance", "predicate.pos"],
  ["pathLength", "argument.pos", "predicate.pos"],
  ["path", "distance"],
  // The preposition
  ["argument.preposition", "path"],
  ["argument.preposition", "argument.lemma"],
  ["argument.preposition", "argument.tag", "pathLength"],
  ["argument.preposition", "predicate.lemma", "pathLength"],
  // The roleset
  ["roleset"],
  ["roleset", "pathLength"],
  ["roleset", "path", "predicate.voice"],
  ["roleset", "argument.preposition", "argument.relation"],
  ["roleset", "argument.lemma"],
  ["roleset", "argument.pos", "side"],
  ["roleset", "argument.relation", "predicate.voice", "predicate.subcategorisation"],
  ["roleNumbers", "path", "predicate.voice"],
  ["roleNumbers", "argument.preposition", "pathLength", "predicate.pos"],
  // Further conjunctions
  ["path", "argument.lemma"],
  ["path", "argument.tag"],
  ["path", "predicate.tag", "side"],
  ["path", "predicate.lemma"],
  ["path", "predicate.parent"],
  ["path", "predicate.preposition", "subjectOnPath"],
  ["path", "rank", "argument.subcategorisation"],
  ["tagPath", "side"],
  ["pathLength", "argument.lemma"],
  ["pathLength", "argument.relation", "subjectOnPath", "predicate.relation"],
  ["pathLength", "argument.firstChild"],
  ["argument.relation", "argument.lastChild"],
  ["argument.relation", "argument.suffix"],
];

export const TEMPLATES: Readonly<Record<DcrfRecipe["features"], readonly Template[]>> = { paper: PAPER, rich: RICH };

type Reader = (argument: WordAttributes, predicate: WordAttributes, link: LinkAttributes) => string;

function attributeReader(attribute: Attribute): Reader {
  const [owner, name] = attribute.split(".") as [string, keyof WordAttributes];
  if (owner === "argument") return (argument) => argument[name];
  if (owner === "predicate") return (_, predicate) => predicate[name];
  return (_, __, link) => link[attribute as keyof LinkAttributes];
}

/** Gives a template's value: those of its attributes, joined by spaces. */
export function templateReader(template: Template): Reader {
  const [first, ...others] = template.map(attributeReader);
  return (argument, predicate, link) => {
    let value = first(argument, predicate, link);
    for (const read of others) value += ` ${read(argument, predicate, link)}`;
    return value;
  };
}
