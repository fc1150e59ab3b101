import * as v from "valibot";
import { dcrfRecipeSchema } from "../../src/dcrf/recipe.js";
import { decodeSafetensors, encodeSafetensors } from "../../src/model/safetensors.js";

/** Words written as `text/tag/head/relation`, with heads counted from one; the lemma is the text in lower case. */
export function parsed(line) {
  return line.split(" ").map((word) => {
    const [text, xpos, head, relation] = word.split("/");
    return { text, lemma: text.toLowerCase(), pos: xpos[0], xpos, head: head === "0" ? null : head - 1, relation };
  });
}

function frame(predicate, roleset, ...roles) {
  return { predicate, roleset, arguments: roles.map(([head, role]) => ({ role, head })) };
}

const PEOPLE = ["Mira", "Tom", "Ines", "Olaf", "Yuki"];
const THINGS = ["cart", "fence", "boat", "shed"];
const VERBS = ["paint", "mend", "haul"];
const TIMES = ["today", "tonight"];

/** A made-up corpus with two senses of "run", control verbs, a word with two roles, and sentences with no frame. */
export function toyCorpus(sentences) {
  return Array.from({ length: sentences }, (_, index) => {
    const [who, what, verb, when] = [PEOPLE, THINGS, VERBS, TIMES].map((list) => list[index % list.length]);
    const patterns = [
      [
        `${who}/NNP/2/nsubj ${verb}/VB/0/root the/DT/4/det ${what}/NN/2/obj ${when}/NN/2/obl ././2/punct`,
        frame(1, `${verb}.01`, [0, "ARG0"], [3, "ARG1"], [4, "ARGM-TMP"]),
      ],
      [
        `the/DT/2/det ${what}/NN/4/nsubj:pass was/VBD/4/aux:pass ${verb}/VBN/0/root by/IN/6/case ${who}/NNP/4/obl`,
        frame(3, `${verb}.01`, [1, "ARG1"], [5, "ARG0"]),
      ],
      [
        `${who}/NNP/2/nsubj hope/VB/0/root to/TO/4/mark ${verb}/VB/2/xcomp the/DT/6/det ${what}/NN/4/obj`,
        frame(1, "hope.01", [0, "ARG0"], [3, "ARG1"]),
        frame(3, `${verb}.01`, [0, "ARG0"], [5, "ARG1"]),
      ],
      [`${who}/NNP/2/nsubj run/VB/0/root the/DT/4/det ${what}/NN/2/obj`, frame(1, "run.01", [0, "ARG0"], [3, "ARG1"])],
      [`${who}/NNP/2/nsubj run/VB/0/root ${when}/NN/2/obl`, frame(1, "run.02", [0, "ARG0"], [2, "ARGM-TMP"])],
      [`${who}/NNP/2/nsubj shave/VB/0/root`, frame(1, "shave.01", [0, "ARG0"], [0, "ARG1"])],
      [`the/DT/2/det ${what}/NN/0/root ././2/punct`],
    ];
    const [line, ...frames] = patterns[index % patterns.length];
    return { words: parsed(line), frames };
  });
}

/** A job that records its events, and its checkpoints as the bytes that a file would hold. */
export function toyJob(settings = {}, { from = undefined, ...parts } = {}) {
  const [events, saved] = [[], from ? [from] : []];
  return {
    recipe: v.parse(dcrfRecipeSchema, { architecture: "dcrf", epochs: 25, ...settings }),
    train: toyCorpus(70),
    dev: toyCorpus(84).slice(70),
    frameFiles: [],
    threads: 1,
    checkpoints: {
      load: async () => saved.at(-1) && decodeSafetensors(saved.at(-1).slice(), "checkpoint"),
      save: async (checkpoint) => void saved.push(encodeSafetensors(checkpoint)),
    },
    report: (event) => events.push(event),
    events,
    saved,
    ...parts,
  };
}

/** Frames without their confidences. */
export function bare(frames) {
  return frames.map(({ predicate, roleset, arguments: roles }) =>
    frame(predicate, roleset, ...roles.map(({ head, role }) => [head, role])),
  );
}
