import type { HeadRole, PlacedFrame } from "../document/analysis.js";
import type { Argument, Document, Token, Word } from "../document/document.js";
import { headRoles } from "../document/heads.js";
import { readRole } from "../document/roles.js";
import { plainForm } from "../text/splitter/plain-form.js";
import { type Phrasing, searchPhrases } from "./boundary-search.js";
import { Subtrees } from "./subtrees.js";
import { isPunctuation, type Range, treePhrases } from "./tree-phrases.js";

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

/** Turns the roles on one sentence's head words into arguments with phrases. */
export class PhraseFinder {
  private readonly words: readonly Word[];
  private readonly subtrees: Subtrees;

  constructor(
    private readonly text: string,
    private readonly tokens: readonly Token[],
  ) {
    this.words = tokens.map(({ text, pos, head, relation }) => ({ text: plainForm(text), pos, head, relation }));
    this.subtrees = new Subtrees(this.words);
  }

  /** Roles on one word share its phrase. A role on the predicate itself has no phrase. */
  argumentsOf(frame: Omit<PlacedFrame, "roleset">): Argument[] {
    if (frame.arguments.length === 0) return [];
    const byHead = new Map<number, HeadRole[]>();
    for (const role of frame.arguments) byHead.set(role.head, [...(byHead.get(role.head) ?? []), role]);
    const heads = [...byHead.keys()].filter((head) => head !== frame.predicate).sort((a, b) => a - b);
    const roles = heads.map((head) => byHead.get(head) as HeadRole[]);
    const { ranges, joinsPrevious } = this.phrasing(frame, heads, roles);

    const found: Argument[] = (byHead.get(frame.predicate) ?? []).map(({ role, head, confidence }) =>
      withConfidence({ role, head }, confidence),
    );
    for (let first = 0, last = 0; first < heads.length; first = ++last) {
      while (joinsPrevious[last + 1]) last++;
      const [start, end] = [this.tokens[ranges[first][0]].start, this.tokens[ranges[last][1]].end];
      for (const { role, head, confidence } of roles[first]) {
        const text = this.text.slice(start, end);
        const argument =
          first === last
            ? { role, head, text, start, end }
            : { role, head, otherHeads: heads.slice(first + 1, last + 1), text, start, end };
        found.push(withConfidence(argument, confidence));
      }
    }
    return found.sort((a, b) => a.head - b.head);
  }

  private phrasing(frame: Omit<PlacedFrame, "roleset">, heads: number[], roles: HeadRole[][]): Phrasing {
    const { predicate, boundaries, boundariesFrom = 0 } = frame;
    const labels = roles.map((own) => own.map(({ role }) => role).join("|"));
    const mayJoin = heads.map(
      (head, index) =>
        index > 0 && labels[index] === labels[index - 1] && head < predicate === heads[index - 1] < predicate,
    );
    const ranges = treePhrases(this.words, this.subtrees, predicate, heads).map(
      (range, index): Range => (labels[index] === LIGHT_VERB_PREDICATE ? [heads[index], heads[index]] : range),
    );
    const touches = (index: number): boolean =>
      this.words.slice(ranges[index - 1][1] + 1, ranges[index][0]).every(isPunctuation);
    const tree = {
      ranges,
      joinsPrevious: mayJoin.map((may, index) => may && isNumbered(labels[index]) && touches(index)),
    };
    if (!boundaries) return tree;
    return searchPhrases({ logProbabilities: boundaries, from: boundariesFrom }, predicate, heads, mayJoin, tree);
  }
}

/** A document whose frames that give only heads have phrases from the tree. */
export function withTreePhrases(document: Document): Document {
  const sentences = document.sentences.map(({ tokens, frames }) => {
    const finder = new PhraseFinder(document.text, tokens);
    return {
      tokens,
      frames: frames.map((frame) =>
        frame.arguments.some(({ start }) => start !== undefined)
          ? frame
          : { ...frame, arguments: finder.argumentsOf({ predicate: frame.predicate, arguments: headRoles(frame) }) },
      ),
    };
  });
  return { ...document, sentences };
}
