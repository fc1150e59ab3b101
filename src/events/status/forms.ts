// What a word takes, by the tree.
import { isTensed, subjectOf, tensedVerb } from "../../grammar/clauses.js";
import type { Syntax } from "../../grammar/syntax.js";
import { lemmaOf, type Scene, verbOf } from "./scene.js";
import type { Form, Taking } from "./signatures.js";

/** The words that introduce a clause or a noun, in lower case: "in order to", "as if", "because of". */
export function markerOf(syntax: Syntax, word: number): string {
  let marker = "";
  for (const child of syntax.children(word)) {
    if (child > word) break;
    const relation = syntax.relation(child);
    const isWhAdverb = relation === "advmod" && syntax.tag(child) === "WRB";
    if (relation !== "mark" && relation !== "case" && !isWhAdverb) continue;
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

export function formOf(syntax: Syntax, word: number, marker: string = markerOf(syntax, word)): Form {
  if (
    /\b(?:whether|if)$|^whether/.test(marker) &&
    marker !== "as if" &&
    syntax.lower(syntax.child(word, "mark") + 1) !== "any"
  )
    return "whether";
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
  if (syntax.lower(word - 1) === "yet" || syntax.lower(word + 1) === "yet") return lemma === "have" ? "yet" : undefined;
  if (/^(?:going|gon)$/.test(syntax.lower(word)) && /^(?:to|na)$/.test(syntax.lower(word + 1))) return "go.04";
  if (
    syntax.lower(word) === "got" &&
    (syntax.child(word, "aux") >= 0 || syntax.lower(word + 1) === "ta") &&
    syntax.tag(word + 1) === "TO"
  )
    return "get.06";
  if (lemma === "sure" && lemmaOf(syntax, syntax.head(word)) === "make") return "sure.make";
  if (lemma === "certain" && syntax.lower(syntax.child(word, "expl")) === "it") return "certain.it";
  if (lemma === "wonder" && !syntax.isVerb(word)) return "wonder.noun";
  const isOrder = syntax.tag(word) === "VB" && subjectOf(syntax, word) < 0 && syntax.child(word, "mark") < 0;
  return isOrder && syntax.head(word) < 0 ? `${lemma}.order` : undefined;
}

/** The verbs that an adjective such as "surprising" or "mystified" may come from. */
function stemsOf(adjective: string): string[] {
  const stem = adjective.replace(/ied$/, "yed").replace(/(?:ed|ing)$/, "");
  return stem === adjective ? [] : [stem, `${stem}e`, stem.replace(/(.)\1$/, "$1")];
}

function namesOf(scene: Scene, word: number): string[] {
  const { syntax } = scene;
  const frame = scene.frameAt(word)?.frame;
  const lemma = lemmaOf(syntax, word);
  const particle = syntax.child(word, "compound:prt");
  const verb = frame && verbOf(frame);
  const names = [
    specialName(syntax, word, lemma),
    frame?.roleset,
    particle < 0 ? verb?.includes("_") && verb : `${lemma}_${syntax.lower(particle)}`,
    syntax.tag(word) === "VBN" && syntax.relation(word) === "amod" && syntax.lower(word),
    particle < 0 && lemma,
    verb,
    ...(syntax.classOf(word) === "adjective" ? stemsOf(lemma) : []),
  ];
  return names.filter((name) => typeof name === "string" && name !== "") as string[];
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
