import { labelPiece } from "../../web/state/pieces.js";
import { readSource } from "../../web/state/read.js";
import { cursorAfter } from "../../web/state/session.js";
import { DEFAULT_OPTIONS } from "../../web/state/settings.js";

function split(text) {
  const sentences = [{ tokens: [] }];
  for (const { 0: word, index } of text.matchAll(/[^\s.]+|\./g)) {
    sentences.at(-1).tokens.push({ text: word, start: index, end: index + word.length });
    if (word === ".") sentences.push({ tokens: [] });
  }
  return sentences.filter(({ tokens }) => tokens.length);
}

/** Two steps of a model for which a sentence's second word is `sell.01` or `buy.01`, between ARG0 and ARG1. */
export function fakeTrace({ text, sentences = split(text) }) {
  const label = ({ tokens }, step) => {
    const role = (name, first, last, confidence) => {
      const [{ start }, { end }] = [tokens[first], tokens[last]];
      return { role: name, head: last, text: text.slice(start, end), start, end, confidence };
    };
    const end = tokens.findLastIndex((token) => token.text !== ".");
    const frames =
      end < 2
        ? []
        : [
            {
              predicate: 1,
              roleset: tokens[1].text === "bought" ? "buy.01" : "sell.01",
              kind: "verb",
              confidence: 0.9,
              arguments: [
                role("ARG0", 0, 0, tokens[0].text === "Bo" ? 0.4 : 0.95),
                role(step ? "ARG1" : "ARG2", 2, end, 0.8),
              ],
            },
          ];
    if (tokens[2]?.text === "has")
      frames.push({ predicate: 2, roleset: "have.01", kind: "auxiliary", confidence: 1, arguments: [] });
    const parsed = tokens.map((token, at) => ({
      head: at === 1 || tokens.length < 2 ? null : at < 1 || at >= end ? 1 : end,
      relation: "dep",
      pos: "X",
      lemma: token.text,
      ...token,
    }));
    return { tokens: parsed, frames };
  };
  return [0, 1].map((step) => ({
    model: "fake@1",
    text,
    sentences: sentences.map((sentence) => label(sentence, step)),
  }));
}

/** A source as the page holds it once it is labelled. */
export async function labelled(source, trace = fakeTrace, options = DEFAULT_OPTIONS) {
  const session = { id: 1, title: "", text: "", options, entries: await readSource(source, options) };
  const pieces = [];
  while (cursorAfter(pieces).entry < session.entries.length) {
    pieces.push(await labelPiece(session, cursorAfter(pieces), async ({ input }) => trace(input)));
  }
  return { session, pieces, corrections: new Map() };
}

export const CORPUS = `# sent_id = s1
1\tAda\tAda\tPROPN\tNNP\t_\t2\tnsubj\t_\t_\t_\tARG0
2\tsold\tsell\tVERB\tVBD\t_\t0\troot\t_\t_\tsell.01\tV
3\tlooms\tloom\tNOUN\tNNS\t_\t2\tobj\t_\t_\t_\tARG3

`;
