import type { Word } from "../document/document.js";

/** Answers in constant time whether one word is below another. Words with no head, or on a cycle, stand alone. */
export class Subtrees {
  /** Each word's number in a depth-first walk, and the number after those of its descendants. */
  private readonly entered: number[];
  private readonly left: number[];
  /** The first and last word of each subtree. */
  readonly first: number[];
  readonly last: number[];

  constructor(words: readonly Word[]) {
    const count = words.length;
    // Plain arrays: a typed one costs more to make than a short sentence costs to walk.
    const filled = (): number[] => new Array<number>(count + 1).fill(-1);
    const [entered, left, first, last] = [filled(), filled(), filled(), filled()];
    // Children as linked lists. Roots are the children of an extra word at `count`.
    const firstChild = filled();
    const sibling = filled();
    for (let word = 0; word < count; word++) {
      const parent = words[word].head ?? count;
      sibling[word] = firstChild[parent];
      firstChild[parent] = word;
    }
    let clock = 0;
    for (let at = count; at < count || firstChild[count] >= 0; ) {
      const child = firstChild[at];
      if (child >= 0) {
        firstChild[at] = sibling[child];
        entered[child] = clock++;
        first[child] = last[child] = child;
        at = child;
      } else {
        const parent = words[at].head ?? count;
        left[at] = clock;
        first[parent] = Math.min(first[parent], first[at]);
        last[parent] = Math.max(last[parent], last[at]);
        at = parent;
      }
    }
    this.entered = entered;
    this.left = left;
    this.first = first;
    this.last = last;
  }

  /** Whether `word` is `top` or one of its descendants. */
  holds(top: number, word: number): boolean {
    return top === word || (this.entered[top] <= this.entered[word] && this.entered[word] < this.left[top]);
  }

  /** Whether a subtree is one run of words, with no other word among them. */
  isUnbroken(top: number): boolean {
    return this.last[top] - this.first[top] + 1 === this.left[top] - this.entered[top];
  }
}
