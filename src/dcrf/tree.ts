import type { Word } from "../document/document.js";
import { RolecastError } from "../document/error.js";

export const NO_PARENT = -1;

/** The words that lie between two words of a tree. */
export interface Route {
  /** From the first word up to, and without, the lowest ancestor that both share. */
  readonly up: readonly number[];
  /** From below that ancestor down to the second word. */
  readonly down: readonly number[];
}

/** A sentence's dependency tree. A word without a head is a root. */
export class Tree {
  readonly parents: readonly number[];
  /** In the order of the sentence. */
  readonly children: readonly (readonly number[])[];
  private readonly depths: readonly number[];

  constructor(readonly words: readonly Word[]) {
    const children: number[][] = words.map(() => []);
    const depths = words.map(() => 0);
    const reached: number[] = [];
    this.parents = words.map(({ head }) => head ?? NO_PARENT);
    this.parents.forEach((parent, word) => {
      (parent === NO_PARENT ? reached : children[parent])?.push(word);
    });
    for (const word of reached) {
      depths[word] = (depths[this.parents[word]] ?? 0) + 1;
      reached.push(...children[word]);
    }
    const stray = depths.indexOf(0);
    if (stray >= 0) {
      const message = `the heads above word ${stray + 1}, "${words[stray].text}", run in a cycle or out of the sentence`;
      throw new RolecastError("invalid-input", message);
    }
    this.children = children;
    this.depths = depths;
  }

  relation(word: number): string {
    return this.words[word].relation ?? "";
  }

  route(from: number, to: number): Route {
    const up: number[] = [];
    const down: number[] = [];
    for (let [a, b] = [from, to]; a !== b; ) {
      if (b === NO_PARENT || (a !== NO_PARENT && this.depths[a] >= this.depths[b])) {
        up.push(a);
        a = this.parents[a];
      } else {
        down.push(b);
        b = this.parents[b];
      }
    }
    return { up, down: down.reverse() };
  }
}

export function hasHead({ head }: Word): boolean {
  return head !== undefined;
}

/** The words' tree or, for a model that reads no syntax, their bare texts, each a root. */
export function treeOf(words: readonly Word[], readsSyntax: boolean = true): Tree {
  if (!readsSyntax) return new Tree(words.map(({ text }) => ({ text })));
  const stray = words.findIndex((word) => !hasHead(word));
  if (stray >= 0) {
    const message = `word ${stray + 1}, "${words[stray].text}", has no head; the dynamic CRF needs a dependency tree`;
    throw new RolecastError("missing-syntax", message);
  }
  return new Tree(words);
}
