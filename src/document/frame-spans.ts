import type { Frame, Sentence } from "./document.js";
import { tokenRange } from "./heads.js";

/** A role over a run of tokens. */
export interface RoleSpan {
  readonly role: string;
  readonly first: number;
  readonly last: number;
}

/**
 * A frame as runs of tokens that do not overlap, in order, for formats that give each word one tag. The predicate is
 * `V` unless it bears a role itself. An argument is its head alone when it has no phrase, or when its phrase would
 * cover the predicate, another head or an earlier phrase. Roles that share a head are joined by `|`.
 */
export function frameSpans(sentence: Sentence, frame: Frame): RoleSpan[] {
  const byHead = new Map<number, RoleSpan>();
  const anchors = [frame.predicate, ...frame.arguments.map(({ head }) => head)];
  for (const argument of frame.arguments) {
    const { role, head } = argument;
    const shared = byHead.get(head);
    const [first, last] = tokenRange(sentence, argument) ?? [head, head];
    const clashes =
      head < first ||
      head > last ||
      anchors.some((anchor) => anchor !== head && first <= anchor && anchor <= last) ||
      [...byHead.values()].some((span) => span.first <= last && first <= span.last);
    if (shared) byHead.set(head, { ...shared, role: `${shared.role}|${role}` });
    else byHead.set(head, clashes ? { role, first: head, last: head } : { role, first, last });
  }
  const { predicate } = frame;
  if (!byHead.has(predicate)) byHead.set(predicate, { role: "V", first: predicate, last: predicate });
  return [...byHead.values()].sort((a, b) => a.first - b.first);
}
