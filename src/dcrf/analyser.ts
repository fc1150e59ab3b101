import type { AnalyseOptions, Analyser, Analysis, Task } from "../document/analysis.js";
import { RolecastError, throwIfAborted } from "../document/error.js";
import type { ModelFiles } from "../model/files.js";
import { Field } from "./field.js";
import { decodeModel } from "./model.js";
import { featureLookup } from "./parameters.js";
import { treeOf } from "./tree.js";

/** In a flat tree each predicate selects every word, so this bounds the work of one task. */
const MOST_WORDS = 1000;

/** The dynamic CRF of Frazee (2008), with its predicate detector and sense classifier. It loads no runtime. */
export function loadDcrf(model: Pick<ModelFiles, "files">): Analyser {
  const { readsSyntax, encoder, labels, predicates, names, layout, weights } = decodeModel(model);
  const lookup = featureLookup(names);
  const field = new Field(layout);
  field.setWeights(weights);

  function analyse(task: Task, { syntaxOnly, signal }: AnalyseOptions): Analysis {
    throwIfAborted(signal);
    const tree = treeOf(task.words, readsSyntax);
    const sentence = { tree, words: encoder.describeWords(tree) };
    const positions = task.predicates ?? predicates.find(sentence);
    if (syntaxOnly) {
      return { words: task.words, frames: positions.map((predicate) => ({ predicate, roleset: "", arguments: [] })) };
    }
    const senses = positions.map((predicate) => {
      const sense = predicates.sense(sentence, predicate);
      // A frame that the model found itself is right only if its word is a predicate.
      return task.predicates
        ? sense
        : { ...sense, confidence: sense.confidence * predicates.presence(sentence, predicate) };
    });
    const observation = encoder.observe(tree, sentence.words, senses, lookup);
    const ruledOut = senses.map(({ roleset }) => labels.undefinedAmong(predicates.inventory.definedRoles(roleset)));
    const decoding = field.decode({ ...observation, ruledOut });
    const roles = labels.argumentsOf(observation, decoding.labels, decoding.marginals);
    return { words: task.words, frames: senses.map((sense, chain) => ({ ...sense, arguments: roles[chain] })) };
  }

  return {
    needsSyntax: readsSyntax,
    findsPredicates: true,
    fits: (words) => words.length <= MOST_WORDS,
    async analyse(tasks, options = {}) {
      if (layout.structure === "given-identification") {
        const reason = "it was trained with gold argument identification, which no input gives";
        const remedy = 'train with the structure "identification"';
        throw new RolecastError("invalid-input", `this model is for measuring only: ${reason}; ${remedy}`);
      }
      return tasks.map((task) => analyse(task, options));
    },
    async dispose() {},
  };
}
