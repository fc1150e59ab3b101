import type { Word } from "../document/document.js";

/** Answers in constant time whether one word is below another. Words with no head, or on a cycle, stand alone. */
export class Subtrees {
  /** Each word's number in a depth-first walk, and the number after those of its descendants. */
  private readonly entered: Int32Array;
  private readonly left: Int32Array;

  constructor(words: readonly Word[]) {
    const count = words.length;
    this.entered = new Int32Array(count).fill(-1);
    this.left = new Int32Array(count);
    // Children as linked lists. Roots are the children of an extra word at `count`.
    const firstChild = new Int32Array(count + 1).fill(-1);
    const sibling = new Int32Array(count);
    words.forEach(({ head }, index) => {
      sibling[index] = firstChild[head ?? count];
      firstChild[head ?? count] = index;
    });
    let clock = 0;
    for (let at = count; at < count || firstChild[count] >= 0; ) {
      const child = firstChild[at];
      if (child >= 0) {
        firstChild[at] = sibling[child];
        this.entered[child] = clock++;
        at = child;
      } else {
        this.left[at] = clock;
        at = words[at].head ?? count;
      }
    }
  }

  /** Whether `word` is `top` or one of its descendants. */
  holds(top: number, word: number): boolean {
    return top === word || (this.entered[top] <= this.entered[word] && this.entered[word] < this.left[top]);
  }
}
