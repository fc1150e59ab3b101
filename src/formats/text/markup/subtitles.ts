import { decodeHTMLStrict } from "entities/decode";
import { RolecastError } from "../../../document/error.js";
import { isField, labelOf } from "../../../text/turn-labels.js";
import { type Prose, ProseBuilder } from "./prose.js";

const TIME = String.raw`((?:\d+:){1,2}\d+(?:[.,:]\d+)?)`;
const TIMING = new RegExp(String.raw`^\s*${TIME}\s*--?>\s*${TIME}`);
const BLANK_LINE = /\n[^\n]*\n|\r[ \t]*\r(?!\n)/;
/** Seconds of silence after which a line with a capital starts a new paragraph. */
const PAUSE = 4;

const TAG = String.raw`</?[a-zA-Z\d][^<>]*>|\{\\[^{}]*\}`;
const SOUND = String.raw`\[[^\[\]]*\]|\([\p{Lu} ]+\)|^\s*\([^()]*\)\s*$|[♪♫]`;
const NO_TEXT_OR_ENTITY = new RegExp(String.raw`${TAG}|${SOUND}|&#?\w+;`, "gu");
const VOICE = /<v(?:\.[\w.-]+)?\s+([^<>]+)>/;
/** A dash or arrows mark a change of speaker. */
const CHANGE = new RegExp(String.raw`^(?:\s|${TAG})*(?:[-–—](?!\d)|>>|&gt;&gt;)\s*`, "u");
/** Dots at a cue's end and at the next one's start only say that the sentence goes on. */
const [LEADING_DOTS, TRAILING_DOTS] = [/^(?:<[^<>]*>)*(?:\.\.\.|…)/, /(?:\.\.\.|…)(?:<[^<>]*>)*\s*$/];

interface Line {
  readonly text: string;
  readonly start: number;
  /** Seconds since the cue before, on a cue's first line. */
  readonly pause: number;
}

function seconds(time: string): number {
  const parts = time.replace(",", ".").split(":").slice(0, 3);
  return parts.reduce((sum, part) => sum * 60 + Number(part), 0);
}

const spoken = (text: string): string => text.replace(NO_TEXT_OR_ENTITY, "").trim();

/** Whether a line is the number or name of the cue that follows it. */
function namesCue({ 1: gap, 2: text }: RegExpExecArray, next?: RegExpExecArray): boolean {
  if (!next || !TIMING.test(next[2])) return false;
  const signs = [/^\s*\d+\s*$/.test(text), BLANK_LINE.test(gap), !BLANK_LINE.test(next[1])];
  return signs.filter(Boolean).length >= 2;
}

/** The lines of the cues, without numbers, times, notes and styles. */
function cueLines(source: string): Line[] {
  const written = [...source.trimEnd().matchAll(/(\s*)([^\r\n]+)/g)];
  const lines: Line[] = [];
  let [inCue, isFirst, pause, end] = [false, false, 0, Number.NaN];
  for (const [at, match] of written.entries()) {
    const { 1: gap, 2: text, index } = match;
    const timing = TIMING.exec(text);
    if (timing) [inCue, isFirst, pause, end] = [true, true, seconds(timing[1]) - end || 0, seconds(timing[2])];
    else if (/^(?:WEBVTT|NOTE|STYLE|REGION)(?:\s|$)/.test(text) && BLANK_LINE.test(gap)) inCue = false;
    else if (inCue && !namesCue(match, written[at + 1])) {
      // Captions that roll show the last line again.
      const isRepeated = isFirst && pause < 0.02 && spoken(text) === spoken(lines.at(-1)?.text ?? "");
      if (!isRepeated) lines.push({ text, start: index + gap.length, pause: isFirst ? pause : 0 });
      isFirst = false;
    }
  }
  if (Number.isNaN(end) && source.trim() && !/^\s*WEBVTT/.test(source)) {
    throw new RolecastError(
      "invalid-input",
      "found no subtitles, which have times such as 00:00:01,000 --> 00:00:03,000",
    );
  }
  return lines;
}

function addWords(prose: ProseBuilder, text: string, start: number): void {
  let read = 0;
  for (const { 0: mark, index } of text.matchAll(NO_TEXT_OR_ENTITY)) {
    prose.add(text.slice(read, index), start + read);
    read = index + mark.length;
    if (mark[0] === "&") prose.add(decodeHTMLStrict(mark), start + index, start + read);
  }
  prose.add(text.slice(read), start + read);
}

/** Who a line says is speaking, and where its words start. */
interface Opening {
  readonly name?: string;
  readonly isChange: boolean;
  readonly length: number;
}

function openingOf({ text }: Line): Opening {
  const change = CHANGE.exec(text)?.[0].length ?? 0;
  // A directory gives "Lee, Ann".
  const voice = VOICE.exec(text)?.[1].replace(/^([^,]+), ([^,]+)$/, "$2 $1");
  const found = voice ? undefined : labelOf(text.slice(change), 0);
  const label =
    found && !found.isTimed && /^\P{Ll}/u.test(found.speaker.text) && !isField(found.speaker.text) ? found : undefined;
  const length = change + (label?.length ?? 0);
  const dots = LEADING_DOTS.exec(text.slice(length))?.[0].length ?? 0;
  return {
    name: voice ? decodeHTMLStrict(voice.trim()) : label?.speaker.text,
    isChange: change > 0,
    length: length + dots,
  };
}

/** What is said in SubRip or WebVTT, as running text. A speaker's name opens a turn, as "Ann: ". */
export function readSubtitles(source: string): Prose {
  const prose = new ProseBuilder();
  const lines = cueLines(source);
  const openings = lines.map(openingOf);
  // Films name only those who are off screen, so there a name says nothing of the lines after it.
  const namesAll = openings.every(({ isChange, name }) => name || !isChange);
  let speaker: string | undefined;
  for (const [at, { text, start, pause }] of lines.entries()) {
    const { name = speaker, isChange, length } = openings[at];
    const startsAfresh = isChange || name !== speaker || (pause > PAUSE && /^\p{Lu}/u.test(spoken(text)));
    prose.separate(startsAfresh ? "\n\n" : " ");
    if (name !== speaker && namesAll) prose.add(`${name}: `, start, start);
    const next = lines[at + 1]?.text ?? "";
    const goesOn = LEADING_DOTS.test(next) || /^\p{Ll}/u.test(spoken(next));
    addWords(prose, goesOn ? text.slice(length).replace(TRAILING_DOTS, "") : text.slice(length), start + length);
    speaker = name;
  }
  return prose.finish();
}
