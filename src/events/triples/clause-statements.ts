import { isPast } from "../../grammar/clauses.js";
import type { Reading } from "../status/index.js";
import { choiceOf, choicesAmong } from "./alternatives.js";
import { type Clause, clausesOf } from "./clauses.js";
import { type Build, clauseTraits } from "./confidence.js";
import { type Member, objectMembers, subjectMembers } from "./distribution.js";
import { isSound } from "./doubts.js";
import { type Parts, partsOf } from "./parts.js";
import type { Statement, Traits } from "./statement.js";
import { type VerbForm, wordingOf } from "./wording.js";

/** Beyond this many pairs of conjuncts, the subject stays whole. */
const MOST_PAIRS = 12;

/** Whether the writer vouches for a clause as it is worded. */
function isVouchedFor(reading: Reading, clause: Clause, form: VerbForm, { object, isComplete }: Parts): boolean {
  if (form === "finite") return isComplete;
  if (form === "participle") {
    // "By clicking here, you agree" does not say that you do.
    const isGeneral = clause.subject?.isDoer && !isPast(reading.syntax, clause.first.frame.predicate);
    return !isGeneral && reading.standing(clause.last.frame.predicate).status === "fact";
  }
  // "Look" and "Let's see" order nothing.
  const verb = clause.first.frame.predicate;
  if (form === "infinitive" || !object || reading.syntax.lower(verb) === "let") return false;
  const { status, source } = reading.standing(verb);
  return (status === "required" || status === "forbidden") && !source;
}

/** States a clause, once for each conjunct of its subject and of its object. */
function statementsOf(reading: Reading, clause: Clause, choice?: Build["choice"]): Statement[] {
  const wording = wordingOf(reading, clause);
  if (!wording) return [];
  const parts = partsOf(reading, clause, wording);
  const { relation, filler, extras } = parts;
  const isTrusted = isSound(reading, clause, filler);
  const isTrue = isTrusted && choice !== "oneSide" && isVouchedFor(reading, clause, wording.form, parts);
  const word = clause.last.frame.predicate;
  const when = clause.others.filter(({ name }) => name.modifier === "TMP");
  const objects = objectMembers(reading, clause, parts.object, filler);
  const each = subjectMembers(reading, clause, wording.subject, filler);
  const subjects: Member[] = each.length === 1 || each.length * objects.length <= MOST_PAIRS ? each : [{ holds: true }];
  const found: Statement[] = [];
  for (const one of subjects) {
    for (const other of objects) {
      const traits = (): Traits =>
        clauseTraits(reading.syntax, clause, parts, {
          form: wording.form,
          choice,
          isTrusted,
          subject: one,
          object: other,
        });
      const holds = isTrue && one.holds && other.holds;
      found.push({
        subject: one.part ?? wording.subject,
        relation,
        object: other.part,
        extras,
        word,
        when,
        holds,
        traits,
      });
    }
  }
  return found;
}

/** What a sentence's verbs state. */
export function clauseStatements(reading: Reading): Statement[] {
  const { syntax } = reading;
  const clauses = clausesOf(reading);
  return [
    ...clauses.flatMap((clause) => statementsOf(reading, clause, choiceOf(syntax, clause) < 0 ? undefined : "oneSide")),
    ...choicesAmong(syntax, clauses).flatMap((clause) => statementsOf(reading, clause, "bothSides")),
  ];
}
