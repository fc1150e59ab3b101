import { abbreviationKind, abbreviationUses } from "./abbreviations.js";
import { type Decide, type Features, hashText, mix } from "./hashing.js";
import { atomsOf, describe, EDGE, isAlphanumeric, isUnspaced, type Piece, wordHash } from "./pieces.js";
import { type Cuts, featuresFor, kindOf, MANY_LANGUAGES, type Words } from "./words.js";

export const TOKEN_BITS = 17;

/** A run of letters is cut by its own spelling ("can|not"), or by its last letter and what follows ("do|n't"). */
export function cutKeys(text: string, atoms: readonly Piece[], index: number): [own: number, clitic?: number] {
  const { word, end } = atoms[index];
  const [mark, rest] = [atoms[index + 1], atoms[index + 2]];
  if (!mark?.attached || !rest?.attached) return [word];
  return [word, mix(mix(wordHash(text[end - 1]), mark.word), rest.word)];
}

/** As in "thats" and "lets". After any other word an "s" is a plural's, though a corpus may have taken one for a possessive. */
const TAKES_BARE_S = /^(?:it|that|t?here|what|where|who|how|s?he|let)$/i;

function candidatePieces(text: string, cuts: Cuts): Piece[] {
  const atoms = atomsOf(text);
  const pieces: Piece[] = [];
  atoms.forEach((atom, index) => {
    const [own, clitic] = cutKeys(text, atoms, index);
    const cut = atom.end - ((clitic && cuts.get(clitic)) || cuts.get(own) || 0);
    const isPlural = text.slice(cut, atom.end).toLowerCase() === "s" && !TAKES_BARE_S.test(text.slice(atom.start, cut));
    if (cut > atom.start && cut < atom.end && !isPlural) {
      pieces.push(describe(text, atom.start, cut, atom.attached), describe(text, cut, atom.end, true));
    } else pieces.push(atom);
  });
  return pieces;
}

/** Always a token of its own; too rare in web text to be learnt. */
const EM_DASH = "—";

const ADDRESS_MARKS = /(:\/\/|www\.)|(\w@\w)|(\.(?:com|org|net|edu|gov|doc|xls|pdf|html?|jpg|png|txt|csv|js|io)\b)/i;

/** 1 for a URL, 2 for an e-mail address, 3 for a host or file name, else 0. */
function addressKind(chunk: string): number {
  return ADDRESS_MARKS.exec(chunk)?.findIndex((group, index) => index > 0 && group !== undefined) ?? 0;
}

const FULL_STOP = hashText(".");

/** What tells an abbreviation's dot from a full stop. */
function addDotFeatures(features: Features, words: Words, word: Piece, before: Piece, after: Piece): void {
  const [uses, known] = [abbreviationUses(word.word), words.known.has(word.word) ? 1 : 0];
  features.group(after.attached ? 1 : 2);
  features.add(uses ? 2 : known, word.first, after.first);
  features.add(uses ? 2 : known, word.shape);
  features.add(uses, after.first);
  features.add(uses, word.shape, after.first);
  features.add(uses, word.shape, kindOf(words, after));
  features.add(uses ? 1 : 0, word.first, after.first);
  features.add(known, word.shape, after.first, Math.min(word.end - word.start, 7));
  features.add(kindOf(words, word), after.first);
  features.add(word.shape, before.shape, after.shape);
  features.add(word.shape, kindOf(words, before), after.first);
}

/** Joins the pieces of a paragraph into tokens, with one decision wherever two pieces touch. */
export function tokenize(text: string, words: Words, decide: Decide): Piece[] {
  const pieces = candidatePieces(text, words.cuts);
  const features = featuresFor(TOKEN_BITS, words);
  const tokens: Piece[] = [];
  const emit = (first: number, last: number): void => {
    const { start, attached } = pieces[first];
    tokens.push(first === last ? pieces[first] : describe(text, start, pieces[last].end, attached));
  };
  // Where units are joined afterwards, each character of a script without spaces is one.
  const hasUnits = words.version >= MANY_LANGUAGES && isUnspaced(text);
  const standsAlone = ({ start }: Piece): boolean => hasUnits && isUnspaced(text[start]);

  // A chunk is the pieces from `first` to `last`, with no space among them.
  for (let first = 0, last = 0; first < pieces.length; first = ++last) {
    while (pieces[last + 1]?.attached && !standsAlone(pieces[last]) && !standsAlone(pieces[last + 1])) last++;
    const address = last - first > 1 ? addressKind(text.slice(pieces[first].start, pieces[last].end)) : 0;
    const [before, after] = [pieces[first - 1] ?? EDGE, pieces[last + 1] ?? EDGE];
    let [opened, firstWord, lastWord] = [first, first, last];
    while (firstWord < last && !isAlphanumeric(pieces[firstWord].first)) firstWord++;
    while (lastWord > first && !isAlphanumeric(pieces[lastWord].first)) lastWord--;
    let [soFar, shapeSoFar] = [pieces[first].word, pieces[first].shape];
    for (let index = first + 1; index <= last; index++) {
      const [l1, r1] = [pieces[index - 1], pieces[index]];
      const l2 = index - 2 >= first ? pieces[index - 2] : EDGE;
      const l3 = index - 3 >= first ? pieces[index - 3] : EDGE;
      const r2 = index + 1 <= last ? pieces[index + 1] : EDGE;
      const r3 = index + 2 <= last ? pieces[index + 2] : EDGE;
      const shapes = mix(l1.shape, r1.shape);
      const [leftLength, rightLength] = [Math.min(l1.end - l1.start, 6), Math.min(r1.end - r1.start, 6)];
      const joined = Math.min(index - 1 - opened, 3);
      features.clear();
      features.add(0);
      features.add(l1.shape);
      features.add(r1.shape);
      features.add(shapes);
      features.add(shapes, l2.shape);
      features.add(shapes, r2.shape);
      features.add(shapes, l2.shape, r2.shape);
      features.add(shapes, r2.shape, r3.shape);
      features.add(shapes, l2.shape, l3.shape);
      features.add(shapes, leftLength, r2.shape);
      features.add(shapes, rightLength, l2.shape);
      features.add(shapes, joined);
      features.add(shapes, address);
      features.add(address, Math.min(last - index, 2), joined);
      features.add(address, r1.shape, r2.shape);
      features.add(shapes, r2.shape, after.shape);
      features.add(r1.shape, abbreviationKind(l1.word));
      features.add(shapes, abbreviationKind(l1.word), r2.shape, after.shape);
      features.add(shapeSoFar, r1.shape);
      features.add(shapeSoFar, r1.shape, r2.shape);
      features.add(soFar, r1.word);
      features.add(l1.word, r1.shape);
      features.add(l1.shape, r1.word);
      features.add(l1.word, r1.word, r2.word);
      features.add(l2.word, l1.word, r1.word);
      features.add(shapes, l2.word);
      features.add(shapes, r2.word);
      features.add(r1.word, r2.word);
      features.add(l1.word, r1.word, after.word);
      features.add(l1.word, r1.word, after.shape);
      features.add(l1.word, r1.word, before.word);
      features.add(shapeSoFar, r1.word, r2.shape, after.word);
      if (words.version > 1) {
        const [inWords, inner] = [index > firstWord ? 1 : 0, index > firstWord && index <= lastWord ? 1 : 0];
        features.add(l1.word === r1.word ? 1 : 0, l1.word === r1.word ? l1.first : 0);
        features.add(address, inner);
        features.add(address, inner, l1.last, r1.first);
        features.add(inWords, inner, l1.last, r1.first);
        features.add(inner, Math.min(last - first, 12), address);
        if (r1.word === FULL_STOP) {
          addDotFeatures(features, words, l1, l2 === EDGE ? before : l2, r2 === EDGE ? after : r2);
        }
      }
      if (text[l1.start] === EM_DASH || text[r1.start] === EM_DASH || decide(features, r1.start)) {
        emit(opened, index - 1);
        [opened, soFar, shapeSoFar] = [index, r1.word, r1.shape];
      } else [soFar, shapeSoFar] = [mix(soFar, r1.word), mix(shapeSoFar, r1.shape)];
    }
    emit(opened, last);
  }
  return tokens;
}
