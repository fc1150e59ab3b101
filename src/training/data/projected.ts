/** Treebanks of other languages with projected roles, such as Universal PropBank 2.0, as one source. */
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import type { Analysis } from "../../document/analysis.js";
import { RolecastError } from "../../document/error.js";
import { Random } from "../../document/random.js";
import { fileError } from "../../io/bytes.js";
import type { NeuralRecipe, SourceSettings } from "../../neural/recipe.js";
import type { Example } from "../../neural/targets.js";
import type { Engine } from "../../tensor/runtime.js";
import { analyseWith } from "../neural/evaluate.js";
import { inBothScripts } from "./chinese.js";
import { type Corpus, readCorpus } from "./corpora.js";
import { commonForm, isSurePredicate, projectedExample, withOwnLabels } from "./projection.js";
import { countWords, type Draw, runOf, type Source } from "./source.js";

const TRAINING_FILE = /^([a-z]{2,3})-train\.conllu(\.gz)?$/;
/** A language's share of an epoch goes with this power of its size, so small ones come round more often. */
const BALANCE = 0.3;

async function readLanguages(folder: string, settings: NeuralRecipe["corpus"]): Promise<Map<string, Corpus>> {
  const corpora = new Map<string, Corpus>();
  for (const name of (await readdir(folder).catch((cause) => Promise.reject(fileError(cause, folder)))).sort()) {
    const tag = TRAINING_FILE.exec(name)?.[1];
    if (!tag) continue;
    const corpus = await readCorpus(join(folder, name), settings);
    corpora.set(tag, tag === "zh" ? inBothScripts(corpus) : corpus);
  }
  if (corpora.size > 0) return corpora;
  throw new RolecastError("invalid-corpus", "found no corpus named as es-train.conllu is", { file: folder });
}

/** The learner labels the sentences under their own trees, and its labels fill what is unknown. */
async function selfTaught(engine: Engine, { learner }: Draw, examples: readonly Example[]): Promise<Example[]> {
  const tasks = examples.map(({ words, frames }) => ({
    words,
    predicates: [...words.keys()].filter(
      (word) => isSurePredicate(words[word]) || frames.some(({ predicate }) => predicate === word),
    ),
  }));
  const own = await analyseWith(engine, learner, (analyser) => analyser.analyse(tasks));
  return examples.map((example, index) => withOwnLabels(example, own[index]));
}

export async function projectedSource(
  settings: SourceSettings,
  folder: string,
  recipe: NeuralRecipe,
  { train, engine }: { readonly train: readonly Analysis[]; readonly engine: Engine },
): Promise<Source> {
  const corpora = await readLanguages(folder, recipe.corpus);
  const relations = new Set(train.flatMap(({ words }) => words.map(({ relation }) => relation)));
  const languages = [...corpora].map(([tag, { examples }]) =>
    new Random("projected", tag)
      .shuffled(examples)
      .map(({ words, frames }) =>
        projectedExample({ words: words.map((word) => commonForm(word, relations)), frames }),
      ),
  );
  const sizes = languages.map(countWords);
  const whole = sizes.reduce((sum, size) => sum + size ** BALANCE, 0);
  return {
    settings,
    annotated: languages.flat(),
    languages: new Map([...corpora].map(([tag, { entries }]) => [tag, entries])),
    async draw(draw) {
      const drawn = languages.flatMap((examples, at) =>
        runOf(examples, sizes[at], { ...draw, words: (draw.words * sizes[at] ** BALANCE) / whole }),
      );
      const { selfTaughtFrom = Number.POSITIVE_INFINITY } = settings;
      return draw.epoch >= selfTaughtFrom ? selfTaught(engine, draw, drawn) : drawn;
    },
  };
}
