/** Gives a batch's predicates their senses and roles. */
import type { AnalyseOptions, HeadFrame } from "../document/analysis.js";
import type { Word } from "../document/document.js";
import { RolecastError } from "../document/error.js";
import type { Batch } from "../tensor/program.js";
import type { Predicate, Sentences } from "./batches.js";
import { type Decoder, type PredicateScores, predicateScores } from "./decoder.js";
import type { FoundPredicate } from "./find-predicates.js";
import { RoleField } from "./heads/field.js";
import { abilitiesOf, type NeuralModel, usualSteps } from "./model.js";
import type { NetworkInputs } from "./network.js";
import type { LabellingPrograms } from "./programs.js";

/** Pairs of a predicate and a word in one call, which bounds its memory. */
const MOST_PAIRS = 2500;
/** A predicate that the tree surely makes an auxiliary takes no arguments, so it skips the role network. */
const AUXILIARY_RELATIONS = ["aux", "aux:pass"];
const SURE = 0.999;

/** Is told the scores behind each frame. */
export interface FrameObserver {
  frame(frame: HeadFrame, scores: PredicateScores): void;
}

export class FrameLabeller {
  private readonly field?: RoleField;

  constructor(
    private readonly model: NeuralModel,
    private readonly programs: LabellingPrograms,
    private readonly inputs: NetworkInputs,
    private readonly decoder: Decoder,
  ) {
    this.field = abilitiesOf(model).joins ? RoleField.of(model) : undefined;
  }

  /** Each sentence's frames. `batch` holds the words' states, and `predicates` are in the order of their sentences. */
  async label(
    batch: Batch,
    sentences: Sentences,
    predicates: readonly FoundPredicate[],
    options: AnalyseOptions,
    observer?: FrameObserver,
  ): Promise<HeadFrame[][]> {
    const scored: PredicateScores[][] = [];
    const most = Math.ceil(MOST_PAIRS / batch.sizes.T);
    for (let first = 0; first < predicates.length && !options.syntaxOnly; first += most)
      scored.push(...(await this.scoresOf(batch, sentences, predicates.slice(first, first + most), options)));
    let next = 0;
    return sentences.map((words, sentence) => {
      const first = next;
      while (predicates[next]?.sentence === sentence) next++;
      const own = predicates.slice(first, next);
      return options.syntaxOnly
        ? own.map(({ word, presence }) => ({ predicate: word, roleset: "", confidence: presence, arguments: [] }))
        : this.framesOf(words, own, scored.slice(first, next), options, observer);
    });
  }

  /** One sentence's frames, from each predicate's scores by step. The field, where there is one, is a last step. */
  private framesOf(
    words: readonly Word[],
    predicates: readonly FoundPredicate[],
    scored: readonly (readonly PredicateScores[])[],
    options: AnalyseOptions,
    observer?: FrameObserver,
  ): HeadFrame[] {
    const field = options.steps === 0 ? undefined : this.field;
    const joined = field?.joined(
      words,
      predicates.map(({ word }, q) => ({ ...(scored[q].at(-1) as PredicateScores), predicate: word })),
    );
    return predicates.map((predicate, q) => {
      const decode = (scores: PredicateScores): HeadFrame => {
        const frame = this.decoder.frame(words, predicate, predicate.presence, scores, options);
        observer?.frame(frame, scores);
        return frame;
      };
      const byStep = joined ? [...scored[q], joined[q]] : scored[q];
      if (!options.trace) return decode(byStep[byStep.length - 1]);
      const steps = byStep.map(decode);
      return { ...steps[steps.length - 1], steps };
    });
  }

  /** Each predicate's scores after the last step or, with `trace`, after every step. */
  private async scoresOf(
    words: Batch,
    sentences: Sentences,
    predicates: readonly FoundPredicate[],
    options: AnalyseOptions,
  ): Promise<PredicateScores[][]> {
    const { refines, joins } = abilitiesOf(this.model);
    const { steps: wanted = usualSteps(this.model), trace = false } = options;
    if (wanted > 0 && !refines && !joins) {
      throw new RolecastError("invalid-argument", `steps is ${wanted}, but this model has no refiner; leave steps out`);
    }
    const steps = refines ? wanted : 0;
    const { relations } = this.model.vocabulary;
    const isAuxiliary = ({ sentence, word }: Predicate): boolean => {
      const first = (sentence * words.sizes.T + word) * relations.size;
      const chances = AUXILIARY_RELATIONS.map((name) => words.values.softRelations?.[first + relations.id(name)] ?? 0);
      return Math.max(...chances) > SURE;
    };
    const withRoles = [...predicates.keys()].filter((q) => !isAuxiliary(predicates[q]));
    // The runtime wants no empty axis.
    const batch = this.inputs.frames(words, predicates, withRoles.length > 0 ? withRoles : [0]);
    const values = await this.programs.runFrames(batch, steps, trace);
    const kept = trace ? Array.from({ length: steps + 1 }, (_, step) => step) : [steps];
    return predicates.map(({ sentence }, q) =>
      kept.map((step) =>
        predicateScores(values, batch.sizes, [q, withRoles.indexOf(q)], sentences[sentence].length, step),
      ),
    );
  }
}
