// What a word inherits from above, by its place in the tree.

import type { Quotation } from "../../discourse/speakers/quotations.js";
import { universalRelation } from "../../document/relations.js";
import { conjunctionOf, firstConjunct, isTensed, partnerOf, subjectOf, tensedVerb } from "../../grammar/clauses.js";
import { holds } from "../fillers.js";
import { adverbialOf } from "./adverbials.js";
import { complementOf } from "./complements.js";
import { conditionWord } from "./conditions.js";
import { formOf, isClause, markerOf } from "./forms.js";
import { attributeOf, clauseOfNoun, nominalOf } from "./nominals.js";
import { asks, endsInQuestionMark } from "./questions.js";
import { groundOf, type Scene } from "./scene.js";
import { isAside, takesReport } from "./scopes.js";
import { inMood, isFact, OUTSIDE, type Stance, turned } from "./stance.js";

/** The parser often hangs the second half of a report on the verb of saying. This finds the first half, or gives -1. */
function reportBefore(scene: Scene, verb: number, clause: number): number {
  const { syntax } = scene;
  const first = syntax
    .children(verb)
    .findLast((child) => child > verb && child < clause && syntax.relation(child) === "ccomp");
  if (first === undefined) return -1;
  if (markerOf(syntax, clause) === "that") return first;
  if (takesReport(scene, clause)) return -1;
  if (subjectOf(syntax, clause) >= 0) return syntax.lower(conjunctionOf(syntax, clause)) === "but" ? -1 : first;
  const doer = scene.frameAt(clause)?.fillers.find(({ name }) => name.number);
  return doer && doer.first > verb && doer.last < first ? first : -1;
}

function conjunctOf(scene: Scene, partner: number, word: number): Stance {
  const { syntax } = scene;
  // A noun stands as the first of its conjuncts does.
  const first = firstConjunct(syntax, partner);
  const isNoun = !isClause(syntax, word) && !isClause(syntax, first) && !/comp$|^conj/.test(syntax.relation(first));
  if (isNoun && syntax.head(first) >= 0) return contextUnder(scene, syntax.head(first), word, syntax.relation(first));
  if (asks(syntax, word)) return inMood(scene.context(partner), "asked", OUTSIDE);
  // In "wants to call and talk", the parser may hang "talk" on "wants".
  const isPlain = syntax.tag(word) === "VB" && subjectOf(syntax, word) < 0 && tensedVerb(syntax, word) === word;
  const infinitive = isPlain && syntax.tag(partner) !== "VB" ? syntax.child(partner, "xcomp") : -1;
  if (infinitive >= 0 && infinitive < word) return scene.context(infinitive);
  const report = reportBefore(scene, partner, word);
  if (report >= 0) return scene.context(report);
  // A denial does not reach past the comma in "denies that he took it, and he kept the keys".
  const { negated, report: within } = scene.context(partner);
  const isApart =
    subjectOf(syntax, word) >= 0 && syntax.lower(conjunctionOf(syntax, word) - 1) === "," && !markerOf(syntax, word);
  if (negated && within && isApart) return within;
  const isOwnSentence = subjectOf(syntax, word) >= 0 && syntax.lower(conjunctionOf(syntax, word)) === "but";
  return isOwnSentence ? scene.context(partner) : scene.scope(partner);
}

/** A clause that is only set beside another. After a verb of saying it is what is said. */
function besideOf(scene: Scene, head: number, word: number): Stance {
  const { syntax } = scene;
  if (isAside(scene, word)) return scene.voice(word);
  if (asks(syntax, word) && !takesReport(scene, head)) return inMood(scene.voice(word), "asked", OUTSIDE);
  const isSaid = scene.frameAt(head)?.fillers.some((filler) => filler.name.number && holds(filler, word));
  const follows = word > head && syntax.child(head, "ccomp") < 0 && syntax.child(head, "obj") < 0;
  if ((isSaid || follows) && takesReport(scene, head)) return complementOf(scene, head, word, "that");
  const report = reportBefore(scene, head, word);
  return scene.context(report >= 0 ? report : head);
}

function contextUnder(scene: Scene, head: number, word: number, relation: string): Stance {
  const { syntax } = scene;
  switch (universalRelation({ relation })) {
    case "conj":
      return partnerOf(syntax, word) < 0 ? scene.context(head) : conjunctOf(scene, head, word);
    case "ccomp":
    case "csubj":
      if (conditionWord(syntax, word) >= 0 && formOf(syntax, word) !== "whether") break;
      if (isAside(scene, word)) return scene.voice(word);
      return complementOf(scene, head, word);
    case "xcomp":
      return complementOf(scene, head, word);
    case "advcl":
      return isAside(scene, word) ? scene.voice(word) : adverbialOf(scene, head, word);
    case "acl":
      return syntax.isVerb(head) && !syntax.relation(word).endsWith("relcl")
        ? adverbialOf(scene, head, word)
        : clauseOfNoun(scene, head, word);
    case "amod":
    case "compound":
      return attributeOf(scene, head, word);
    case "parataxis":
    case "list":
    case "discourse":
      return besideOf(scene, head, word);
    default:
      if (!isClause(syntax, word)) return nominalOf(scene, head, word);
      if (relation === "appos" && isTensed(syntax, word)) return groundOf(scene, word, scene.stance(head));
      if (relation === "case" || relation === "mark") return turned(scene.stance(head), "unclear", OUTSIDE);
      return syntax.isVerb(head) && markerOf(syntax, word)
        ? adverbialOf(scene, head, word)
        : complementOf(scene, head, word);
  }
  return turned(scene.stance(head), "conditional", OUTSIDE);
}

/** A heading or a piece of a sentence: "Sale of the loom", "Error reading the file", "When you pay", "To pay the rent". */
function isFragment(scene: Scene, root: number): boolean {
  const { syntax } = scene;
  if (!isClause(syntax, root)) return syntax.classOf(root) === "noun" && scene.frameAt(root) !== undefined;
  if (syntax.tag(tensedVerb(syntax, root)) === "VBG") return true;
  return /\b(?:to|whether)$|^(?:when|before|until)$/.test(markerOf(syntax, root)) && !endsInQuestionMark(syntax);
}

/** What the top of a sentence inherits, where no list's lead-in governs it. */
export function rootContext(scene: Scene, root: number): Stance {
  const voice = scene.voice(root);
  if (asks(scene.syntax, root)) return inMood(voice, "asked", OUTSIDE);
  if (conditionWord(scene.syntax, root) >= 0) return inMood(voice, "conditional", OUTSIDE);
  return isFragment(scene, root) ? inMood(voice, "unclear", OUTSIDE) : voice;
}

/** The context of a word that stands in a quotation while its head does not. A whole clause starts from its speaker. */
function quoted(scene: Scene, word: number, context: Stance, { end }: Quotation): Stance {
  const { syntax } = scene;
  const voice = scene.voice(word);
  const isSpoken = /^(?:ccomp|parataxis)/.test(syntax.relation(word)) && context.mood !== "unclear";
  if (!isSpoken && !isFact(context)) return { ...context, source: context.source ?? voice.source };
  if (syntax.text.slice(end - 3, end).includes("?")) return inMood(voice, "asked", OUTSIDE);
  return context.negated ? context : voice;
}

/** The verb right before a clause's "that", where the parser has hung the clause elsewhere; else -1. */
function overlookedTaker(scene: Scene, clause: number): number {
  const { syntax } = scene;
  const mark = syntax.child(clause, "mark");
  const verb = mark - 1;
  const isOverlooked = syntax.lower(mark) === "that" && syntax.classOf(verb) === "verb" && verb !== syntax.head(clause);
  return isOverlooked && syntax.head(verb) !== clause && takesReport(scene, verb) ? verb : -1;
}

/** What a word that has a head inherits. */
export function innerContext(scene: Scene, word: number): Stance {
  const { syntax, setting } = scene;
  const [head, relation] = [syntax.head(word), syntax.relation(word)];
  const taker = overlookedTaker(scene, word);
  const context = taker < 0 ? contextUnder(scene, head, word, relation) : complementOf(scene, taker, word);
  const quotation = setting.quotationAt(syntax.tokens[word].start);
  if (quotation === setting.quotationAt(syntax.tokens[head].start)) return context;
  if (quotation) return quoted(scene, word, context, quotation);
  return relation === "parataxis" || relation === "conj" ? scene.voice(word) : context;
}
