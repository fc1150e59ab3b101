import type { Frame, Sentence } from "../../document/document.js";
import type { Phrase } from "../../grammar/mentions.js";
import type { Span, Syntax } from "../../grammar/syntax.js";
import type { FilledFrame } from "../fillers.js";
import type { Source } from "../types.js";
import type { Setting } from "./setting.js";
import type { Stance } from "./stance.js";

/** One sentence as the rules see it. They ask it about the words above the one that they are reading. */
export interface Scene {
  readonly setting: Setting;
  readonly sentence: Sentence;
  readonly syntax: Syntax;
  readonly frames: readonly FilledFrame[];
  frameAt(word: number): FilledFrame | undefined;
  /** What a clause inherits, before any of its own words count. */
  context(word: number): Stance;
  /** That, with the words that hold for its later conjuncts too, such as an "if" clause. */
  scope(word: number): Stance;
  /** That, with its modal and its negation. */
  stance(word: number): Stance;
  /** Where the word stands: in the writer's own text, a turn or a quotation. */
  voice(word: number): Stance;
  negation(word: number): Span | undefined;
  /** Whether the word is the verb of a list's item, and goes on from the lead-in. */
  isItem(word: number): boolean;
  /** Nothing for the writer's or the speaker's own "I", or for "nobody". */
  source(phrase: Phrase | undefined): Source | undefined;
}

/** The verb that a frame's roleset is named after: "decide" for "decision". */
export const verbOf = ({ roleset }: Frame): string => roleset.slice(0, roleset.indexOf("."));

export const lemmaOf = (syntax: Syntax, word: number): string =>
  syntax.tokens[word]?.lemma?.toLowerCase() ?? syntax.lower(word);

/** The stance of what a clause under this word takes for granted. */
export const groundOf = (scene: Scene, word: number, above: Stance): Stance => ({
  ...(above.report ?? scene.voice(word)),
  isSettled: true,
});
