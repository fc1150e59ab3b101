import type { Excerpt } from "../document/document.js";
import { isField, type Label, labelOf } from "./turn-labels.js";

/** What one speaker says, up to the next one's label. */
export interface Turn {
  readonly start: number;
  readonly end: number;
  readonly speaker: Excerpt;
  /** Where its label starts: the name, with any time and marks around it. */
  readonly labelStart: number;
}

/** A line that opens with a label, and so may start a turn. */
interface Opening extends Label {
  readonly start: number;
  /** Its number among the lines that are not blank. */
  readonly line: number;
  /** The first words after the label. */
  readonly said: string;
  /** Whether the line before it looks like wrapped prose that it goes on with. */
  readonly continues: boolean;
}

const SAID_LENGTH = 400;
/** A longer text that opens with one or two labels is an article with a colon in its title. */
const LINES_A_TURN = 8;
/** The rest of a title, as in "Minions: The Rise of Gru". */
const SUBTITLE = /^(?:The|An?) \p{Lu}\p{Ll}+ (?:of|in|and|\p{Lu})/u;
const WRAPPED_LINE = /^.{50,100}[\p{L},]\s*$/u;
/** A speaker, a hearer, a question or a reply. */
const SPEECH =
  /\b(?:i|me|my|we|our|you|your|let's)\b(?!\.\w)|[?!？！](?:\s|$)|^(?:ok|okay|oh|hi|hey|hello|thanks|sorry|sure|yeah|yep|nope|um|uh|well|please)\b/i;
const PHRASE = /\S+\s+\S+\s+\S/;
const WHOLE_SENTENCE = /^\p{Lu}\S*(?:\s+\S+)+[.!?]\s*$/u;
/** Nouns for things, where people's names seldom end so. */
const ABSTRACT_NOUN = /\p{L}{3}(?:[st]ions?|ments?|it(?:y|ies)|[ae]ncy|ness|ings|ures?|ics|ogy|isms?|ages?|ers)$/iu;

function openingsOf(text: string): { openings: Opening[]; lines: number } {
  const openings: Opening[] = [];
  let [lines, wrapsAt] = [0, -1];
  for (const { 0: content, index: start } of text.matchAll(/[^\r\n]+/g)) {
    if (!content.trim()) continue;
    const label = labelOf(content, start);
    if (label) {
      const after = text.slice(start + label.length, start + label.length + SAID_LENGTH);
      const [said] = after.trimStart().split(/[\r\n]/, 1);
      const continues = wrapsAt >= 0 && /^\r?\n?$/.test(text.slice(wrapsAt, start));
      openings.push({ ...label, start, line: lines, said, continues });
    }
    wrapsAt = !label && WRAPPED_LINE.test(content) ? start + content.length : -1;
    lines++;
  }
  return { openings, lines };
}

const nameOf = ({ speaker }: Opening): string => speaker.text.toLowerCase();
const isSpeech = ({ said }: Opening): boolean => SPEECH.test(said) && !SUBTITLE.test(said);
const isPhrase = (opening: Opening): boolean =>
  isSpeech(opening) || (PHRASE.test(opening.said) && /(?:^|\s)[\p{Ll}\p{Lo}]/u.test(opening.said));
const shareOf = (openings: readonly Opening[], test: (opening: Opening) => boolean): number =>
  openings.filter(test).length / openings.length;

/** The names that speak again after someone else has. */
function returningNames(openings: readonly Opening[]): Set<string> {
  const [seen, returning] = [new Set<string>(), new Set<string>()];
  for (const [index, opening] of openings.entries()) {
    const name = nameOf(opening);
    if (seen.has(name) && name !== nameOf(openings[index - 1])) returning.add(name);
    seen.add(name);
  }
  return returning;
}

/** Names that come back and say something. A form's fields come back too, but hold values. */
function conversation(openings: readonly Opening[]): Opening[] {
  const returning = returningNames(openings);
  const regular = openings.filter((opening) => returning.has(nameOf(opening)));
  if (regular.length === 0) return [];
  const isDense = 2 * openings.length > regular[regular.length - 1].line - regular[0].line;
  const isTalk = shareOf(regular, isSpeech) >= 0.5 || (isDense && shareOf(openings, isPhrase) >= 0.4);
  if (!isTalk) return [];
  return openings.filter((opening) => {
    if (returning.has(nameOf(opening))) return true;
    return !opening.continues && (opening.line > regular[0].line || opening.isTimed || isPhrase(opening));
  });
}

/** Where nobody comes back, the labels must open the text or fill it, and what follows them must be speech. */
function exchange(named: readonly Opening[], fields: number, lines: number): Opening[] {
  const openings = named.filter(({ continues }) => !continues);
  const timed = openings.filter(({ isTimed }) => isTimed);
  if (timed.length > 0 && shareOf(timed, isSpeech) >= 0.3) return timed;
  const looksNamed = ({ speaker }: Opening): boolean => !ABSTRACT_NOUN.test(speaker.text) || / /.test(speaker.text);
  if (openings.length <= fields || !openings.every(looksNamed)) return [];
  const [first] = openings;
  const opensText = first.line === 0 && lines <= LINES_A_TURN * openings.length;
  if (openings.length === 1) return opensText && /^\P{Ll}/u.test(first.speaker.text) && isSpeech(first) ? [first] : [];
  if ((opensText || 2 * openings.length >= lines) && shareOf(openings, isSpeech) >= 0.5) return openings;
  const isShort = openings.length <= 4 && openings.length === lines;
  return isShort && openings.every(({ said, isTimed }) => isTimed || WHOLE_SENTENCE.test(said)) ? openings : [];
}

/**
 * The turns of chat or of a transcript, in order; none for prose, notices and forms.
 *
 * @param text Any text.
 * @example
 * turnsOf("Ann: did you lock up\nBo: no I forgot").map(({ speaker }) => speaker.text); // ["Ann", "Bo"]
 */
export function turnsOf(text: string): Turn[] {
  const { openings, lines } = openingsOf(text);
  const named = openings.filter(({ speaker }) => !isField(speaker.text));
  if (named.length === 0) return [];
  const found = conversation(named);
  const spoken = found.length > 0 ? found : exchange(named, openings.length - named.length, lines);
  return spoken.map(({ start: labelStart, length, speaker }, index) => {
    const said = text.slice(labelStart + length, spoken[index + 1]?.start);
    const start = labelStart + length + (said.trim() ? said.length - said.trimStart().length : 0);
    return { start, end: start + said.trim().length, speaker, labelStart };
  });
}

/** The text with a page break and spaces for each turn's label, which keeps its offsets. */
export function withoutLabels(text: string): string {
  let [blanked, read] = ["", 0];
  for (const { labelStart, start } of turnsOf(text)) {
    blanked += text.slice(read, labelStart) + "\f".padEnd(start - labelStart);
    read = start;
  }
  return blanked + text.slice(read);
}
