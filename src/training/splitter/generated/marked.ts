import { phraseEnd } from "./abbreviated.js";
import { added, enclosed, type Material, noted, type Phrase, withGap } from "./material.js";

function footnote(from: Material): string {
  const [number, other, word] = [from.number(), from.number(), from.pick(from.words).toLowerCase()];
  const inside = from.pick([
    number,
    number,
    number,
    `^|${number}`,
    `^|${word}`,
    [...word][0],
    `${word} ${number}`,
    `${word} ${from.pick(from.words)}`,
    `${number}|, ${other}`,
    `${number}|${from.oneOf("- –")}|${other}`,
  ]);
  return `[|${inside}|]`;
}

/** Footnote marks after a full stop, and inside a sentence. */
export function footnoted(from: Material): Phrase[] {
  const bracketed = Array.from({ length: from.pick([1, 1, 2, 3]) }, () => footnote(from)).join("|");
  if (from.chance(0.15)) return [from.interrupted(added(from.chance(0.5) ? `,|${bracketed}` : bracketed, ""))];
  if (from.chance(0.1)) return [[...from.sentence(), ...added(`[|${from.number()}|]`)], from.sentence()];
  if (from.chance(0.05)) {
    const abbreviated = [...from.sentence().slice(0, -1), ...added(`${phraseEnd(from)}|${bracketed}`)];
    return [abbreviated, from.sentence()];
  }
  const number = from.number();
  const raised = [...number].map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]).join("");
  const sentence = from.chance(0.15) ? enclosed('"', from.sentence(), '"') : from.sentence();
  const bare = /^\p{Ll}{4,}$/u.test(sentence[sentence.length - 2].text) ? number : raised;
  const mark = from.chance(0.7) ? bracketed : from.pick([raised, bare, `(|${number}|)`, from.oneOf("* † ‡ **")]);
  return [[...sentence, ...added(mark, "")], from.sentence()];
}

/** Emoji of one character, with a variation selector or a skin tone, joined, and flags. */
function emoji(from: Material): string {
  const among = (first: number, last: number): string => String.fromCodePoint(from.between(first, last));
  const letter = (): string => among(0x1f1e6, 0x1f1ff);
  const person = among(0x1f466, 0x1f469);
  return from.pick([
    among(0x1f600, 0x1f64f),
    among(0x1f330, 0x1f393),
    among(0x2648, 0x2653),
    `${among(0x2600, 0x2604)}\ufe0f`,
    letter() + letter(),
    person + among(0x1f3fb, 0x1f3ff),
    `${person}\u200d${among(0x1f680, 0x1f692)}`,
  ]);
}

/** Emoji after a full stop, in its place, before a sentence and inside one. */
export function withEmoji(from: Material): Phrase[] {
  const run = Array.from({ length: from.pick([1, 1, 1, 2, 3]) }, () => emoji(from)).join(from.pick(["|", "|", " "]));
  const marks = added(run, from.pick([" ", " ", ""]));
  if (from.chance(0.2)) return [from.interrupted(marks)];
  if (from.chance(0.15))
    return [[...from.pick([marks, marks, added(">")]), ...noted(withGap(from.sentence(), from.pick([" ", " ", ""])))]];
  const sentence = from.chance(0.15) ? from.sentence().slice(0, from.between(1, 2)) : from.sentence().slice(0, -1);
  const stop = added(from.oneOf(". . . ! ! ? ... !!"), "");
  return [
    [
      ...sentence,
      ...from.pick([[...stop, ...marks], [...stop, ...marks], [...stop, ...marks], marks, [...marks, ...stop]]),
    ],
    from.sentence(),
  ];
}

function emphasised(from: Material, phrase: Phrase): Phrase {
  const mark = from.oneOf("* * ** ** *** _ __ ~~ ` ` == ( [");
  const target = `(|https://${from.pick(from.words).toLowerCase()}.org/${from.number()}|)`;
  return enclosed(mark, phrase, mark === "(" ? ")" : mark === "[" ? `]|${target}` : mark);
}

/** Markdown's marks and brackets round a sentence, round its last words, and round a word. */
export function withMarkdown(from: Material): Phrase[] {
  const sentence = from.sentence();
  if (from.chance(0.15)) return [from.interrupted(emphasised(from, [{ text: from.pick(from.words), gap: " " }]))];
  if (from.chance(0.05)) return [from.interrupted(added(`${from.pick(from.words)}_${from.pick(from.words)}`))];
  if (from.chance(0.15)) return [sentence, emphasised(from, added(`${from.name()}|.`)), from.sentence()];
  const place = from.chance(0.6) ? 0 : from.between(0, sentence.length - 2);
  const kept = from.chance(0.15) ? sentence.length - 1 : sentence.length;
  const inner = emphasised(from, sentence.slice(place, kept));
  const marked = [
    ...sentence.slice(0, place),
    ...(from.chance(0.1) ? enclosed('"', inner, '"') : inner),
    ...sentence.slice(kept),
  ];
  return [from.sentence(), marked, from.chance(0.2) ? emphasised(from, from.sentence()) : from.sentence()];
}

/** Text that was tokenised already, with a space round every token, as in a treebank. */
export function spacedOut(from: Material): Phrase[] {
  const [left, right] = from.pick(["“”", "“”", '""', "()"]);
  const quoted = enclosed(left, from.sentence(), right);
  const aside = enclosed("(", from.sentence().slice(0, -1).slice(-from.between(1, 5)), ")");
  const sentence = from.pick([
    from.sentence(),
    quoted,
    from.interrupted(aside),
    from.interrupted(enclosed(left, added(from.chance(0.5) ? from.name() : from.pick(from.words)), right)),
    [...enclosed(left, [...from.sentence().slice(0, -1), ...added(",")], right), ...from.sentence()],
    [...from.sentence().slice(0, -1), ...added(from.oneOf(", :")), ...quoted],
  ]);
  return [from.sentence(), sentence, from.chance(0.3) ? quoted : from.sentence()].map((own) =>
    own.flatMap((token) => (token.gap && token !== own[0] ? token : noted(withGap([token], " ")))),
  );
}
