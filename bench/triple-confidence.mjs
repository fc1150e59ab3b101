// Fits the weights of the triples' confidence to CaRB's crowd triples. `triples.mjs` runs it.
import { initialState, Lbfgs, WEIGHTS, withGaussianPrior } from "../dist/training/measuring/index.js";

const TRAITS = Object.keys(WEIGHTS);
const PRIOR_VARIANCE = 1;

const wordsOf = (text) => text.split(/\s+/).filter(Boolean);

function sharedWords(wanted, given) {
  const left = [...wanted];
  return given.filter((word) => left.includes(word) && left.splice(left.indexOf(word), 1)).length;
}

/** The mean of CaRB's precision and recall of one triple against another, which count the words shared slot by slot. */
function agreement(gold, system) {
  const [wanted, given] = [gold, system].map((slots) => slots.filter(Boolean).map(wordsOf));
  const shared = wanted.map((slot, at) => sharedWords(slot, given[at] ?? []));
  if (shared[0] === 0 || given.length < wanted.length) return 0;
  const count = shared.reduce((a, b) => a + b);
  return (count / given.slice(0, wanted.length).flat().length + count / wanted.flat().length) / 2;
}

/** What each of a sentence's triples earns, when they and the crowd's are paired best first. All are [relation, subject, rest]. */
export function credits(gold, system) {
  const pairs = gold.flatMap((wanted, row) =>
    system.map((given, at) => ({ row, at, value: agreement(wanted, given) })),
  );
  const earned = system.map(() => undefined);
  const taken = new Set();
  for (const { row, at, value } of pairs.sort((a, b) => b.value - a.value)) {
    if (taken.has(row) || earned[at] !== undefined) continue;
    taken.add(row);
    earned[at] = value;
  }
  return earned.map((value) => value ?? 0);
}

/** The weights under which the confidence of each example's `traits` best predicts its `credit`, by cross-entropy. */
export async function fit(examples) {
  const rows = examples.map(({ traits }) => TRAITS.map((trait) => traits[trait] ?? 0));
  const objective = (weights, gradient) => {
    gradient.fill(0);
    let loss = 0;
    for (const [index, row] of rows.entries()) {
      const { credit } = examples[index];
      const score = row.reduce((sum, value, at) => sum + value * weights[at], 0);
      loss += Math.log1p(Math.exp(score)) - credit * score;
      for (const [at, value] of row.entries()) gradient[at] += (1 / (1 + Math.exp(-score)) - credit) * value;
    }
    return loss;
  };
  const options = { tolerance: 1e-8, scales: new Float32Array(TRAITS.length).fill(1) };
  const search = await Lbfgs.start(withGaussianPrior(objective, PRIOR_VARIANCE), initialState(TRAITS.length), options);
  while (!search.state.converged) await search.iterate();
  return Object.fromEntries(TRAITS.map((trait, at) => [trait, Number(search.state.weights[at].toFixed(2))]));
}

export const weightsSource = (weights) =>
  `// Fitted to the dev part of CaRB by \`node bench/triples.mjs --fit\`. A new trait starts here, at zero.
export const WEIGHTS = {
${Object.entries(weights)
  .map(([trait, weight]) => `  ${trait}: ${weight},\n`)
  .join("")}};
`;
