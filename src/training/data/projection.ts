/** What a sentence teaches when its tree is people's and its roles were projected from a translation by machine. */
import type { Analysis, HeadFrame, HeadRole } from "../../document/analysis.js";
import type { Word } from "../../document/document.js";
import { universalRelation } from "../../document/relations.js";
import { coreNumber } from "../../document/roles.js";
import { type Example, type ExampleFrame, UNKNOWN } from "../../neural/targets.js";

const OPEN_CLASSES = ["VERB", "AUX", "NOUN", "ADJ"];
/** Relations inside a phrase. Projection often lands on the wrong word of one. */
const INNER = ["compound", "flat", "fixed", "nmod", "amod", "nummod", "det", "case", "clf", "appos"];
/** A dependent by one of these is never an argument. */
const FUNCTIONAL = ["punct", "case", "det", "cc", "mark", "cop", "conj", "fixed", "flat", "clf", "goeswith", "root"];
/** A clause in one of these relations may share its governor's subject or object. */
const SHARING = ["xcomp", "conj", "advcl", "ccomp"];

/** A word without what its treebank alone has: a fine tag, a subtype that `relations` lacks, and marks in its lemma. */
export function commonForm(word: Word, relations: ReadonlySet<string | undefined>): Word {
  const { text, pos, head, relation } = word;
  const lemma = word.lemma?.replace(/(?<=\p{L})\+.*|(?<=\p{L})#(?=\p{L})/gu, "");
  return { text, lemma, pos, head, relation: relations.has(relation) ? relation : universalRelation(word) };
}

/** The words that the tree allows as a predicate's arguments. */
export function possibleArguments(words: readonly Word[], predicate: number): number[] {
  const headOf = (word: number): number => words[word].head ?? -1;
  const top = universalRelation(words[predicate]) === "cop" ? headOf(predicate) : predicate;
  const [possible, sharers] = [new Set([top]), new Set<number>()];
  let clause = top;
  for (; clause >= 0 && SHARING.includes(universalRelation(words[clause])); clause = headOf(clause))
    sharers.add(headOf(clause));
  if (clause >= 0 && ["acl", "amod"].includes(universalRelation(words[clause]))) possible.add(headOf(clause));
  for (const [index, word] of words.entries()) {
    const relation = universalRelation(word);
    if (
      headOf(index) === top ? !FUNCTIONAL.includes(relation) : sharers.has(headOf(index)) && /subj|obj/.test(relation)
    )
      possible.add(index);
  }
  return [...possible].filter((word) => word >= 0 && word !== predicate);
}

/** Each role on the head of its phrase. One that the tree cannot place is dropped, and its word left unknown. */
function placed(words: readonly Word[], frame: HeadFrame): ExampleFrame {
  const possible = possibleArguments(words, frame.predicate);
  const roles = frame.arguments.filter(({ head }) => possible.includes(head));
  const strays = frame.arguments.filter(({ head }) => !possible.includes(head));
  const lost: number[] = [];
  for (const { role, head: first } of strays) {
    let head = first;
    while (head >= 0 && !possible.includes(head) && INNER.includes(universalRelation(words[head])))
      head = words[head].head ?? -1;
    if (possible.includes(head) && !roles.some((other) => other.head === head)) roles.push({ role, head });
    else if (universalRelation(words[first]) !== "punct") lost.push(first);
  }
  const open = [...possible, ...lost].filter((word) => !roles.some(({ head }) => head === word));
  return { predicate: frame.predicate, roleset: frame.roleset, arguments: roles.sort((a, b) => a.head - b.head), open };
}

/** Projection puts some verbs' frames on their auxiliaries, and some frames on words that can have none. */
function onPredicates({ words, frames }: Analysis): HeadFrame[] {
  const kept = new Map<number, HeadFrame>();
  const isAuxiliary = ({ predicate }: HeadFrame): boolean => universalRelation(words[predicate]) === "aux";
  for (const frame of frames.filter((own) => !isAuxiliary(own))) kept.set(frame.predicate, frame);
  for (const frame of frames.filter((own) => isAuxiliary(own) && own.arguments.length > 0)) {
    const predicate = words[frame.predicate].head ?? -1;
    if (words[predicate]?.pos === "VERB" && !kept.has(predicate)) kept.set(predicate, { ...frame, predicate });
  }
  return [...kept.values()]
    .filter(({ predicate }) => OPEN_CLASSES.includes(words[predicate].pos ?? ""))
    .sort((a, b) => a.predicate - b.predicate);
}

/** A main verb or a copula is a predicate, whether or not a frame reached it. */
export function isSurePredicate(word: Word): boolean {
  return (
    universalRelation(word) === "cop" ||
    (word.pos === "VERB" && !["aux", ...FUNCTIONAL.slice(0, 5), "fixed"].includes(universalRelation(word)))
  );
}

export function projectedExample(sentence: Analysis): Example {
  const { words } = sentence;
  const frames = onPredicates(sentence).map((frame) => placed(words, frame));
  const predicates = words.map((word, index) => {
    if (isSurePredicate(word) || frames.some(({ predicate }) => predicate === index)) return 1;
    return OPEN_CLASSES.includes(word.pos ?? "") ? UNKNOWN : 0;
  });
  return { words, frames, taught: { predicates } };
}

/** A model's own labels wherever the projection said nothing. `own` has a frame for each predicate of `example`. */
export function withOwnLabels(example: Example, own: Analysis): Example {
  const frames = own.frames.map((found): ExampleFrame => {
    const given = example.frames.find(({ predicate }) => predicate === found.predicate);
    if (!given) return { predicate: found.predicate, roleset: "", arguments: found.arguments };
    const isNew = ({ role, head }: HeadRole): boolean =>
      Boolean(given.open?.includes(head)) &&
      !(coreNumber(role) !== undefined && given.arguments.some((other) => other.role === role));
    const roles = [...given.arguments, ...found.arguments.filter(isNew)].sort((a, b) => a.head - b.head);
    return { predicate: given.predicate, roleset: given.roleset, arguments: roles };
  });
  return { ...example, frames };
}
