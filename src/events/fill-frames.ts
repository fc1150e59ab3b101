import type { Argument, Frame, Sentence } from "../document/document.js";
import { tokenRange } from "../document/heads.js";
import { CONDITION_WORDS } from "../grammar/english.js";
import type { Span, Syntax } from "../grammar/syntax.js";
import { PhraseFinder } from "../phrases/phrases.js";
import { withoutContrasts } from "./contrasts.js";
import { withElidedVerbs } from "./ellipsis.js";
import { baseName, type FilledFrame, type Filler, isCorrected, roleName } from "./fillers.js";
import { withDoer } from "./gerunds.js";
import { resolveRelatives } from "./relatives.js";

function continued(syntax: Syntax, filler: Filler, piece: Span): Filler {
  const lone = piece.first === piece.last ? syntax.classOf(piece.first) : undefined;
  if (lone === "punctuation") return filler;
  if (lone === "preposition") return { ...filler, preposition: piece };
  if (!filler.rest && piece.first === filler.last + 1) return { ...filler, last: piece.last };
  const last = Math.max(filler.head, syntax.trimmed(filler.first, filler.last).last);
  return { ...filler, last, rest: [...(filler.rest ?? []), syntax.trimmed(piece.first, piece.last)] };
}

/** Joins each `C-` role to the nearest phrase that it continues. A verb's particle is no role. */
function joinContinuations(syntax: Syntax, fillers: readonly Filler[]): Filler[] {
  const joined: Filler[] = [];
  for (const filler of fillers) {
    const { group, base } = filler.name;
    if (base === "V") continue;
    const start = joined.findLastIndex(({ name }) => name.base === base && name.group !== "reference");
    if (group !== "continuation") joined.push(filler);
    else if (start < 0) joined.push({ ...filler, name: baseName(filler.name) });
    else joined[start] = continued(syntax, joined[start], filler);
  }
  return joined;
}

/** Models cut "no more | than five" and "except | in an emergency" in two, and the second half alone says something else. */
function rejoined(syntax: Syntax, fillers: readonly Filler[]): Filler[] {
  const joined: Filler[] = [];
  for (const filler of fillers) {
    const before = joined.at(-1);
    const touches = before && !before.name.number && before.last === filler.first - 1;
    const isCut =
      touches &&
      (syntax.lower(filler.first) === "than" ||
        (!filler.name.number && syntax.matchAt(before.first, CONDITION_WORDS) > before.last - before.first));
    if (isCut) joined[joined.length - 1] = { ...filler, first: before.first };
    else joined.push(filler);
  }
  return joined;
}

/** Of the words that bear a role, the one that the first hangs from: "Ada" in "Ambassador Ada Lind". */
const mainHead = (syntax: Syntax, { head, otherHeads }: Argument): number =>
  otherHeads?.includes(syntax.head(head)) && syntax.relation(head) === "compound" ? syntax.head(head) : head;

const lacksPhrases = ({ predicate, arguments: roles }: Frame): boolean =>
  roles.every(({ start }) => start === undefined) && roles.some(({ head }) => head !== predicate);

/** Where a corpus gives heads alone, the phrases come from the tree. */
function labelledFrames(syntax: Syntax, sentence: Sentence): FilledFrame[] {
  let finder: PhraseFinder | undefined;
  return sentence.frames.map((frame) => {
    let roles: readonly Argument[] = frame.arguments;
    if (lacksPhrases(frame)) {
      finder ??= new PhraseFinder(syntax.text, sentence.tokens);
      roles = finder.argumentsOf(frame);
    }
    let fillers: Filler[] = [];
    let continues = false;
    for (const argument of roles) {
      const { confidence, corrected } = argument;
      const head = mainHead(syntax, argument);
      const range = tokenRange(sentence, argument);
      const name = roleName(argument.role);
      continues ||= name.group === "continuation" || name.base === "V";
      fillers.push({
        first: range ? range[0] : head,
        last: range ? range[1] : head,
        head,
        name,
        confidence,
        corrected,
      });
    }
    if (continues) fillers = joinContinuations(syntax, fillers);
    fillers = resolveRelatives(syntax, frame.predicate, fillers);
    const isSettled = !syntax.hasTree || isCorrected(frame);
    return {
      frame,
      fillers: isSettled ? fillers : withoutContrasts(syntax, frame.predicate, rejoined(syntax, fillers)),
    };
  });
}

/** A sentence's frames with their fillers, and with the doers and verbs that its words only imply. */
export function fillFrames(syntax: Syntax, sentence: Sentence): FilledFrame[] {
  const frames = labelledFrames(syntax, sentence);
  for (const [index, filled] of frames.entries()) frames[index] = withDoer(syntax, filled, frames);
  return withElidedVerbs(syntax, frames);
}
