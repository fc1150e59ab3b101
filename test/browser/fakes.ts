import { refresh } from "../../src/events/index.js";
import { familyOf } from "../../web/state/corrections.js";
import { exportText } from "../../web/state/export.js";
import { labelNext } from "../../web/state/pieces.js";
import { readSource } from "../../web/state/read.js";
import { readingOf } from "../../web/state/reading.js";
import { isFinished } from "../../web/state/session.js";
import { DEFAULT_DISPLAY, DEFAULT_OPTIONS } from "../../web/state/settings.js";
import { shownOf } from "../../web/state/shown.js";

const LEMMAS = { sold: "sell", bought: "buy", auctioned: "auction", hired: "hire", thanked: "thank" };
const PRONOUN = /^(she|he|her|him)$/i;

function split(text) {
  const sentences = [{ tokens: [] }];
  for (const { 0: word, index } of text.matchAll(/[^\s.]+|\./g)) {
    sentences.at(-1).tokens.push({ text: word, start: index, end: index + word.length });
    if (word === ".") sentences.push({ tokens: [] });
  }
  return sentences.filter(({ tokens }) => tokens.length);
}

function fakeSentence(text, { tokens }, step) {
  const role = (name, first, last, confidence) => {
    const [{ start }, { end }] = [tokens[first], tokens[last]];
    return { role: name, head: last, text: text.slice(start, end), start, end, confidence };
  };
  const when = tokens.findIndex((token) => /^(yesterday|in)$/.test(token.text));
  const last = tokens.findLastIndex((token) => token.text !== ".");
  const end = when > 2 ? when - 1 : last;
  const roles = () => [
    role("ARG0", 0, 0, tokens[0].text === "Bo" ? 0.4 : 0.95),
    role(step ? "ARG1" : "ARG2", 2, end, 0.8),
    ...(when > 2 ? [role("ARGM-TMP", when, last, 0.9)] : []),
  ];
  const roleset = `${LEMMAS[tokens[1]?.text] ?? "sell"}.${tokens[1]?.text === "auctioned" ? "02" : "01"}`;
  const frames = end < 2 ? [] : [{ predicate: 1, roleset, kind: "verb", confidence: 0.9, arguments: roles() }];
  if (tokens[2]?.text === "has")
    frames.push({ predicate: 2, roleset: "have.01", kind: "auxiliary", confidence: 1, arguments: [] });
  const syntax = (word, at) => {
    const noun = PRONOUN.test(word) ? "PRON" : /^[A-Z]/.test(word) ? "PROPN" : "NOUN";
    if (at === 1 || tokens.length < 2) return { head: null, relation: "root", pos: "VERB", xpos: "VBD" };
    if (at === 0 || at === end) return { head: 1, relation: at ? "obj" : "nsubj", pos: noun };
    if (at > last) return { head: 1, relation: "punct", pos: "PUNCT" };
    if (at === last) return { head: 1, relation: "obl", pos: /\d/.test(word) ? "NUM" : "NOUN" };
    return at < end ? { head: end, relation: "det", pos: "DET" } : { head: last, relation: "case", pos: "ADP" };
  };
  const parsed = tokens.map((token, at) => ({
    ...syntax(token.text, at),
    lemma: LEMMAS[token.text] ?? token.text,
    ...token,
  }));
  return { tokens: parsed, frames };
}

/** Each subject and object is a mention. A pronoun is the latest subject that has a name. */
function fakeEntities(sentences) {
  const entities = new Map();
  let latest: string | undefined;
  for (const [sentence, { tokens, frames }] of sentences.entries()) {
    for (const { head, start, end, text, role } of frames[0]?.arguments.slice(0, 2) ?? []) {
      const kind = { PRON: "pronoun", PROPN: "name" }[tokens[head].pos] ?? "noun";
      const name = kind === "pronoun" ? (latest ?? text) : text;
      const type = kind === "noun" ? "object" : "person";
      if (!entities.has(name)) entities.set(name, { id: entities.size, name, type, main: 0, mentions: [] });
      entities.get(name).mentions.push({ sentence, head, start, end, kind, confidence: 0.9 });
      if (kind === "name" && role === "ARG0") latest = name;
    }
  }
  return [...entities.values()];
}

/** Two steps of a model for which a sentence's second word is its verb, between ARG0 and ARG1 and before any "when". */
export function fakeTrace({ text, date, sentences = split(text) }) {
  const [first, last] = [0, 1].map((step) => ({
    model: "fake@1",
    date,
    text,
    sentences: sentences.map((sentence) => fakeSentence(text, sentence, step)),
  }));
  return [first, refresh({ ...last, entities: fakeEntities(last.sentences) })];
}

let sessions = 0;

/** A source as the page holds it once it is labelled. `corrections` may be shared between several. */
export async function labelled(source, { trace = fakeTrace, options = {}, corrections = [], ...fields } = {}) {
  const read = await readSource(source, { ...DEFAULT_OPTIONS, ...options });
  const work = { session: { id: ++sessions, title: "", text: "", ...read, ...fields }, pieces: [], corrections };
  while (!isFinished(work)) work.pieces.push(...(await labelNext(work, async ({ input }) => trace(input))));
  return work;
}

export function pageOf(work, change = {}) {
  const display = { ...DEFAULT_DISPLAY, ...change };
  const reading = readingOf(work, work.corrections, display);
  return { work, display, reading, shown: shownOf(reading.lines, display) };
}

export const shown = (work, change) => pageOf(work, change).shown;
export const exported = (format, work, change, options) => exportText(format, pageOf(work, change), options);

export function say({ session, corrections }, changes) {
  for (const change of changes)
    corrections.push({ ...change, session: session.id, family: familyOf(session), time: corrections.length });
}

export const CORPUS = `# sent_id = s1
1\tAda\tAda\tPROPN\tNNP\t_\t2\tnsubj\t_\t_\t_\tARG0
2\tsold\tsell\tVERB\tVBD\t_\t0\troot\t_\t_\tsell.01\tV
3\tlooms\tloom\tNOUN\tNNS\t_\t2\tobj\t_\t_\t_\tARG3

`;
