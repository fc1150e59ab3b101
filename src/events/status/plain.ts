// For a sentence without a tree, or in another language than English: what frames and punctuation allow.
import { MODALS } from "../../grammar/english.js";
import type { Syntax } from "../../grammar/syntax.js";
import { type Filler, holds } from "../fillers.js";
import { endsInQuestionMark } from "./questions.js";
import type { Scene } from "./scene.js";
import { inMood, negate, OUTSIDE, type Stance } from "./stance.js";

/** Only English has the Penn Treebank's tags beside a tree of Universal Dependencies. */
export const isReadable = (syntax: Syntax): boolean =>
  syntax.hasTree &&
  syntax.tokens.every(({ xpos }) => xpos !== undefined && /^(?:[A-Z$]{2,5}|\W+|-[LR].B-)$/.test(xpos));

/** Whether a word lies in a role of another frame, or hangs from a word that is not the sentence's top. */
function isInner({ syntax, frames }: Scene, word: number): boolean {
  if (syntax.hasTree) {
    let top = word;
    for (let steps = 0; steps < 8 && syntax.relation(top) === "conj"; steps++) top = syntax.head(top);
    return syntax.head(top) >= 0;
  }
  const covers = (filler: Filler): boolean =>
    holds(filler, word) || (filler.rest?.some((rest) => holds(rest, word)) ?? false);
  return frames.some(({ frame, fillers }) => frame.predicate !== word && fillers.some(covers));
}

/** Whether a modifier is a clause that may be a condition. */
const mayLimit = ({ frames }: Scene, filler: Filler): boolean =>
  filler.name.modifier === "ADV" && frames.some(({ frame }) => holds(filler, frame.predicate));

export function plainStance(scene: Scene, word: number): Stance {
  const { syntax } = scene;
  const fillers = [word, syntax.child(word, "cop")].flatMap((own) => scene.frameAt(own)?.fillers ?? []);
  let stance = scene.voice(word);
  if (isInner(scene, word) || fillers.some((filler) => mayLimit(scene, filler)))
    stance = inMood(stance, "unclear", OUTSIDE);
  else if (endsInQuestionMark(syntax)) stance = inMood(stance, "asked", OUTSIDE);
  else {
    const modal = fillers.find(({ name }) => name.modifier === "MOD");
    if (modal) stance = inMood(stance, MODALS.get(syntax.lower(modal.head)) ?? "unclear", modal.head);
  }
  const negation = scene.negation(word);
  return negation ? negate(stance, negation.first) : stance;
}
