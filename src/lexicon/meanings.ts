// This loads a megabyte of names: code that may not need them imports it on demand.
import type { Argument, Document, Frame } from "../document/document.js";
import { MODIFIER_MEANINGS, readRole } from "../document/roles.js";
import { rolesetNames } from "./meanings-table.js";

const FUNCTIONS = {
  PAG: "agent",
  PPT: "patient",
  GOL: "goal",
  PRD: "attribute",
  MNR: "manner",
  DIR: "direction",
  SRC: "source",
  LOC: "location",
  EXT: "extent",
  CAU: "cause",
  COM: "companion",
  PRP: "purpose",
  TMP: "time",
} as const;

/** A participant's part in its event, in terms that all rolesets share. */
export type RoleFunction = (typeof FUNCTIONS)[keyof typeof FUNCTIONS] | "other";

/** What PropBank's numbers mean where a frame file says no more. */
const BY_NUMBER: Readonly<Record<string, RoleFunction>> = { 0: "agent", 1: "patient", A: "cause" };

/**
 * What a roleset means, if the frame files have it.
 * @param roleset - Such as `leave.11`.
 * @example
 * rolesetMeaning("have.03"); // "own, possess"
 */
export function rolesetMeaning(roleset: string): string | undefined {
  return rolesetNames(roleset)?.description || undefined;
}

/**
 * A roleset's FrameNet frames and VerbNet classes, which it shares with words of like meaning.
 * @param roleset - Such as `auction.02`.
 * @example
 * rolesetClasses("sell.01"); // ["Commerce_sell", "give-13.1"]
 */
export function rolesetClasses(roleset: string): readonly string[] {
  return rolesetNames(roleset)?.classes ?? [];
}

/**
 * What a role means. A role that the frame files lack gets what its number usually means.
 * @param roleset - The frame's roleset.
 * @param role - In any corpus's spelling. An `R-` or `C-` role means what its base does.
 * @example
 * roleMeaning("sell.01", "ARG0"); // "seller"
 * roleMeaning("sell.01", "ARGM-TMP"); // "when"
 */
export function roleMeaning(roleset: string, role: string): string {
  const { base, number, modifier = "" } = readRole(role);
  if (number) return rolesetNames(roleset)?.roles[number] || (BY_NUMBER[number] ?? "other participant");
  return MODIFIER_MEANINGS.get(modifier) ?? (base === "V" ? "part of the predicate" : "circumstance");
}

/**
 * A numbered role's function, from its tag in the frame files. Where the tag is missing or particular to the verb,
 * role 0 is the agent and role 1 the patient.
 * @param roleset - The frame's roleset.
 * @param role - In any corpus's spelling.
 * @example
 * roleFunction("pay.01", "ARG2"); // "goal"
 */
export function roleFunction(roleset: string, role: string): RoleFunction {
  const { number = "" } = readRole(role);
  const tag = rolesetNames(roleset)?.functions[number] as keyof typeof FUNCTIONS;
  return FUNCTIONS[tag] ?? BY_NUMBER[number] ?? "other";
}

function describeFrame(frame: Frame): Frame {
  const { arguments: roles, ...rest } = frame;
  const description = frame.description ?? rolesetMeaning(frame.roleset);
  const describeRole = (argument: Argument): Argument =>
    argument.description ? argument : { ...argument, description: roleMeaning(frame.roleset, argument.role) };
  return { ...rest, ...(description && { description }), arguments: roles.map(describeRole) };
}

/**
 * A copy of a document with a `description` on each role and each known roleset. Those that it has already stay.
 * @param document - Labelled by a model, or read from a corpus.
 * @example
 * withMeanings(document).sentences[0].frames[0].arguments[0].description; // "seller"
 */
export function withMeanings<Described extends Document>(document: Described): Described {
  const sentences = document.sentences.map((sentence) => ({ ...sentence, frames: sentence.frames.map(describeFrame) }));
  return { ...document, sentences };
}
