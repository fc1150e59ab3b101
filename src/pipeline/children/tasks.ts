// What a parent and its labelling children say to each other. The bulk is JSON, which is quicker to send than objects.
import type { Warning } from "../../document/document.js";
import type { PlainError } from "../../io/pool-child.js";
import type { Labelled, Refusal } from "../run/backend.js";
import { type Prepared, wordsIn } from "../run/prepare.js";
import type { Request } from "../run/request.js";

/** A request, or a part of a long one. */
export interface Work {
  readonly kind: "request" | "part";
  readonly json: string;
  /** About how many characters of text it has. */
  readonly weight: number;
}

export interface Task extends Work {
  /** As JSON, and so the same string for tasks that can go through the model together. */
  readonly options: string;
}

export interface Sent extends Omit<Labelled, "sentences"> {
  readonly json: string;
}

/** A long request comes back split into parts, for all children to share. */
export interface Parts {
  readonly parts: readonly (Work & { readonly words: number })[];
  readonly warnings: readonly Warning[];
}

export type Reply = Sent | Refusal | Parts | { readonly thrown: PlainError };

/** Small, so that the children finish together. A batch gathers many while much is left. */
export const PART_CHARACTERS = 4000;
/** What a task weighs beyond its text. */
const TASK_CHARACTERS = 16;

export function requestWork(request: Request): Work {
  return { kind: "request", json: JSON.stringify(request), weight: request.text.length + TASK_CHARACTERS };
}

export function sent({ sentences, heads, warnings }: Labelled): Sent {
  return { json: JSON.stringify(sentences), heads, warnings };
}

export function received({ json, heads, warnings }: Sent): Labelled {
  return { sentences: JSON.parse(json), heads, warnings };
}

/** Runs of sentences, each with its own stretch of the text. */
export function partsOf({ text, sentences, warnings }: Prepared): Parts {
  const parts: Parts["parts"][number][] = [];
  let [first, start, end] = [0, text.length, 0];
  for (const [index, { tokens }] of sentences.entries()) {
    start = Math.min(start, tokens[0]?.start ?? start);
    end = Math.max(end, tokens.at(-1)?.end ?? end);
    if (end - start < PART_CHARACTERS && index < sentences.length - 1) continue;
    const part = { start, text: text.slice(start, end), sentences: sentences.slice(first, index + 1) };
    const weight = part.text.length + TASK_CHARACTERS;
    parts.push({ kind: "part", json: JSON.stringify(part), weight, words: wordsIn(part.sentences) });
    [first, start, end] = [index + 1, text.length, 0];
  }
  return { parts, warnings };
}

/** Spaces stand in for the text before the part, so that its offsets stay those of the whole. */
export function readPart(json: string): Prepared {
  const { start, text, sentences } = JSON.parse(json);
  return { text: " ".repeat(start) + text, sentences, warnings: [] };
}
