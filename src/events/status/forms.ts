// What a word takes, by the tree.
import { isTensed, subjectOf, tensedVerb } from "../../grammar/clauses.js";
import { REPLACING_WORDS } from "../../grammar/english.js";
import type { Syntax } from "../../grammar/syntax.js";
import { lemmaOf, type Scene, verbOf } from "./scene.js";
import type { Form, Taking } from "./signatures.js";

/** The words that introduce a clause or a noun, in lower case: "in order to", "as if", "because of". */
export function markerOf(syntax: Syntax, word: number): string {
  let marker = "";
  for (const child of syntax.children(word)) {
    if (child > word) break;
    const relation = syntax.relation(child);
    const isLinking = relation === "advmod" && (syntax.tag(child) === "WRB" || syntax.matchAt(child, REPLACING_WORDS));
    if (relation !== "mark" && relation !== "case" && !isLinking) continue;
    marker += marker ? ` ${syntax.lower(child)}` : syntax.lower(child);
    for (const part of syntax.children(child))
      if (syntax.relation(part) === "fixed") marker += ` ${syntax.lower(part)}`;
  }
  return marker;
}

export const isClause = (syntax: Syntax, word: number): boolean =>
  syntax.isVerb(word) || syntax.child(word, "cop") >= 0;

export const isPassive = (syntax: Syntax, word: number): boolean => syntax.child(word, "aux:pass") >= 0;

/** The question word that a clause opens with, after any preposition, or -1. */
export function questionWordOf(syntax: Syntax, clause: number): number {
  let first = syntax.leftEdge(clause);
  while (first < clause && /^(?:punctuation|preposition)$/.test(syntax.classOf(first))) first++;
  const opensInnerClause = syntax.relation(syntax.head(first)) === "advcl" && syntax.head(first) !== clause;
  return syntax.tag(first).startsWith("W") && syntax.lower(first) !== "that" && !opensInnerClause ? first : -1;
}

const INDIRECT_QUESTION = /^whether|\bwhether$|(?<!as )\bif$/;

export function formOf(syntax: Syntax, word: number, marker: string = markerOf(syntax, word)): Form {
  // "few if any" asks nothing.
  if (INDIRECT_QUESTION.test(marker) && syntax.lower(syntax.child(word, "mark") + 1) !== "any") return "whether";
  if (!isClause(syntax, word)) return syntax.relation(word).endsWith("comp") ? (marker ? "to" : "bare") : "noun";
  if (questionWordOf(syntax, word) >= 0) return "wh";
  const tag = syntax.tag(tensedVerb(syntax, word));
  if (/\bto$/.test(marker)) return tag === "VBG" ? "ing" : "to";
  if (isTensed(syntax, word) || marker.endsWith("that")) return "that";
  if (tag === "VBG") return "ing";
  return subjectOf(syntax, word) >= 0 ? "that" : "bare";
}

/** Words that mean something else in one construction get a name for it. */
function specialName(syntax: Syntax, word: number, lemma: string): string | undefined {
  const [own, next] = [syntax.lower(word), syntax.lower(word + 1)];
  if (lemma === "have" && (next === "yet" || syntax.lower(word - 1) === "yet")) return "yet";
  if ((own === "going" && next === "to") || own === "gon") return "go.04";
  if (own === "got" && (next === "ta" || (next === "to" && syntax.child(word, "aux") >= 0))) return "get.06";
  if (lemma === "sure" && lemmaOf(syntax, syntax.head(word)) === "make") return "sure.make";
  if (lemma === "certain" && syntax.child(word, "expl") >= 0) return "certain.it";
  if (lemma === "wonder" && !syntax.isVerb(word)) return "wonder.noun";
  const isOrder = syntax.tag(word) === "VB" && subjectOf(syntax, word) < 0 && syntax.child(word, "mark") < 0;
  return isOrder && syntax.head(word) < 0 ? `${lemma}.order` : undefined;
}

/** The verbs that an adjective such as "surprising" or "mystified" may come from. */
function stemsOf(adjective: string): string[] {
  if (!adjective.endsWith("ed") && !adjective.endsWith("ing")) return [];
  const stem = adjective.replace(/ied$/, "yed").replace(/(?:ed|ing)$/, "");
  return [stem, `${stem}e`, stem.replace(/(.)\1$/, "$1")];
}

function namesOf(scene: Scene, word: number): string[] {
  const { syntax } = scene;
  const frame = scene.frameAt(word)?.frame;
  const lemma = lemmaOf(syntax, word);
  const special = specialName(syntax, word, lemma);
  const names = special ? [special] : [];
  const verb = frame && verbOf(frame);
  if (frame) names.push(frame.roleset);
  if (verb?.includes("_")) names.push(verb);
  if (syntax.relation(word) === "amod") names.push(syntax.lower(word));
  const particle = syntax.child(word, "compound:prt");
  names.push(particle < 0 ? lemma : `${lemma}_${syntax.lower(particle)}`);
  if (verb && verb !== lemma) names.push(verb);
  if (syntax.classOf(word) === "adjective") names.push(...stemsOf(lemma));
  return names;
}

/** How a word takes something of a given form. */
export function takingOf(scene: Scene, word: number, form: Form, preposition = ""): Taking {
  const { syntax } = scene;
  const isParticiple = syntax.tag(word) === "VBN" && syntax.child(word, "aux") < 0 && syntax.head(word) >= 0;
  const hasObject = syntax.child(word, "obj") >= 0 || syntax.child(word, "iobj") >= 0;
  const ofVerb = isPassive(syntax, word) || isParticiple ? "passive-" : hasObject ? "object-" : "";
  const voice = syntax.classOf(word) === "adjective" ? "adjective-" : ofVerb;
  const roleset = scene.frameAt(word)?.frame.roleset ?? `${lemmaOf(syntax, word)}.01`;
  return { names: namesOf(scene, word), roleset, form, voice, preposition };
}
