/** How two labellings of a sentence differ, label by label. */
import type { Analysis } from "../../document/analysis.js";
import type { Word } from "../../document/document.js";
import { roleLabels } from "../../neural/heads/roles.js";

export interface Change {
  /** The same for the same label of the same sentence. */
  readonly key: string;
  readonly subject: string;
  readonly from: string;
  readonly to: string;
  readonly words: readonly Word[];
}

interface Label {
  readonly subject: string;
  readonly value: string;
  /** Compared only where both sides give it. */
  readonly optional?: boolean;
}

const ABSENT = "none";
/** A smaller move of `happened` is no change, unless it crosses one half. */
const LEAST_MOVE = 0.25;
const SHOWN_CHARACTERS = 70;

const textOf = (words: readonly Word[]): string => words.map(({ text }) => text).join(" ");

function labelsOf({ words, frames }: Analysis): Map<string, Label> {
  const labels = new Map<string, Label>();
  for (const frame of frames) {
    const { predicate, roleset, phrases = [] } = frame;
    const name = `"${words[predicate].text}"`;
    labels.set(`${predicate}`, { subject: name, value: roleset });
    for (const [head, value] of roleLabels(frame)) {
      const subject = `"${words[head].text}" of ${name}`;
      labels.set(`${predicate} ${head}`, { subject, value });
      const phrase = phrases.find(([first, last]) => first <= head && head <= last);
      const text = phrase && `"${textOf(words.slice(phrase[0], phrase[1] + 1))}"`;
      if (text)
        labels.set(`${predicate} ${head} phrase`, { subject: `the phrase of ${subject}`, value: text, optional: true });
    }
  }
  return labels;
}

function happenedChanges(before: Analysis, after: Analysis): Omit<Change, "words">[] {
  return after.frames.flatMap(({ predicate, happened: to }) => {
    const from = before.frames.find((frame) => frame.predicate === predicate)?.happened;
    if (from === undefined || to === undefined) return [];
    const move = Math.abs(to - from);
    if (move < (from >= 0.5 === to >= 0.5 ? LEAST_MOVE : LEAST_MOVE / 2)) return [];
    const subject = `whether "${after.words[predicate].text}" happened`;
    return { key: `${predicate} happened`, subject, from: from.toFixed(2), to: to.toFixed(2) };
  });
}

export function changesIn(before: Analysis, after: Analysis): Change[] {
  const [old, now] = [before, after].map(labelsOf);
  const changes = [...new Map([...old, ...now])].flatMap(([key, { subject, optional }]) => {
    const [from, to] = [old, now].map((labels) => labels.get(key)?.value ?? ABSENT);
    return from === to || (optional && [from, to].includes(ABSENT)) ? [] : { key, subject, from, to };
  });
  return [...changes, ...happenedChanges(before, after)].map((change) => ({ ...change, words: after.words }));
}

/** Rolesets, roles, phrases and values of `happened`. */
export function countLabels(sentence: Analysis): number {
  return labelsOf(sentence).size + sentence.frames.filter(({ happened }) => happened !== undefined).length;
}

export function describeChange({ subject, from, to, words }: Change): string {
  const characters = [...textOf(words)];
  const shown = characters.slice(0, SHOWN_CHARACTERS).join("") + (characters.length > SHOWN_CHARACTERS ? "…" : "");
  return `${subject}: ${from} → ${to}, in: ${shown}`;
}
