import { expect } from "vitest";
import { joinWords } from "../../src/document/spacing.js";
import { LocalBackend } from "../../src/pipeline/run/local-backend.js";
import { Pipeline } from "../../src/pipeline/run/pipeline.js";

/** A sentence to each line, a token to each run of non-spaces. */
const splitter = {
  languages: [],
  knows: () => true,
  split: (text) =>
    [...text.matchAll(/.*\S.*/g)].map((line) =>
      [...line[0].matchAll(/\S+/g)].map(({ 0: word, index }) => ({
        text: word,
        start: line.index + index,
        end: line.index + index + word.length,
      })),
    ),
};

const mentionAt = (head) => ({ head, type: "person", vector: new Float32Array(1) });

/** Capitalised words with the same spelling are one entity. It keeps the documents that it was given. */
export const fakeLinker = () => ({
  seen: [],
  link(document, heads, names = []) {
    this.seen.push(document);
    const entities = new Map();
    for (const [sentence, own] of heads.entries()) {
      for (const { head, type } of own) {
        const { text: name, start, end } = document.sentences[sentence].tokens[head];
        const id = names.includes(name) ? names.indexOf(name) : names.push(name) - 1;
        if (!entities.has(id)) entities.set(id, { id, name, type, main: 0, mentions: [] });
        entities.get(id).mentions.push({ sentence, head, start, end, kind: "name" });
      }
    }
    return { entities: [...entities.values()], memory: names };
  },
});

/** Words that end in "ed" are predicates, with their neighbours as ARG0 and ARG1. Every word hangs on the middle one. */
function analyse({ words, predicates }, { trace, syntaxOnly, mentions }) {
  const root = words.length >> 1;
  const places = predicates ?? [...words.keys()].filter((at) => words[at].text.endsWith("ed"));
  return {
    words: words.map(({ text }, at) => ({
      text,
      lemma: text,
      pos: "X",
      head: at === root ? null : root,
      relation: "fake",
    })),
    mentions: mentions ? [...words.keys()].filter((at) => /^[A-Z]/.test(words[at].text)).map(mentionAt) : undefined,
    frames: places.map((predicate) => {
      const roles = [
        { role: "ARG0", head: predicate - 1, confidence: 0.123456 },
        { role: "ARG1", head: predicate + 1, confidence: 0.5 },
      ].filter(({ head }) => words[head] && !syntaxOnly);
      const frame = { predicate, roleset: syntaxOnly ? "" : `${words[predicate].text}.01`, arguments: roles };
      return trace ? { ...frame, steps: [{ ...frame, arguments: roles.slice(1) }, frame] } : frame;
    }),
  };
}

/** A model that records its calls, and fails if two overlap. */
export function fakeModel({ manifest = {}, splits = true, linker, longest = 1000, ...traits } = {}) {
  const analyser = {
    needsSyntax: false,
    findsPredicates: true,
    calls: [],
    busy: false,
    disposals: 0,
    fits: (words) => words.length <= longest,
    async analyse(tasks, options) {
      expect(this.busy || this.disposals > 0).toBe(false);
      this.busy = true;
      this.calls.push({ tasks, options });
      await new Promise(setImmediate);
      this.busy = false;
      return tasks.map((task) => analyse(task, options));
    },
    async dispose() {
      this.disposals++;
    },
    ...traits,
  };
  return {
    manifest: { name: "fake", version: "1.0.0", language: "en", auxiliaries: ["used.01"], ...manifest },
    analyser,
    linker,
    splitter: splits ? splitter : undefined,
  };
}

export function fakeLabeler(settings, rolesets) {
  const [model, parser, opened] = [fakeModel(settings), fakeModel(), []];
  const open = async (name) => {
    opened.push(name);
    return parser;
  };
  return {
    labeler: new Pipeline(new LocalBackend(model, open, rolesets)),
    model: model.analyser,
    parser: parser.analyser,
    opened,
  };
}

/** A document from words written as `text/POS/head/relation`, the root's head being `-`. */
export function parsed(sentence, frames = []) {
  const rows = sentence.split(" ").map((word) => word.split("/"));
  const { text, tokens } = joinWords(rows.map(([word]) => word));
  const withSyntax = tokens.map((token, at) => {
    const [word, pos, head, relation] = rows[at];
    return { ...token, lemma: word.toLowerCase(), pos, head: head === "-" ? null : Number(head), relation };
  });
  return { text, sentences: [{ tokens: withSyntax, frames }] };
}

export async function collect(items) {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
}

export function expectTree(words) {
  expect(words.filter(({ head }) => head === null)).toHaveLength(1);
  const rooted = new Set([null]);
  for (const start of words.keys()) {
    const path = [];
    for (let at = start; !rooted.has(at); at = words[at].head) if (path.push(at) > words.length) expect.fail("a cycle");
    for (const at of path) rooted.add(at);
  }
}

/** Offsets give each token and phrase, and no phrase is empty, holds its predicate or overlaps another. */
export function expectSound({ text, sentences }) {
  for (const { tokens, frames } of sentences) {
    expect(tokens.map(({ start, end }) => text.slice(start, end))).toEqual(tokens.map((token) => token.text));
    for (const frame of frames) {
      for (const { start, end, text: phrase, head, otherHeads = [] } of frame.arguments) {
        expect(text.slice(start, end)).toBe(phrase);
        expect([head, ...otherHeads].every((at) => start <= tokens[at].start && tokens[at].end <= end)).toBe(true);
      }
      const spans = [tokens[frame.predicate], ...frame.arguments].sort((a, b) => a.start - b.start);
      expect(spans.every(({ start }, at) => at === 0 || spans[at - 1].end <= start)).toBe(true);
    }
  }
}
