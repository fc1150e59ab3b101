import type { HeadFrame, HeadRole } from "../document/analysis.js";
import type { Word } from "../document/document.js";
import { IMPOSSIBLE } from "../layers/loss.js";
import { lemmaKey, particleOf } from "../lexicon/inventory.js";
import { bestClass, row } from "../structures/best-class.js";
import { bestUniqueLabels } from "../structures/unique-labels.js";
import type { Batch } from "../tensor/program.js";
import type { Site } from "./batches.js";
import { calibrated } from "./confidence.js";
import type { NeuralModel } from "./model.js";
import { ROLE_JOINER } from "./vocabulary.js";

/** The senses' log-probabilities, given that a predicate which continues in a particle takes a roleset with that particle. */
export function sensesGivenParticle(
  senses: Float32Array,
  { predicate, candidates }: Site,
  words: readonly Word[],
  roles: readonly HeadRole[],
): Float32Array {
  const lemma = lemmaKey(words[predicate]);
  const particles = roles.filter(({ role }) => role === "C-V").map(({ head }) => words[head].text.toLowerCase());
  const agrees = candidates.map(({ roleset }) => particles.includes(particleOf(roleset, lemma)));
  const mass = agrees.reduce((sum, yes, sense) => (yes ? sum + Math.exp(senses[sense]) : sum), 0);
  return mass > 0 ? senses.map((score, sense) => (agrees[sense] ? score - Math.log(mass) : IMPOSSIBLE)) : senses;
}

/** The frame of predicate `p` from the log-probabilities in `batch`. `groups` are roles to give once at most. */
export function decodeFrame(
  { vocabulary: { roles, ownRoles }, inventory, calibration }: NeuralModel,
  batch: Batch,
  p: number,
  site: Site,
  words: readonly Word[],
  groups?: readonly (number | undefined)[],
): HeadFrame {
  const { predicate, candidates } = site;
  const { T, M } = batch.sizes;
  const { roleScores, senseScores, boundaries } = batch.values as Record<string, Float32Array>;
  const scores = words.map((_, t) => row(roleScores, p * T + t, roles.size));
  if (!ownRoles) scores[predicate] = scores[predicate].map((_, label) => (label === 0 ? 0 : IMPOSSIBLE));
  const labels = groups ? bestUniqueLabels(scores, groups) : scores.map((own) => bestClass(own));
  const found: HeadRole[] = [];
  for (const [head, label] of labels.entries()) {
    if (label === 0) continue;
    const confidence = calibrated(Math.exp(scores[head][label]), calibration?.role);
    for (const role of (roles.name(label) as string).split(ROLE_JOINER)) found.push({ role, head, confidence });
  }
  const senses = sensesGivenParticle(row(senseScores, p, M), site, words, found);
  const sense = bestClass(senses);
  const named =
    candidates.length > 0
      ? { roleset: candidates[sense].roleset, confidence: calibrated(Math.exp(senses[sense]), calibration?.sense) }
      : {
          roleset: inventory.fallback(words[predicate]),
          confidence: calibration?.unknown ?? 0.5,
          unknown: true as const,
        };
  return {
    predicate,
    ...named,
    arguments: found,
    ...(boundaries && { boundaries: boundaries.slice(3 * p * T, 3 * (p * T + words.length)) }),
  };
}
