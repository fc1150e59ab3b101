import type { HeadRole, PlacedFrame } from "../document/analysis.js";
import type { Argument, Document, Token } from "../document/document.js";
import { headRoles } from "../document/heads.js";
import { readRole } from "../document/roles.js";
import { type Phrasing, searchPhrases } from "./boundary-search.js";
import { isPunctuation, type Range } from "./punctuation.js";
import { Subtrees } from "./subtrees.js";
import { treePhrase } from "./tree-phrases.js";

/** A frame has each numbered role once, so two neighbouring heads that bear one are a single phrase. */
function isNumbered(labels: string): boolean {
  const { group, number } = readRole(labels.split("|")[0]);
  return number !== undefined && group !== "reference";
}

/** PropBank marks only the noun itself: "mistake" in "made a mistake". */
const LIGHT_VERB_PREDICATE = "ARGM-PRR";

/** Adds a confidence to a new object. Four places are more than calibration can promise, and keep the JSON short. */
export function withConfidence<Scored extends object>(scored: Scored, confidence?: number): Scored {
  if (confidence !== undefined) (scored as { confidence?: number }).confidence = Math.round(confidence * 1e4) / 1e4;
  return scored;
}

/** Roles in the order of their heads, as models give them already. */
function byHead(roles: readonly HeadRole[]): readonly HeadRole[] {
  for (let at = 1; at < roles.length; at++) {
    if (roles[at].head < roles[at - 1].head) return roles.toSorted((a, b) => a.head - b.head);
  }
  return roles;
}

/** Turns the roles on one sentence's head words into arguments with phrases. */
export class PhraseFinder {
  private subtrees?: Subtrees;

  constructor(
    private readonly text: string,
    private readonly tokens: readonly Token[],
  ) {}

  /** Roles on one word share its phrase. A role on the predicate itself has no phrase. */
  argumentsOf(frame: Omit<PlacedFrame, "roleset">): Argument[] {
    const found: Argument[] = [];
    if (frame.arguments.length === 0) return found;
    const roles = byHead(frame.arguments);
    const heads: number[] = [];
    const labels: string[] = [];
    for (const { role, head } of roles) {
      if (head === frame.predicate) continue;
      if (heads.length > 0 && head === heads[heads.length - 1]) labels[labels.length - 1] += `|${role}`;
      else {
        heads.push(head);
        labels.push(role);
      }
    }
    const { ranges, joinsPrevious } = this.phrasing(frame, heads, labels);

    let first = 0;
    for (const { role, head, confidence } of roles) {
      if (head === frame.predicate) {
        found.push(withConfidence({ role, head }, confidence));
        continue;
      }
      while (heads[first] < head) first++;
      if (joinsPrevious[first]) continue;
      let last = first;
      while (last + 1 < heads.length && joinsPrevious[last + 1]) last++;
      const { start } = this.tokens[ranges[first][0]];
      const { end } = this.tokens[ranges[last][1]];
      const text = this.text.slice(start, end);
      const argument =
        first === last
          ? { role, head, text, start, end }
          : { role, head, otherHeads: heads.slice(first + 1, last + 1), text, start, end };
      found.push(withConfidence(argument, confidence));
    }
    return found;
  }

  /** `labels` has each head's roles, joined by `|`. */
  private phrasing(frame: Omit<PlacedFrame, "roleset">, heads: number[], labels: string[]): Phrasing {
    const { predicate, boundaries, boundariesFrom = 0 } = frame;
    this.subtrees ??= new Subtrees(this.tokens);
    const ranges: Range[] = [];
    const mayJoin: boolean[] = [];
    const joinsPrevious: boolean[] = [];
    for (let index = 0; index < heads.length; index++) {
      const head = heads[index];
      const label = labels[index];
      const isBare = label === LIGHT_VERB_PREDICATE;
      ranges.push(isBare ? [head, head] : treePhrase(this.tokens, this.subtrees, predicate, heads, head));
      const may = index > 0 && label === labels[index - 1] && head < predicate === heads[index - 1] < predicate;
      mayJoin.push(may);
      joinsPrevious.push(may && isNumbered(label) && this.touch(ranges[index - 1], ranges[index]));
    }
    const tree = { ranges, joinsPrevious };
    if (!boundaries) return tree;
    return searchPhrases({ logProbabilities: boundaries, from: boundariesFrom }, predicate, heads, mayJoin, tree);
  }

  /** Whether only punctuation stands between two phrases. */
  private touch(left: Range, right: Range): boolean {
    for (let word = left[1] + 1; word < right[0]; word++) if (!isPunctuation(this.tokens[word])) return false;
    return true;
  }
}

/** A document whose frames that give only heads have phrases from the tree. */
export function withTreePhrases(document: Document): Document {
  const sentences = document.sentences.map((sentence) => {
    const { tokens, frames } = sentence;
    const finder = new PhraseFinder(document.text, tokens);
    return {
      ...sentence,
      frames: frames.map((frame) =>
        frame.arguments.some(({ start }) => start !== undefined)
          ? frame
          : { ...frame, arguments: finder.argumentsOf({ predicate: frame.predicate, arguments: headRoles(frame) }) },
      ),
    };
  });
  return { ...document, sentences };
}
