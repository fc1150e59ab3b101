/** What a fine-tuned model has learnt, and what else has changed. */
import type { Analysis } from "../../document/analysis.js";
import { roleScores } from "../neural/evaluate.js";
import type { ComputeOptions } from "../options.js";
import { answersOf } from "./answers.js";
import { type Change, changesIn, countLabels, describeChange } from "./changes.js";
import type { Review } from "./review.js";

/** Some sentences, with what the model said of them before and says now. */
type Trial = Readonly<Record<"wanted" | "before" | "after", readonly Analysis[]>>;

const MOST_EXAMPLES = 5;
/** Of the corpus, and of dev. */
const MOST_SENTENCES = 1000;

function withExamples(heading: string, changes: readonly Change[]): string[] {
  // A sentence's changes hang together, so each example is from another while there are any.
  const firsts = changes.filter(({ words }, index) => words !== changes[index - 1]?.words);
  const shown = [...new Set([...firsts, ...changes])].slice(0, MOST_EXAMPLES);
  const rest = changes.length - shown.length;
  return [
    heading,
    ...shown.map((change) => `  ${describeChange(change)}`),
    ...(rest > 0 ? [`  and ${rest} more`] : []),
  ];
}

function learningSummary({ wanted, before, after }: Trial): string[] {
  const missed = wanted.map((sentence, index) => changesIn(after[index], sentence));
  const corrections = wanted.map((sentence, index) => changesIn(before[index], sentence));
  const learnt = corrections.flatMap((own, index) =>
    own.filter(({ key }) => !missed[index].some((miss) => miss.key === key)),
  );
  const [count, left] = [corrections.flat().length, missed.flat()];
  const heading =
    count === 0
      ? "learnt: nothing new, as the model already gave the corpus's frames"
      : `learnt: ${learnt.length} of ${count} corrections`;
  const shortfall = `not learnt, or lost: ${left.length}; train for more epochs, and check that no two corrections disagree`;
  return [...withExamples(heading, learnt), ...(left.length > 0 ? withExamples(shortfall, left) : [])];
}

/** `wanted` is gold where `isGold`, and else only gives the words. */
function driftSummary({ wanted, before, after }: Trial, isGold: boolean): string[] {
  const changes = before.flatMap((sentence, index) => changesIn(sentence, after[index]));
  const labels = before.reduce((sum, sentence) => sum + countLabels(sentence), 0);
  const place = `${wanted.length} sentences ${isGold ? "of dev" : "that it was not trained on"}`;
  const f1 = (system: readonly Analysis[]): string => roleScores(wanted, system).argumentF1.toFixed(2);
  const scores = isGold ? `; argument F1 there went from ${f1(before)} to ${f1(after)}` : "";
  return withExamples(`drifted: ${changes.length} of ${labels} labels in ${place}${scores}`, changes);
}

/** Drift is measured on dev or, without one, on text that was kept out of the rehearsal. */
export async function summarize(
  [start, tuned]: readonly [string, string],
  reviewed: Review | undefined,
  { dev, heldOut }: Readonly<Record<"dev" | "heldOut", readonly Analysis[]>>,
  options: ComputeOptions,
): Promise<string[]> {
  const { wanted = [], answers = [], corrected = [] } = reviewed ?? {};
  // In a long corpus, the corrected sentences come first.
  const isCorrected = new Set(corrected);
  const rank = (index: number): number => (isCorrected.has(wanted[index]) ? 0 : 1);
  const chosen = [...wanted.keys()].sort((a, b) => rank(a) - rank(b)).slice(0, MOST_SENTENCES);
  const [taught, former] = [wanted, answers].map((sentences) => chosen.map((index) => sentences[index]));
  const probe = (dev.length > 0 ? dev : heldOut).slice(0, MOST_SENTENCES);
  const before = await answersOf(start, probe, options);
  const after = await answersOf(tuned, [...probe, ...taught], options);
  return [
    ...(reviewed ? learningSummary({ wanted: taught, before: former, after: after.slice(probe.length) }) : []),
    ...(probe.length > 0
      ? driftSummary({ wanted: probe, before, after: after.slice(0, probe.length) }, dev.length > 0)
      : []),
  ];
}
