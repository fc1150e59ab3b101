import { isPast, subjectOf, tensedVerb } from "../../grammar/clauses.js";
import type { Syntax } from "../../grammar/syntax.js";
import { isClause, questionWordOf } from "./forms.js";

/** Whether a question mark is among the marks that end the words up to `last`. */
export function endsInQuestionMark({ tokens }: Syntax, last: number = tokens.length - 1): boolean {
  for (let word = last; word > 0 && !/[\p{L}\p{N}]/u.test(tokens[word].text); word--) {
    if (/[?？؟]/.test(tokens[word].text)) return true;
  }
  return false;
}

/** Whether a clause's first auxiliary stands before its subject, with only a question word or a conjunction before it. */
function isInverted(syntax: Syntax, clause: number): boolean {
  const verb = tensedVerb(syntax, clause);
  if (syntax.classOf(verb) !== "auxiliary" || verb > subjectOf(syntax, clause)) return false;
  if (/^(?:may|had)$/.test(syntax.lower(verb)) || /^(?:nor|neither|so)$/.test(syntax.lower(verb - 1))) return false;
  const opens = verb === 0 || syntax.classOf(verb - 1) === "punctuation" || /^(?:CC|UH)$/.test(syntax.tag(verb - 1));
  return opens || questionWordOf(syntax, clause) >= 0;
}

/** The clauses that stand beside the top of a sentence, but for a tag such as "didn't he". */
const besides = (syntax: Syntax, root: number): number[] =>
  syntax
    .children(root)
    .filter((child) => /^(?:conj|parataxis)/.test(syntax.relation(child)) && syntax.classOf(child) !== "auxiliary");

/**
 * Whether a main clause asks. In "I lost my key, where can I get one?" only the second does. "Why did Bo pay?" takes it
 * for granted that he did.
 */
export function asks(syntax: Syntax, clause: number): boolean {
  const word = questionWordOf(syntax, clause);
  const isTurned = isInverted(syntax, clause);
  if (
    isTurned &&
    syntax.tag(word) === "WRB" &&
    isPast(syntax, clause) &&
    !/^(?:many|much)$/.test(syntax.lower(word + 1))
  )
    return false;
  if (isTurned) return endsInQuestionMark(syntax) || !/[.!]/.test(syntax.lower(syntax.tokens.length - 1)) || word < 0;
  if (syntax.head(clause) >= 0) return word >= 0 && endsInQuestionMark(syntax);
  if (!endsInQuestionMark(syntax)) return false;
  const asksLater = (other: number): boolean =>
    other > clause && isClause(syntax, other) && (isInverted(syntax, other) || questionWordOf(syntax, other) >= 0);
  return word >= 0 || !besides(syntax, clause).some(asksLater);
}
