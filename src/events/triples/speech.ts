// Transcribed speech breaks off and starts again, and models give its fragments roles with no less confidence.
import { HESITATIONS } from "../../grammar/english.js";
import type { Syntax } from "../../grammar/syntax.js";
import type { Filler } from "../fillers.js";
import type { Clause } from "./clauses.js";

/** In a sentence that stumbles, a role needs this confidence. */
const LEAST_CONFIDENCE = 0.9;

/** A hesitation, a word said twice, or the first letter of one: "uh", "the the", "c can". */
function isStumble(syntax: Syntax, word: number): boolean {
  const lower = syntax.lower(word);
  if (HESITATIONS.has(lower) || syntax.relation(word) === "reparandum") return true;
  const next = syntax.lower(word + 1);
  if (lower === next) return /^\p{Ll}+$/u.test(lower) && lower !== "had" && lower !== "that";
  return lower.length === 1 && next.startsWith(lower) && /^[b-hj-z]$/.test(syntax.tokens[word].text);
}

const stumbling = new WeakMap<Syntax, boolean>();

function stumbles(syntax: Syntax): boolean {
  const found = stumbling.get(syntax) ?? syntax.tokens.some((_, word) => isStumble(syntax, word));
  stumbling.set(syntax, found);
  return found;
}

/** Whether a clause is in a sentence that stumbles, and is not plain enough to be trusted there. */
export function isGarbled(syntax: Syntax, { first, last, subject }: Clause, object?: Filler): boolean {
  if (!stumbles(syntax)) return false;
  const verb = last.frame.predicate;
  if (!subject || !object || subject.first > verb || object.first < verb || syntax.isVerb(object.head)) return true;
  if (Math.min(subject.confidence ?? 1, object.confidence ?? 1) < LEAST_CONFIDENCE) return true;
  for (let word = subject.first; word <= Math.max(object.head, object.first); word++) {
    const isStray = word > subject.last && word < first.frame.predicate && !/^(?:RB|VB|MD)/.test(syntax.tag(word));
    if (isStray || isStumble(syntax, word)) return true;
  }
  return false;
}
