import type { Word } from "../document/document.js";
import { lemmaKey } from "../lexicon/inventory.js";
import { NO_PARENT, type Tree } from "./tree.js";

// A saved model names its features by these attributes, so each keeps its meaning from release to release.

export const WORD_ATTRIBUTES = [
  "word",
  "lemma",
  "tag",
  "pos",
  "suffix",
  "relation",
  "previous",
  "next",
  "previousTag",
  "nextTag",
  "parent",
  "parentTag",
  "parentRelation",
  "firstChild",
  "lastChild",
  "preposition",
  "voice",
  "subcategorisation",
  "subject",
  "temporal",
] as const;
export const LINK_ATTRIBUTES = [
  "bias",
  "side",
  "path",
  "tagPath",
  "distance",
  "pathLength",
  "rank",
  "subjectOnPath",
  "roleset",
  "roleNumbers",
] as const;

/** What is known of one word, be it predicate or argument. */
export type WordAttributes = Readonly<Record<(typeof WORD_ATTRIBUTES)[number], string>>;
/** What is known of a word's tie to a predicate. */
export type LinkAttributes = Readonly<Record<(typeof LINK_ATTRIBUTES)[number], string>>;

const NONE = "-";
/** Lists of relations are cut to this length, so that a flat or deep tree costs no more than a usual one. */
const LONGEST_LIST = 12;

// Relations are told by the names that Universal Dependencies and the CoNLL treebanks give them.
// Under other names these attributes are constant, and the plain relations and lemmas stand in for them.
const MARKER = /^(case|mark)\b/;
const SUBJECT = /subj|^sbj|^suj|^sb$/i;
const PASSIVE = /:pass$/;
const COMPLEMENT = /subj|obj|comp$|:prt$|^(cop|expl|sbj|oprd|prd|lgs|suj|cd|ci|atr|creg|cpred|sb|oa|da|oc)$/i;

function tagOf(word: Word | undefined): string {
  return word?.xpos ?? word?.pos ?? NONE;
}

function voiceOf(tree: Tree, word: number): string {
  const { words, children, parents } = tree;
  if (children[word].some((child) => PASSIVE.test(tree.relation(child)))) return "passive";
  // In the Penn tags, a past participle is passive unless "have" stands above or below it.
  const isPerfect = (): boolean => [parents[word], ...children[word]].some((near) => words[near]?.lemma === "have");
  return tagOf(words[word]) === "VBN" && !isPerfect() ? "passive" : "active";
}

export function wordAttributes(tree: Tree, temporalWords: ReadonlySet<string>): WordAttributes[] {
  const { words } = tree;
  const texts = words.map(({ text }) => text.toLowerCase());
  const lemmas = words.map(lemmaKey);
  return words.map((word, at) => {
    const parent = tree.parents[at];
    const children = tree.children[at];
    const bearing = (relation: RegExp): number[] =>
      children.filter((child) => relation.test(tree.relation(child))).slice(0, LONGEST_LIST);
    const markers = bearing(MARKER).map((child) => lemmas[child]);
    const complements = bearing(COMPLEMENT).map((child) => tree.relation(child));
    return {
      word: texts[at],
      lemma: word.lemma ?? texts[at],
      tag: tagOf(word),
      pos: word.pos ?? NONE,
      suffix: [...texts[at].slice(-6)].slice(-3).join(""),
      relation: tree.relation(at),
      previous: texts[at - 1] ?? NONE,
      next: texts[at + 1] ?? NONE,
      previousTag: tagOf(words[at - 1]),
      nextTag: tagOf(words[at + 1]),
      parent: lemmas[parent] ?? NONE,
      parentTag: tagOf(words[parent]),
      parentRelation: parent === NO_PARENT ? NONE : tree.relation(parent),
      firstChild: lemmas[children[0]] ?? NONE,
      lastChild: lemmas[children[children.length - 1]] ?? NONE,
      preposition: markers.join("_") || NONE,
      voice: voiceOf(tree, at),
      subcategorisation: complements.join(",") || NONE,
      subject: bearing(SUBJECT).length > 0 ? "subject" : "no-subject",
      temporal: [at, ...children].some((near) => temporalWords.has(lemmas[near])) ? "temporal" : NONE,
    };
  });
}

/** Exact up to 4, then in ever wider bands. */
function band(offset: number): string {
  const distance = Math.abs(offset);
  return String(Math.sign(offset) * (distance <= 4 ? distance : 2 ** Math.ceil(Math.log2(distance))));
}

export function linkAttributes(
  tree: Tree,
  words: readonly WordAttributes[],
  argument: number,
  frame: { readonly predicate: number; readonly roleset: string; readonly roleNumbers: string },
): LinkAttributes {
  const { predicate, roleset, roleNumbers } = frame;
  const { up, down } = tree.route(argument, predicate);
  const along = (attribute: "relation" | "pos"): string => {
    let path = "";
    for (const word of up.slice(0, LONGEST_LIST)) path += `${words[word][attribute]}^`;
    for (const word of down.slice(-LONGEST_LIST)) path += `/${words[word][attribute]}`;
    return path;
  };
  const siblings = tree.children[tree.parents[argument]] ?? [];
  const isNearerTwin = (word: number): boolean =>
    (word - argument) * (word - predicate) < 0 && words[word].relation === words[argument].relation;
  return {
    bias: "",
    side: argument < predicate ? "before" : argument > predicate ? "after" : "self",
    path: along("relation"),
    tagPath: along("pos"),
    distance: band(argument - predicate),
    pathLength: `${band(up.length)}^/${band(down.length)}`,
    rank: siblings.some(isNearerTwin) ? "further" : "nearest",
    subjectOnPath: down.some((word) => words[word].subject === "subject") ? "subject" : "no-subject",
    roleset,
    roleNumbers,
  };
}
