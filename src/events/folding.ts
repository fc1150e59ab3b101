import type { Frame, FrameKind } from "../document/document.js";
import { conjunctsOf } from "../grammar/conjuncts.js";
import { nounPhrase } from "../grammar/mentions.js";
import type { Syntax } from "../grammar/syntax.js";
import { rolesetMeaning } from "../lexicon/meanings.js";
import { type FilledFrame, type Filler, holds, overlaps, roleName } from "./fillers.js";
import { paired } from "./pairing.js";

/** The frame that names an event, with that of the light verb or copula that carries its tense, if any. */
export interface FoldedFrame extends FilledFrame {
  readonly support?: Frame;
}

/** A corpus gives no kinds, so there the tag and the frame files decide. */
export function kindOf(syntax: Syntax, frame: Frame): FrameKind {
  if (frame.kind) return frame.kind;
  const wordClass = syntax.classOf(frame.predicate);
  if (wordClass === "noun" || wordClass === "name") return "noun";
  if (wordClass === "adjective") return "adjective";
  return /^(?:auxiliary|modal)\b/.test(rolesetMeaning(frame.roleset) ?? "") ? "auxiliary" : "verb";
}

export const isLightVerb = ({ roleset }: Frame): boolean => roleset.endsWith(".LV");
export const isCopula = (syntax: Syntax, { predicate, roleset }: Frame): boolean =>
  roleset === "be.01" || syntax.relation(predicate) === "cop";

const hasNumber = (fillers: readonly Filler[], number: string): boolean =>
  fillers.some(({ name }) => name.number === number);

/** A frame with its support's modifiers too, and with the subject in the first free role of `numbers` if it lacked it. */
function supported(
  syntax: Syntax,
  { frame, fillers: given }: FilledFrame,
  support: FilledFrame,
  subject: Filler | undefined,
  numbers: readonly string[],
): FoldedFrame {
  // In "The board gave its approval", the subject says more than "its" does.
  const yields = ({ name, head }: Filler): boolean =>
    subject !== undefined &&
    name.number === numbers[0] &&
    syntax.tag(head) === "PRP$" &&
    syntax.head(head) === frame.predicate;
  const fillers = given.filter((filler) => filler.head !== support.frame.predicate && !yields(filler));
  const isNew = (filler: Filler): boolean =>
    !holds(filler, frame.predicate) && !fillers.some((own) => overlaps(own, filler));
  const all = [...fillers, ...support.fillers.filter((filler) => !filler.name.number && isNew(filler))];
  const free = subject && isNew(subject) && numbers.find((number) => !hasNumber(fillers, number));
  if (free) all.push({ ...subject, name: roleName(`ARG${free}`) });
  return { frame, fillers: all.sort((a, b) => a.first - b.first), support: support.frame };
}

/** The subject of a light verb, whose frame seldom names it. */
function lightSubject(syntax: Syntax, { frame, fillers }: FilledFrame): Filler | undefined {
  const agent = fillers.find(({ name }) => name.number === "0");
  const head = syntax.child(frame.predicate, "nsubj");
  if (agent || syntax.relation(head) !== "nsubj") return agent;
  return { ...nounPhrase(syntax, head), name: roleName("ARG0") };
}

/** Keeps a sentence's frames by their predicates while some are folded into others. */
class Folder {
  readonly byPredicate = new Map<number, FoldedFrame>();

  constructor(private readonly syntax: Syntax) {}

  /** "made a decision": either frame may be the one that points to the other. */
  foldLightVerb(verb: FilledFrame | undefined, noun: FilledFrame | undefined): boolean {
    if (!verb || !noun || verb === noun || kindOf(this.syntax, verb.frame) !== "verb") return false;
    this.byPredicate.set(
      noun.frame.predicate,
      supported(this.syntax, noun, verb, lightSubject(this.syntax, verb), ["0"]),
    );
    return true;
  }

  /** "is hot": the adjective names the event. In "is hot and a bargain" the copula does, as only it covers both. */
  foldCopula(copula: FilledFrame): void {
    const comment = copula.fillers.find(({ name }) => name.number === "2");
    const topic = copula.fillers.find(({ name }) => name.number === "1");
    if (!comment) return;
    const heads = conjunctsOf(this.syntax, comment)?.map(({ head }) => head) ?? [comment.head];
    const states = heads
      .flatMap((head) => this.byPredicate.get(head) ?? [])
      .filter((state) => {
        const kind = kindOf(this.syntax, state.frame);
        return kind === "adjective" || (kind === "noun" && state.fillers.some(({ head }) => head === topic?.head));
      });
    if (states.length < heads.length) {
      for (const { frame } of states) this.byPredicate.delete(frame.predicate);
      return;
    }
    for (const state of states)
      this.byPredicate.set(state.frame.predicate, supported(this.syntax, state, copula, topic, ["1", "0"]));
    this.byPredicate.delete(copula.frame.predicate);
  }
}

/**
 * One frame for each event. Auxiliaries go, and nouns and adjectives that have no roles but an adjective. Light verbs
 * and copulas are folded into the words that they support, and "respectively" gives a frame for each pair.
 */
export function foldFrames(syntax: Syntax, frames: readonly FilledFrame[]): FoldedFrame[] {
  const folder = new Folder(syntax);
  const { byPredicate } = folder;
  const kept = frames.filter(({ frame }) => kindOf(syntax, frame) !== "auxiliary");
  for (const filled of kept) byPredicate.set(filled.frame.predicate, filled);
  const lightVerbs: number[] = [];
  for (const { frame, fillers } of kept) {
    for (const { name, head } of fillers) {
      if (name.modifier !== "PRR" && name.modifier !== "LVB") continue;
      const [verb, noun] = name.modifier === "PRR" ? [frame.predicate, head] : [head, frame.predicate];
      if (folder.foldLightVerb(byPredicate.get(verb), byPredicate.get(noun))) lightVerbs.push(verb);
    }
  }
  for (const verb of lightVerbs) byPredicate.delete(verb);
  for (const filled of kept) if (!filled.standsFor && isCopula(syntax, filled.frame)) folder.foldCopula(filled);
  const folded: FoldedFrame[] = [];
  for (const filled of byPredicate.values()) {
    const hasRoles = filled.fillers.some(({ name }) => name.modifier !== "ADJ");
    if (hasRoles || filled.support || kindOf(syntax, filled.frame) === "verb") folded.push(...paired(syntax, filled));
  }
  return folded;
}
