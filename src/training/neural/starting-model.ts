import type { Analysis } from "../../document/analysis.js";
import { readRole } from "../../document/roles.js";
import type { FrameRoleset } from "../../lexicon/frame-files.js";
import { Inventory } from "../../lexicon/inventory.js";
import { Labels } from "../../lexicon/labels.js";
import type { IrregularForms } from "../../lexicon/lemmas.js";
import type { TrainingJob } from "../../model/training-job.js";
import { PIECES_FILE } from "../../neural/encoders/pieces.js";
import type { PretrainedEncoder } from "../../neural/encoders/pretrained.js";
import { abilitiesOf, type NeuralModel, wordEncoder } from "../../neural/model.js";
import type { NeuralRecipe } from "../../neural/recipe.js";
import type { Vocabulary } from "../../neural/vocabulary.js";
import type { NamedTensors } from "../../tensor/storage.js";
import { TrainableWeights } from "../../tensor/weights.js";
import type { Source } from "../data/source.js";
import type { Rehearsal } from "../tuning/rehearsal.js";
import { learnVocabulary } from "./learn-vocabulary.js";
import { relabelledWeights, type SyntaxLabels } from "./relabel.js";

export interface WordVectors {
  readonly words: readonly string[];
  readonly size: number;
  readonly values: Float32Array;
}

/** What training starts from, besides the corpus. */
export interface Materials {
  /** A trained model to go on from. Its vocabulary gains the corpus's new labels. */
  readonly model?: NeuralModel;
  /** Whether the corpus is in another language than `model`, whose lexicon and labels of syntax it then replaces. */
  readonly isForeign?: boolean;
  /** With `model`, its tensors replace those of the model's own encoder. */
  readonly encoder?: PretrainedEncoder;
  readonly vectors?: WordVectors;
  readonly irregular?: IrregularForms;
  /** The training corpus alone when absent. */
  readonly sources?: readonly Source[];
  /** What holds `model` to its former answers. */
  readonly rehearsal?: Rehearsal;
}

/** A model whose missing parameters are made as its graphs are built. */
export interface Learner extends NeuralModel {
  readonly weights: TrainableWeights;
  /** The labels to keep once it is trained, where they are fewer than it has. */
  readonly keptLabels?: SyntaxLabels;
}

const NO_STAGES = { refines: false, joins: false };

/** The inventory of a model that goes on to `corpus`, which may give a roleset a role that its frame file lacks. */
function withAttestedRoles(inventory: Inventory, corpus: readonly Analysis[]): Inventory {
  const rolesets = corpus
    .flatMap(({ frames }) => frames)
    .flatMap(({ roleset, arguments: found }): FrameRoleset[] => {
      const defined = inventory.roles(roleset);
      const numbers = found.flatMap(({ role }) => readRole(role).number ?? []);
      if (!defined || numbers.every((number) => defined.some((role) => role.number === number))) return [];
      const byNumber = (part: "word" | "function"): Record<string, string> =>
        Object.fromEntries(defined.map((role) => [role.number, role[part]]));
      return [{ id: roleset, description: "", aliases: [], roles: byNumber("word"), functions: byNumber("function") }];
    });
  return inventory.extendedBy(Inventory.learn(corpus, rolesets));
}

/** Old labels keep their ids until training ends, so a checkpoint fits whichever are kept. */
function continued(
  model: NeuralModel,
  own: Pick<NeuralModel, "recipe" | "vocabulary" | "inventory">,
  isForeign: boolean,
): Learner {
  const [{ recipe, vocabulary: learnt }, old] = [own, model.vocabulary];
  const kinds = ["roles", "senses", "tags", "relations", "lemmaRules", "words", "spellings"] as const;
  const vocabulary: Vocabulary = {
    ...old,
    ...Object.fromEntries(kinds.map((kind) => [kind, old[kind].extendedBy(learnt[kind])])),
    ownRoles: old.ownRoles || learnt.ownRoles,
    lemmas: [...new Map([...(isForeign ? [] : old.lemmas), ...learnt.lemmas])],
    happened: [...new Set([...old.happened, ...learnt.happened])],
    ...(isForeign && { irregular: {} }),
    ...(learnt.relations.size > 1 && { rootRelation: learnt.rootRelation }),
  };
  const weights = TrainableWeights.unpacked(model.weights, recipe.seed);
  const { parses } = abilitiesOf(model);
  for (const [name, tensor] of parses ? relabelledWeights(model, vocabulary) : []) weights.tensors.set(name, tensor);
  const { tags, lemmaRules, relations } = learnt;
  return {
    recipe,
    vocabulary,
    inventory: isForeign ? own.inventory.withRolesetsOf(model.inventory) : model.inventory.extendedBy(own.inventory),
    encoder: wordEncoder(recipe, vocabulary, model.encoder),
    weights,
    stages: NO_STAGES,
    keptLabels: isForeign && parses ? { tags, lemmaRules, relations } : undefined,
  };
}

/** The model without the labels that it was not to keep. */
export function withKeptLabels({ keptLabels, ...model }: Learner): Learner {
  if (!keptLabels) return model;
  const tensors = [...model.weights.tensors, ...relabelledWeights(model, keptLabels)];
  return {
    ...model,
    vocabulary: { ...model.vocabulary, ...keptLabels },
    weights: new TrainableWeights(tensors, model.recipe.seed),
  };
}

export function startingModel(
  { recipe, train, frameFiles }: TrainingJob<NeuralRecipe>,
  { model, isForeign = false, encoder, vectors, irregular = {}, sources = [] }: Materials,
): Learner {
  const corpus = [...train, ...sources.flatMap(({ annotated = [] }) => annotated)];
  const inventory = Inventory.learn(corpus, frameFiles);
  const exemplified = sources.flatMap(({ rolesets = [] }) => rolesets);
  const learnt = learnVocabulary(recipe, corpus, {
    inventory,
    rolesets: frameFiles.map(({ id }) => id),
    exemplified,
    irregular,
  });
  if (model) {
    const former =
      recipe.tuning && !isForeign ? { ...model, inventory: withAttestedRoles(model.inventory, corpus) } : model;
    const learner = continued(former, { recipe, vocabulary: learnt, inventory }, isForeign);
    for (const [name, tensor] of encoder?.tensors ?? []) learner.weights.tensors.set(name, tensor);
    return learner;
  }
  const tensors: NamedTensors = [...(encoder?.tensors ?? [])];
  if (vectors) {
    // Row 0, for a word without a vector, is zero.
    const data = new Float32Array(vectors.size + vectors.values.length);
    data.set(vectors.values, vectors.size);
    tensors.push(["vectors", { dtype: "F32", shape: [vectors.words.length + 1, vectors.size], data }]);
  }
  const vocabulary = {
    ...learnt,
    encoder: encoder?.shape,
    vectors: vectors && { words: new Labels(vectors.words), size: vectors.size },
  };
  const files = new Map(encoder ? [[PIECES_FILE, encoder.tokenizer]] : []);
  return {
    recipe,
    vocabulary,
    inventory,
    encoder: wordEncoder(recipe, vocabulary, { files }),
    weights: new TrainableWeights(tensors, recipe.seed),
    stages: NO_STAGES,
  };
}
