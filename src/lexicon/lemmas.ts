import type { Word } from "../document/document.js";
import { Labels } from "./labels.js";
import { type WordClass, wordClass } from "./word-class.js";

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

/** For each word class, a dictionary's irregular forms with their lemmas. */
export type IrregularForms = Readonly<Partial<Record<WordClass, [form: string, lemma: string][]>>>;

/** Penn Treebank tags of words that are their own lemmas, and of names. */
const UNINFLECTED = ["VB", "VBP", "NN", "JJ", "NNP", "NNPS"];
export const isUninflected = ({ xpos = "" }: Pick<Word, "xpos">): boolean => UNINFLECTED.includes(xpos);

/** Added to a rule's logit when it gives a known lemma. A verb is nearly always known; a noun is often not. */
const KNOWN_BONUS = { v: 12, n: 3, j: 3 };
/** Taken off for a verb that the dictionary inflects otherwise: `star` gives `starred`, so `stared` is not its form. */
const IRREGULAR_COST = 8;
/** An ending doubles these letters, so an unknown verb with two has one too many: `vlogging` is `vlog`. It costs the same. */
const DOUBLED = /([bdgkmnpv])\1e?$/;

/** Chooses among a model's edit rules with the help of the words that are known. */
export class Lemmatizer {
  private readonly learnt: ReadonlyMap<string, string>;
  private readonly irregular: ReadonlyMap<string, ReadonlyMap<string, string>>;
  private readonly irregularVerbs: ReadonlySet<string>;

  constructor(
    private readonly rules: Labels,
    learnt: readonly (readonly [string, string])[],
    irregular: IrregularForms,
    private readonly isKnown: (lemma: string, kind: WordClass) => boolean,
  ) {
    this.learnt = new Map(learnt);
    this.irregular = new Map(Object.entries(irregular).map(([kind, forms]) => [kind, new Map(forms)]));
    this.irregularVerbs = new Set(this.irregular.get("v")?.values());
  }

  /** By the corpus, else by the dictionary, else by the likeliest rule, with `logits` for the rules. */
  lemma(word: Word, logits: Float32Array): string {
    const { text } = word;
    const rule = this.learnt.get(lemmaEntry(text, tagOf(word)));
    const kind = wordClass(word);
    const listed = kind && !isUninflected(word) && this.irregular.get(kind)?.get(text.toLowerCase());
    return (rule && applyRule(rule, text)) || listed || this.likeliest(word, logits, kind);
  }

  /** Whether the dictionary lists this as a form of a verb, and it is no verb of its own, as `found` is. */
  isOnlyInflected(text: string): boolean {
    const form = text.toLowerCase();
    return Boolean(this.irregular.get("v")?.has(form)) && !this.isKnown(form, "v");
  }

  private likeliest({ text, xpos = "" }: Word, logits: Float32Array, kind?: WordClass): string {
    const bonus = kind ? KNOWN_BONUS[kind] : 0;
    const isPastOrGerund = kind === "v" && /^VB[DNG]$/.test(xpos);
    let [best, top] = [text, Number.NEGATIVE_INFINITY];
    for (let id = 1; id < logits.length; id++) {
      if (logits[id] + bonus <= top) continue;
      const lemma = applyRule(this.rules.name(id) as string, text);
      if (lemma === undefined) continue;
      const lower = lemma.toLowerCase();
      let score = logits[id];
      if (kind && this.isKnown(lower, kind)) {
        const isOtherForm = isPastOrGerund && this.irregularVerbs.has(lower) && lower !== text.toLowerCase();
        score += bonus - (isOtherForm ? IRREGULAR_COST : 0);
      } else if (isPastOrGerund && DOUBLED.test(lower)) score -= IRREGULAR_COST;
      if (score > top) [best, top] = [lemma, score];
    }
    return best;
  }
}
