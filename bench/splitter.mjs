// Trains the splitter on EWT train, and scores it beside Intl.Segmenter on running text.
//   node bench/splitter.mjs [dev|test]
import { Splitter } from "../dist/text/splitter/index.js";
import { runningTexts, trainSplitter } from "../dist/training/measuring/index.js";
import { readEwt } from "./harness.mjs";

/** A token or a sentence is right when both its ends are. */
function f1(texts, system, spansOf) {
  let [right, total] = [0, 0];
  texts.forEach(({ sentences }, index) => {
    const [gold, found] = [new Set(spansOf(sentences)), spansOf(system[index])];
    right += found.filter((span) => gold.has(span)).length;
    total += gold.size + found.length;
  });
  return ((200 * right) / total).toFixed(2);
}

function report(name, texts, split) {
  const started = performance.now();
  const system = texts.map(({ text }) => split(text));
  const seconds = (performance.now() - started) / 1000;
  const tokens = f1(texts, system, (sentences) => sentences.flat().map(({ start, end }) => `${start}-${end}`));
  const sentences = f1(texts, system, (all) => all.map((own) => `${own[0].start}-${own.at(-1).end}`));
  const speed = Math.round(system.flat(2).length / seconds);
  console.log(`${name.padEnd(15)} token F1 ${tokens}, sentence F1 ${sentences}, ${speed} words/s`);
}

const segmenters = ["sentence", "word"].map((granularity) => new Intl.Segmenter("en", { granularity }));
function segment(text) {
  return Array.from(segmenters[0].segment(text), (sentence) =>
    [...segmenters[1].segment(sentence.segment)]
      .filter((word) => word.segment.trim())
      .map((word) => ({ start: sentence.index + word.index, end: sentence.index + word.index + word.segment.length })),
  ).filter((tokens) => tokens.length > 0);
}

const part = process.argv[2] ?? "test";
const train = await readEwt("train");
const started = performance.now();
const bytes = trainSplitter(train);
console.log(`trained in ${((performance.now() - started) / 1000).toFixed(1)} s, ${bytes.length} bytes; EWT ${part}:`);
const splitter = Splitter.decode(bytes);
for (const { text } of runningTexts(train.slice(0, 2000))) splitter.split(text); // Lets the JIT compiler settle.
const texts = runningTexts(await readEwt(part));
report("splitter", texts, (text) => splitter.split(text));
report("Intl.Segmenter", texts, segment);
