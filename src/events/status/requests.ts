import { namePhrase } from "../../discourse/speakers/sayers.js";
import { firstConjunct, isImperative, isOpeningName, subjectOf } from "../../grammar/clauses.js";
import type { Syntax } from "../../grammar/syntax.js";
import { type FilledFrame, holds, inTextOrder, overlaps, roleName } from "../fillers.js";

/** The name that a request calls on, or -1: "Lena, please pay", "Pay, Lena", "Lena, can you pay?" */
function addresseeOf(syntax: Syntax, verb: number): number {
  const clause = firstConjunct(syntax, verb);
  const isCalled = (child: number): boolean => {
    const relation = syntax.relation(child);
    if (relation === "vocative") return syntax.lower(syntax.rightEdge(child) + 1) !== ":";
    return isOpeningName(syntax, child) && /^(?:discourse|nsubj|dep)/.test(relation);
  };
  const name = syntax.children(clause).find(isCalled);
  if (name === undefined) return -1;
  const isPleaded = syntax.children(clause).some((child) => syntax.lower(child) === "please");
  return isPleaded || isImperative(syntax, verb) || syntax.lower(subjectOf(syntax, clause)) === "you" ? name : -1;
}

/** A frame with the addressee of its request as its agent. A "you" stays: its entity names the addressee. */
export function withAddressee(syntax: Syntax, filled: FilledFrame): FilledFrame {
  const { frame, fillers } = filled;
  if (syntax.tag(frame.predicate) !== "VB" || fillers.some(({ name }) => name.number === "0")) return filled;
  const name = addresseeOf(syntax, frame.predicate);
  if (name < 0 || fillers.some((filler) => filler.name.number && holds(filler, name))) return filled;
  const doer = { ...namePhrase(syntax, name), name: roleName("ARG0") };
  return { ...filled, fillers: inTextOrder([doer, ...fillers.filter((filler) => !overlaps(filler, doer))]) };
}
