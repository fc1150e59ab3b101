/** A sure target would push every label of a corrected sentence without end, and other sentences' labels with them. */
import type { Head } from "../../neural/heads/head.js";
import { abilitiesOf, type NeuralModel } from "../../neural/model.js";
import { HEADS } from "../../neural/network.js";
import {
  type Distributions,
  type Example,
  packDistributions,
  spreadTargets,
  type Targets,
  type Taught,
  UNKNOWN,
} from "../../neural/targets.js";
import { row } from "../../structures/best-class.js";
import type { CrewedEngine } from "../crew/crew.js";
import { openLecturer } from "../data/teacher.js";
import { lessonOf } from "./rehearsal.js";

/** The probability that a label is taught to have, unless it has more. */
const ENOUGH = 0.9;

/** The ids in packed distributions, but for the one that stands for no class. */
function classesIn(packed: Distributions): Set<number> {
  const view = new DataView(packed.buffer, packed.byteOffset, packed.byteLength);
  const ids = new Set(Array.from({ length: packed.length / 3 }, (_, triple) => view.getUint16(3 * triple, true)));
  ids.delete(0xffff);
  return ids;
}

/** The distributions nearest to `former` in which each row's label has enough. */
export function raised(former: Distributions, labels: readonly number[]): Targets {
  const classes = 1 + Math.max(...labels, ...classesIn(former));
  const dense = new Float32Array(labels.length * classes);
  spreadTargets(former, dense, 0, classes);
  const rows = labels.map((label, index) => {
    const own = row(dense, index, classes);
    if (own[label] >= ENOUGH) return own;
    const scale = (1 - ENOUGH) / (1 - own[label]);
    return own.map((chance, other) => (other === label ? ENOUGH : scale * chance));
  });
  return packDistributions(rows);
}

function softened(model: NeuralModel, wanted: Example, answer: Example): Example {
  const { words } = wanted;
  const taught = (former: Taught | undefined, labelsOf: (head: Head) => Targets | undefined): Taught => {
    const entries = HEADS.flatMap((head) => {
      const own = former?.[head.name];
      const labels = own && labelsOf(head);
      const isKnown = Array.isArray(labels) && !labels.includes(UNKNOWN);
      return own instanceof Uint8Array && isKnown ? [[head.name, raised(own, labels)]] : [];
    });
    return Object.fromEntries(entries);
  };
  const frames = wanted.frames.map((frame, index) => {
    const former = answer.frames[index];
    // A corrected lemma or particle gives other candidates.
    const [old, now] = [answer.words, words].map((own) =>
      model.inventory
        .candidates(own, frame.predicate)
        .map(({ roleset }) => roleset)
        .join(),
    );
    const usable = old === now ? former.taught : { ...former.taught, senses: undefined };
    const own = taught(usable, (head) => (head.rows === "words" ? undefined : head.targets(model, words, frame)));
    return { ...frame, happened: frame.happened ?? former.happened, taught: own };
  });
  return {
    words,
    frames,
    taught: taught(answer.taught, (head) => (head.rows === "words" ? head.targets(model, wanted) : undefined)),
  };
}

/** The corrected sentences, with targets that differ from the `former` model's own as little as will do. */
export async function leastChanges(
  corrected: readonly Example[],
  engine: CrewedEngine,
  former: NeuralModel,
  learner: NeuralModel,
): Promise<Example[]> {
  const { parses } = abilitiesOf(former);
  const lessons = corrected.map((sentence) => ({
    ...lessonOf(sentence, parses),
    predicates: sentence.frames.map(({ predicate }) => predicate),
  }));
  const lecturer = await openLecturer(engine, former, learner);
  const answers = await lecturer.label(lessons).finally(() => lecturer.dispose());
  return corrected.map((sentence, index) => softened(learner, sentence, answers[index]));
}
