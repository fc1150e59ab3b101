import type { Word } from "../document/document.js";
import { Labels } from "./labels.js";

/** How a word becomes its lemma: `L` to lower its case or `K` to keep it, the ending to drop, a tab, the ending to add. */
export function lemmaRule({ text, lemma }: Word): string | undefined {
  if (lemma === undefined) return undefined;
  const lowers = lemma === lemma.toLowerCase();
  const form = lowers ? text.toLowerCase() : text;
  let shared = 0;
  while (shared < form.length && form[shared] === lemma[shared]) shared++;
  return `${lowers ? "L" : "K"}${form.slice(shared)}\t${lemma.slice(shared)}`;
}

/** The lemma, or nothing when the word lacks the rule's ending. */
export function applyRule(rule: string, text: string): string | undefined {
  const form = rule[0] === "L" ? text.toLowerCase() : text;
  const tab = rule.indexOf("\t");
  if (!form.endsWith(rule.slice(1, tab))) return undefined;
  return form.slice(0, form.length - tab + 1) + rule.slice(tab + 1) || undefined;
}

/** A word's two tags as one label. */
export function tagOf({ pos, xpos }: Word): string | undefined {
  return pos === undefined && xpos === undefined ? undefined : `${pos ?? ""}\t${xpos ?? ""}`;
}

export const lemmaEntry = (text: string, tag: string | undefined): string => `${text.toLowerCase()}\t${tag ?? ""}`;

/** For each word and tag whose lemma mostly has another ending, the most frequent rule. */
export function learnLemmas(words: readonly Word[]): [string, string][] {
  const rules = new Map<string, (string | undefined)[]>();
  for (const word of words) {
    const entry = lemmaEntry(word.text, tagOf(word));
    if (!rules.get(entry)?.push(lemmaRule(word))) rules.set(entry, [lemmaRule(word)]);
  }
  return [...rules].flatMap(([entry, seen]): [string, string][] => {
    const [rule] = Labels.count(seen).known;
    return rule && rule.length > "L\t".length ? [[entry, rule]] : [];
  });
}

/** Added to a rule's logit when it gives a known lemma. */
const KNOWN_BONUS = 3;

/** The lemma by the best rule that applies. */
export function chooseLemma(
  text: string,
  logits: Float32Array,
  rules: Labels,
  isKnown: (lemma: string) => boolean,
): string {
  let [best, top] = [text, Number.NEGATIVE_INFINITY];
  for (let id = 1; id < logits.length; id++) {
    if (logits[id] + KNOWN_BONUS <= top) continue;
    const lemma = applyRule(rules.name(id) as string, text);
    if (lemma === undefined) continue;
    const score = logits[id] + (isKnown(lemma.toLowerCase()) ? KNOWN_BONUS : 0);
    if (score > top) [best, top] = [lemma, score];
  }
  return best;
}
