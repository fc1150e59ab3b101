// A clause's own words that also hold for its later conjuncts: sources, hedges and conditions.
import { namePhrase } from "../../discourse/speakers/sayers.js";
import { isTensed, laterConjuncts, leansOnPartner, subjectOf } from "../../grammar/clauses.js";
import { CONDITION_NOUNS, HEDGES } from "../../grammar/english.js";
import { isComplement } from "./adverbials.js";
import { underSignature } from "./complements.js";
import { conditionWord } from "./conditions.js";
import { isClause, markerOf, takingOf } from "./forms.js";
import { KINDS } from "./kinds.js";
import type { Scene } from "./scene.js";
import { signatureOf } from "./signatures.js";
import { cued, inMood, isDuty, reported, type Stance } from "./stance.js";

const MAY_QUALIFY: ReadonlySet<string> = new Set(["obl", "nmod", "advcl", "parataxis", "ccomp"]);

/** Whether a verb is one of saying or thinking. */
export function takesReport(scene: Scene, word: number): boolean {
  if (!scene.syntax.isVerb(word)) return false;
  const [outcome] = KINDS[signatureOf(takingOf(scene, word, "that")).kind];
  return outcome === "reported" || outcome === "disputed";
}

/** Whether a verb only says whose the clause above it is: "The plan, Ann said, will fail". */
export function isAside(scene: Scene, word: number): boolean {
  const { syntax } = scene;
  if (!syntax.isVerb(word) || !isTensed(syntax, word) || subjectOf(syntax, word) < 0) return false;
  const takesMore = (child: number): boolean => /^[cx]comp/.test(syntax.relation(child));
  if (syntax.children(word).some(takesMore) || !/^(?:as|so)?$/.test(markerOf(syntax, word))) return false;
  const head = syntax.head(word);
  if (syntax.relation(word) === "ccomp" && takesReport(scene, head)) return false;
  const hasObject = syntax.child(word, "obj") >= 0 && syntax.tokens[word].lemma !== "tell";
  const isSetOff = [syntax.leftEdge(word), syntax.leftEdge(word) - 1].some(
    (at) => syntax.classOf(at) === "punctuation",
  );
  const hedges = signatureOf(takingOf(scene, word, "that")).kind === "seem";
  return !hasObject && (isSetOff || word < head) && (hedges || takesReport(scene, word));
}

/** Under a condition. A duty or a leave keeps its status. */
const conditioned = (stance: Stance, cue: number): Stance =>
  isDuty(stance.mood) || stance.mood === "asked" ? cued(stance, cue) : inMood(stance, "conditional", cue);

/** Someone else's word for it. What is already less than a fact only gains the source. */
function attributed(stance: Stance, report: Stance, cue: number): Stance {
  if (stance.mood === "fact" || stance.mood === "reported")
    return { ...report, negated: report.negated !== stance.negated };
  return { ...cued(stance, cue), source: report.source };
}

/** The noun that names the source in "according to the union" and "in Ann's view", or -1. */
function sourceNoun({ syntax }: Scene, noun: number): number {
  const first = syntax.leftEdge(noun) + (syntax.classOf(syntax.leftEdge(noun)) === "punctuation" ? 1 : 0);
  if (syntax.lower(noun) === "according") return syntax.children(noun).find((child) => child > noun + 1) ?? -1;
  if (first < noun && syntax.lower(first) === "according") return noun;
  const isView =
    /^(?:view|opinion|words|estimation|account)$/.test(syntax.lower(noun)) && /^(?:in|by)$/.test(syntax.lower(first));
  return isView ? syntax.child(noun, "nmod") : -1;
}

function withDependent(scene: Scene, stance: Stance, child: number): Stance {
  const { syntax } = scene;
  const relation = syntax.relation(child);
  if (relation === "advmod" || relation === "discourse") {
    const mood = HEDGES.get(syntax.lower(child));
    if (mood === "reported") return attributed(stance, reported(stance, child, undefined, 0.65), child);
    if (!mood) return stance;
    return stance.mood === "fact" || stance.mood === "reported" ? inMood(stance, mood, child) : cued(stance, child);
  }
  if (!MAY_QUALIFY.has(relation)) return stance;
  const noun = sourceNoun(scene, child);
  if (noun >= 0) return attributed(stance, reported(stance, child, scene.source(namePhrase(syntax, noun))), child);
  if (relation !== "advcl" && !isClause(syntax, child))
    return CONDITION_NOUNS.has(syntax.lower(child)) &&
      syntax.child(child, "nmod") >= 0 &&
      markerOf(syntax, child) === "in"
      ? conditioned(stance, child)
      : stance;
  if (relation === "advcl" && isCondition(scene, child)) return conditioned(stance, child);
  if (!isAside(scene, child)) return stance;
  const report = underSignature(scene, child, signatureOf(takingOf(scene, child, "that")), true);
  return attributed(stance, { ...report, cues: [...stance.cues, ...report.cues] }, child);
}

/** Whether an adverbial clause limits the one above it. "Even if" does not, and "asked if" has a question. */
function isCondition(scene: Scene, clause: number): boolean {
  const { syntax } = scene;
  const word = conditionWord(syntax, clause);
  return word >= 0 && syntax.lower(word - 1) !== "even" && !isComplement(scene, syntax.head(clause), clause);
}

/** A source that ends the sentence after a comma holds for all of it, wherever the parser has hung it. */
function closingSource(scene: Scene, root: number): number {
  const { syntax } = scene;
  for (let word = syntax.tokens.length - 2; word > root; word--) {
    if (syntax.tokens[word].text !== "according" || syntax.tokens[word - 1].text !== ",") continue;
    const phrase = syntax.relation(word) === "case" ? syntax.head(word) : word;
    return syntax.head(phrase) === root ? -1 : phrase;
  }
  return -1;
}

/** A clause's context with the sources, hedges and conditions among its dependents. */
export function scoped(scene: Scene, clause: number): Stance {
  const { syntax } = scene;
  let stance = scene.context(clause);
  for (const child of syntax.children(clause)) stance = withDependent(scene, stance, child);
  // "will pack and ship the goods if Bo pays"
  const last = laterConjuncts(syntax, clause).at(-1);
  if (last !== undefined && leansOnPartner(syntax, last)) {
    const condition = syntax
      .children(last)
      .find((child) => syntax.relation(child) === "advcl" && isCondition(scene, child));
    if (condition !== undefined && condition > last) stance = conditioned(stance, condition);
  }
  const source = syntax.head(clause) < 0 ? closingSource(scene, clause) : -1;
  return source < 0 ? stance : withDependent(scene, stance, source);
}
