// A second clause that leaves out its verb: "Ann plays the violin, and Bo the cello". Parsers take it for a conjunct
// of the object, so it is found by how its two phrases mirror those of the first clause.
import { CONTRASTING_WORDS } from "./english.js";
import type { Phrase } from "./mentions.js";
import type { Syntax } from "./syntax.js";

/** The first clause: its subject, and the phrases after its verb, with their prepositions. */
export interface Pattern {
  readonly subject: Phrase;
  readonly objects: readonly Phrase[];
}

const isCapitalised = (syntax: Syntax, word: number): boolean => /^\p{Lu}/u.test(syntax.tokens[word]?.text ?? "");
const isName = (syntax: Syntax, word: number): boolean =>
  syntax.classOf(word) === "name" || (word > 0 && isCapitalised(syntax, word));
const isNumber = (syntax: Syntax, word: number): boolean => syntax.tag(word) === "CD" || syntax.tag(word) === "$";
const isDeterminer = (syntax: Syntax, word: number): boolean => /^(?:DT|PRP\$)$/.test(syntax.tag(word));

/** A name, a number, a noun with its determiner, or anything else. */
function shapeAt(syntax: Syntax, word: number): string {
  if (isName(syntax, word)) return "name";
  return isNumber(syntax, word) ? "number" : isDeterminer(syntax, word) ? "determined" : "bare";
}

/** One past the end of the short phrase at a word, if that is shaped as `model` is; else -1. */
function mirrorEnd(syntax: Syntax, start: number, model: Phrase): number {
  const shape = shapeAt(syntax, start);
  if (syntax.lower(model.first) === "some" && syntax.lower(start) === "others") return start + 1;
  if (syntax.lower(start) === "the" && CONTRASTING_WORDS.has(syntax.lower(start + 1))) return start + 2;
  const isPerson = syntax.classOf(model.head) === "name" || syntax.tag(model.head) === "PRP";
  const mirrors =
    shape === shapeAt(syntax, model.first) || (isPerson && (shape === "name" || syntax.tag(start) === "PRP$"));
  if (!mirrors || shape === "bare") return -1;
  let end = start + 1;
  if (shape === "name") while (isName(syntax, end)) end++;
  else if (shape === "number") while (isNumber(syntax, end) || syntax.lower(end) === syntax.lower(model.last)) end++;
  else {
    while (syntax.classOf(end) === "adjective") end++;
    if (syntax.classOf(end++) !== "noun") return -1;
  }
  return end;
}

/** Whether the words from `start` are a phrase like the subject or the first object, then one like a later phrase. */
function mirrors(syntax: Syntax, start: number, model: Phrase, later: readonly Phrase[], last: number): boolean {
  const next = mirrorEnd(syntax, start, model);
  if (next < 0 || next > last) return false;
  return later.some(({ first }) => {
    if (syntax.classOf(first) === "preposition") {
      return syntax.lower(first) === syntax.lower(next) && shapeAt(syntax, first + 1) === shapeAt(syntax, next + 1);
    }
    const shape = shapeAt(syntax, next);
    if (shape === "determined" || shape === "number")
      return shapeAt(syntax, first) !== "bare" || shape === "determined";
    // A bare noun in each clause: "tea and Bo coffee", "apples and the girls pears". Not so "tea and the coffee pot".
    const isCompound = syntax.tag(start) === "DT" && syntax.tag(next - 1) === "NN";
    const isNoun = shape === "bare" && syntax.classOf(next) === "noun" && next === last;
    return isNoun && !isCompound && shapeAt(syntax, first) === "bare";
  });
}

/** The comma or conjunction at which a clause without its verb starts among the objects, or -1. */
export function gapStart(syntax: Syntax, { subject, objects }: Pattern): number {
  const last = objects.at(-1)?.last ?? -1;
  for (let word = (objects[0]?.first ?? 0) + 1; word < last - 1; word++) {
    if (syntax.tag(word) === "WDT" || syntax.tag(word) === "WP" || syntax.isVerb(word)) break;
    if (syntax.tag(word) !== "CC" && syntax.lower(word) !== "," && syntax.lower(word) !== ";") continue;
    const before = objects.filter(({ first }) => first < word);
    const start = word + (syntax.tag(word + 1) === "CC" ? 2 : 1);
    if (mirrors(syntax, start, subject, before, last) || mirrors(syntax, start, before[0], before.slice(1), last))
      return word;
  }
  return -1;
}
