/**
 * Generated English sentences in which one verb implies whether another's event took place (Karttunen, 1971). A corpus
 * has too few of them to learn from. The phrases are the training corpus's, and the teacher gives every other label.
 */
import type { Analysis } from "../../document/analysis.js";
import type { Word } from "../../document/document.js";
import { RolecastError } from "../../document/error.js";
import { Random } from "../../document/random.js";
import type { SourceSettings } from "../../neural/recipe.js";
import type { Lesson } from "./lecturer.js";
import { countWords, runOf, type Source } from "./source.js";
import type { Teacher } from "./teacher.js";

const SHARDS = 12;
const SHARD_SENTENCES = 250;
const NEGATED_SHARE = 0.3;
/** About what sure voters give. */
const [NO, YES] = [0.04, 0.96];

/** Patterns are `base form/past, then the rest`. O stands for an object, V for a bare verb phrase, G for one in -ing. */
interface Implication {
  readonly plain: number;
  /** Absent where the negated verb implies nothing. */
  readonly negated?: number;
  readonly patterns: readonly string[];
}

const IMPLICATIONS: readonly Implication[] = [
  {
    plain: NO,
    negated: YES,
    patterns: ["fail/failed to V", "forget/forgot to V", "neglect/neglected to V", "omit/omitted to V"],
  },
  {
    plain: NO,
    patterns: [
      ...["refuse/refused to V", "decline/declined to V", "pretend/pretended to V", "prove/proved unable to V"],
      ...["miss/missed the chance to V", "lack/lacked the time to V", "feel/felt too tired to V", "avoid/avoided G"],
      ...["refrain/refrained from G", "abstain/abstained from G", "decide/decided against G", "resist/resisted G"],
      ...["back/backed out of G", "put/put off G", "escape/escaped G", "stop/stopped short of G"],
    ],
  },
  {
    plain: NO,
    patterns: [
      ...["prevent/prevented O from G", "stop/stopped O from G", "keep/kept O from G", "bar/barred O from G"],
      ...["block/blocked O from G", "deter/deterred O from G", "dissuade/dissuaded O from G", "save/saved O from G"],
      ...["prohibit/prohibited O from G", "hold/held O back from G", "talk/talked O out of G"],
    ],
  },
  {
    plain: YES,
    negated: NO,
    patterns: [
      ...["manage/managed to V", "bother/bothered to V", "remember/remembered to V", "happen/happened to V"],
      ...["dare/dared to V", "get/got to V", "find/found the time to V", "succeed/succeeded in G"],
      ...["end/ended up G", "get/got around to G"],
    ],
  },
  {
    plain: YES,
    patterns: [
      ...["force/forced O to V", "cause/caused O to V", "get/got O to V", "help/helped O to V", "make/made O V"],
      ...["keep/kept G", "keep/kept O G", "go/went on G", "regret/regretted G", "thank/thanked O for G"],
      ...["talk/talked O into G", "catch/caught O G", "benefit/benefited from G", "learn/learned a lot from G"],
    ],
  },
];

type Phrases = Record<"S" | "O" | "V" | "G", string[][]>;

/** The stretch that a word's subtree covers. */
function extent(words: readonly Word[], word: number): [number, number] {
  const ends = words.flatMap(({ head }, child) => (head === word ? extent(words, child) : []));
  return [Math.min(word, ...ends), Math.max(word, ...ends)];
}

function phrasesOf(corpus: readonly Analysis[]): Phrases {
  const found: Phrases = { S: [], O: [], V: [], G: [] };
  for (const { words } of corpus) {
    for (const [index, { pos, xpos, relation, lemma }] of words.entries()) {
      const isSubject = relation === "nsubj" && (pos === "NOUN" || pos === "PROPN");
      const isVerb = pos === "VERB" && lemma !== "be" && /^(xcomp|advcl|acl)$/.test(relation ?? "");
      const kind = isSubject ? "S" : isVerb && xpos === "VB" ? "V" : isVerb && xpos === "VBG" ? "G" : undefined;
      if (!kind) continue;
      const [first, last] = extent(words, index);
      const phrase = words.slice(isSubject ? first : index, last + 1);
      const fits = isSubject ? phrase.length <= 4 : phrase.length >= 2 && phrase.length <= 8;
      if (!fits || phrase.some((word) => word.pos === "PUNCT")) continue;
      found[kind].push(phrase.map((word) => (word.pos === "PROPN" ? word.text : word.text.toLowerCase())));
    }
  }
  return { ...found, O: found.S };
}

const PRONOUNS: Partial<Record<string, readonly string[]>> = {
  S: ["I", "you", "he", "she", "it", "we", "they"],
  O: ["me", "you", "him", "her", "us", "them"],
};
const PRONOUN_SHARE = 0.4;
/** The share of verb phrases that are cut to the verb, since the corpus gives none so. */
const BARE_SHARE = 0.15;

export interface ImpliedLesson extends Lesson {
  readonly alsoPredicate: number;
  readonly happened: number;
}

function sentence(phrases: Phrases, random: Random): ImpliedLesson {
  const pick = <Item>(items: readonly Item[]): Item => items[random.below(items.length)];
  const fill = (slot: keyof Phrases): string[] => {
    const pronouns = PRONOUNS[slot];
    if (pronouns) return random.uniform() < PRONOUN_SHARE ? [pick(pronouns)] : pick(phrases[slot]);
    return pick(phrases[slot]).slice(0, random.uniform() < BARE_SHARE ? 1 : undefined);
  };
  const { plain, negated, patterns } = pick(IMPLICATIONS);
  const [verb, ...rest] = pick(patterns).split(" ");
  const [base, past] = verb.split("/");
  const denies = negated !== undefined && random.uniform() < NEGATED_SHARE;
  const denial = pick([`did not ${base}`, `did n't ${base}`, `never ${past}`]).split(" ");
  const before = [
    ...fill("S"),
    ...(denies ? denial : [past]),
    ...rest.slice(0, -1).flatMap((word) => (word === "O" ? fill("O") : [word])),
  ];
  const [first, ...others] = [...before, ...fill(rest.at(-1) as "V" | "G"), "."];
  return {
    words: [first[0].toUpperCase() + first.slice(1), ...others].map((text) => ({ text })),
    alsoPredicate: before.length,
    happened: denies ? negated : plain,
  };
}

export function impliedLessons(corpus: readonly Analysis[], count: number): ImpliedLesson[] {
  const phrases = phrasesOf(corpus);
  if (Object.values(phrases).some(({ length }) => length === 0))
    throw new RolecastError("invalid-recipe", "a source of the kind implied needs an English corpus with UD trees");
  const random = new Random("implied");
  return Array.from({ length: count }, () => sentence(phrases, random));
}

export function impliedSource(settings: SourceSettings, corpus: readonly Analysis[], teacher: Teacher): Source {
  const lessons = impliedLessons(corpus, SHARDS * SHARD_SENTENCES);
  const shards = Array.from({ length: SHARDS }, (_, shard) =>
    lessons.slice(shard * SHARD_SENTENCES, (shard + 1) * SHARD_SENTENCES),
  );
  return {
    settings,
    async draw(draw) {
      const drawn = [];
      for (const shard of runOf(shards, countWords(lessons), draw)) {
        const taught = await teacher.teach(draw.learner, JSON.stringify(shard), () => shard);
        for (const [index, { alsoPredicate, happened }] of shard.entries()) {
          const frames = taught[index].frames.map((frame) =>
            frame.predicate === alsoPredicate ? { ...frame, happened } : frame,
          );
          drawn.push({ ...taught[index], frames });
        }
      }
      return drawn;
    },
  };
}
