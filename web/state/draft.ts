import { type Argument, type Frame, type Sentence, type Token, tokenRange } from "../../src/document/index.js";
import { rolesetsOf } from "../../src/lexicon/index.js";

/** A role as the editor holds it: its phrase by first and last word. */
export interface RoleDraft {
  readonly role: string;
  readonly first: number;
  readonly last: number;
  readonly head: number;
  readonly original?: Argument;
}

export interface FrameDraft {
  readonly predicate: number;
  readonly roleset: string;
  readonly roles: readonly RoleDraft[];
  readonly original?: Frame;
}

function roleDraft(sentence: Sentence, original: Argument): RoleDraft {
  const { role, head } = original;
  const [first, last] = tokenRange(sentence, original) ?? [head, head];
  return { role, head, first, last, original };
}

export function draftOf(sentence: Sentence, original: Frame): FrameDraft {
  const { predicate, roleset } = original;
  return { predicate, roleset, roles: original.arguments.map((argument) => roleDraft(sentence, argument)), original };
}

/** The rolesets that a word can have, its own lemma's first. */
export function rolesetsFor({ lemma, text }: Token): string[] {
  const name = (lemma ?? text).toLowerCase();
  const isOwn = (roleset: string): number => Number(roleset.startsWith(`${name}.`));
  const known = [...new Set([...rolesetsOf(name), ...rolesetsOf(text.toLowerCase())])];
  return known.length ? known.sort((a, b) => isOwn(b) - isOwn(a)) : [`${name.replace(/\s+/g, "_")}.01`];
}

/** A frame without roles on the likeliest word that has none; nothing when every word has one. */
export function newDraft({ tokens, frames }: Sentence): FrameDraft | undefined {
  const free = [...tokens.keys()].filter((word) => frames.every(({ predicate }) => predicate !== word));
  const predicate = free.find((word) => tokens[word].pos?.startsWith("V")) ?? free.at(0);
  return predicate === undefined ? undefined : { predicate, roleset: rolesetsFor(tokens[predicate])[0], roles: [] };
}

/** A role over other words. Its head becomes the one of them that is highest in the tree. */
export function withPhrase(tokens: readonly Token[], role: RoleDraft, from: number, to: number): RoleDraft {
  const [first, last] = [Math.min(from, to), Math.max(from, to)];
  const depth = (word: number): number => {
    let steps = 0;
    for (let at = tokens[word].head; at != null && steps < tokens.length; at = tokens[at].head) steps++;
    return tokens[word].pos === "PUNCT" ? steps + tokens.length : steps;
  };
  let head = first;
  for (let word = first; word <= last; word++) if (depth(word) <= depth(head)) head = word;
  return { ...role, first, last, head };
}

function toArgument(sentence: Sentence, text: string, draft: RoleDraft, sameSense: boolean): Argument {
  const { role, first, last, head, original } = draft;
  const before = original && roleDraft(sentence, original);
  if (original && before?.first === first && before.last === last && before.head === head) {
    const { description, ...undescribed } = original;
    if (role === original.role) return sameSense ? original : undescribed;
    const { confidence, ...kept } = undescribed;
    return { ...kept, role, corrected: true };
  }
  const [{ start }, { end }] = [sentence.tokens[first], sentence.tokens[last]];
  return { role, head, text: text.slice(start, end), start, end, corrected: true };
}

/** The frame that a draft stands for. What was changed is marked, and loses the model's confidence. */
export function toFrame(sentence: Sentence, text: string, { predicate, roleset, roles, original }: FrameDraft): Frame {
  const sameWord = original?.predicate === predicate;
  const sameSense = sameWord && original.roleset === roleset;
  const built = roles.map((role) => toArgument(sentence, text, role, sameSense));
  if (sameSense) {
    const lostRole = roles.filter((role) => role.original).length < original.arguments.length;
    return { ...original, ...(lostRole && { corrected: true }), arguments: built };
  }
  const kept = sameWord && original.kind !== "auxiliary" ? { kind: original.kind, happened: original.happened } : {};
  return { predicate, roleset, ...kept, corrected: true, arguments: built };
}

/** Why a draft cannot be saved. What a corpus or the model gave may overlap, so only phrases that were moved are checked. */
export function faultOf(sentence: Sentence, { predicate, roles, original }: FrameDraft): string | undefined {
  const isMoved = ({ original, first, last }: RoleDraft): boolean => {
    const before = original && roleDraft(sentence, original);
    return before?.first !== first || before.last !== last;
  };
  for (const role of roles) {
    const { first, last } = role;
    if (first <= predicate && predicate <= last && (isMoved(role) || predicate !== original?.predicate))
      return `${role.role} holds the predicate, “${sentence.tokens[predicate].text}”. Shorten its phrase, or remove it.`;
    const other = isMoved(role) && roles.find((own) => own !== role && own.first <= last && first <= own.last);
    if (other) {
      const shared = sentence.tokens[Math.max(first, other.first)].text;
      return `${role.role} and ${other.role} both hold “${shared}”. Shorten one of the two, or remove it.`;
    }
  }
  return undefined;
}
