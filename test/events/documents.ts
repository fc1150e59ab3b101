import { readFileSync } from "node:fs";
import { alignWords } from "../../src/document/spacing.js";

const UNIVERSAL = [
  [/^(\+|MD)/, "AUX"],
  [/^VB/, "VERB"],
  [/^NNP/, "PROPN"],
  [/^NN/, "NOUN"],
  [/^JJ/, "ADJ"],
  [/^IN/, "ADP"],
  [/^([.,:]|HYPH)/, "PUNCT"],
  [/^/, "X"],
];

/**
 * A document of one sentence. Its lines: the text; each word as `text/tag/head/relation`, with `+` before an
 * auxiliary's tag; and each frame as its predicate, roleset, kind and roles, each `role=first-last>head`.
 */
export function documentOf([text, wordLine, ...frameLines]) {
  const rows = wordLine.split(" ").map((word) => word.split("/"));
  const forms = rows.map(([form]) => form);
  const tokens = alignWords(forms, text).tokens.map((token, at) => {
    const [, tag, head, relation] = rows[at];
    const [, pos] = UNIVERSAL.find(([pattern]) => pattern.test(tag));
    return { ...token, pos, xpos: tag.replace("+", ""), head: head === "-" ? null : Number(head), relation };
  });
  const argumentOf = (written) => {
    const [, role, first, last, head] = /(.+)=(\d+)-(\d+)>(\d+)/.exec(written);
    const [start, end] = [tokens[first].start, tokens[last].end];
    return { role, head: Number(head), text: text.slice(start, end), start, end };
  };
  const frames = frameLines.map((line) => {
    const [predicate, roleset, kind, ...roles] = line.split(" ");
    return { predicate: Number(predicate), roleset, kind, arguments: roles.map(argumentOf) };
  });
  return { text, sentences: [{ tokens, frames }] };
}

/** Model-labelled, with the model's slips left in, as users will meet them. */
export const SAMPLES = new Map(
  ["sentences.txt", "clause-sentences.txt"]
    .flatMap((name) =>
      readFileSync(new URL(name, import.meta.url), "utf8")
        .trim()
        .split(/\r?\n\r?\n/),
    )
    .map((block) => block.split(/\r?\n/))
    .map((lines) => [lines[0], documentOf(lines)]),
);

const same = (value) => value;

export function changed(document, { token = same, frame = same, argument = same }) {
  const sentences = document.sentences.map(({ tokens, frames }) => ({
    tokens: tokens.map(token),
    frames: frames.map((own) => frame({ ...own, arguments: own.arguments.map(argument) })),
  }));
  return { ...document, sentences };
}

/** The sample with `happened` on the frames of these rolesets. */
export const judged = (text, happened) =>
  changed(SAMPLES.get(text), { frame: (frame) => ({ ...frame, happened: happened[frame.roleset] }) });

export const withoutTree = (document) => changed(document, { token: ({ head, relation, ...token }) => token });
export const withoutTags = (document) => changed(document, { token: ({ text, start, end }) => ({ text, start, end }) });

/** As a corpus gives it: no phrases and no kinds. */
export const withHeadsOnly = (document) =>
  changed(document, { frame: ({ kind, ...frame }) => frame, argument: ({ role, head }) => ({ role, head }) });
