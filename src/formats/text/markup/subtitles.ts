import { decodeHTMLStrict } from "entities/decode";
import { RolecastError } from "../../../document/error.js";
import { labelOf } from "../../../text/turn-labels.js";
import { type Prose, ProseBuilder } from "./prose.js";

const TIME = String.raw`((?:\d+:){1,2}\d+(?:[.,:]\d+)?)`;
const TIMING = new RegExp(String.raw`^\s*${TIME}\s*--?>\s*${TIME}`);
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

/** The lines of the cues, without numbers, times, notes and styles. */
function cueLines(source: string): Line[] {
  const written = [...source.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)];
  const lines: Line[] = [];
  let [inCue, isFirst, pause, end] = [false, false, 0, Number.NaN];
  for (const [index, { 1: text, index: start }] of written.entries()) {
    const timing = TIMING.exec(text);
    const isCueName =
      TIMING.test(written[index + 1]?.[1] ?? "") && (/^\s*\d+\s*$/.test(text) || !written[index - 1]?.[1].trim());
    if (timing) [inCue, isFirst, pause, end] = [true, true, seconds(timing[1]) - end || 0, seconds(timing[2])];
    else if (/^\uFEFF?(?:WEBVTT|NOTE|STYLE|REGION)(?:\s|$)/.test(text) && !written[index - 1]?.[1].trim())
      inCue = false;
    else if (inCue && !isCueName && text.trim()) {
      // Captions that roll show the last line again.
      const isRepeated = isFirst && pause < 0.02 && spoken(text) === spoken(lines.at(-1)?.text ?? "");
      if (!isRepeated) lines.push({ text, start, pause: isFirst ? pause : 0 });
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

/** What is said in SubRip or WebVTT, as running text. A cue's voice opens its turn, as "Ann: ". */
export function readSubtitles(source: string): Prose {
  const prose = new ProseBuilder();
  const lines = cueLines(source);
  let speaker: string | undefined;
  for (const [index, { text, start, pause }] of lines.entries()) {
    const change = CHANGE.exec(text)?.[0].length ?? 0;
    const label = labelOf(text.slice(change), 0);
    // A directory gives "Lee, Ann".
    const voice = VOICE.exec(text)?.[1]
      .trim()
      .replace(/^([^,]+), ([^,]+)$/, "$2 $1");
    const name = voice ?? label?.speaker.text;
    const isNewName = name !== undefined && name !== speaker;
    prose.separate(
      change > 0 || (isNewName && !/^\p{Ll}/u.test(name)) || (pause > PAUSE && /^\p{Lu}/u.test(spoken(text)))
        ? "\n\n"
        : " ",
    );
    if (voice && isNewName) prose.add(`${decodeHTMLStrict(voice)}: `, start, start);
    const from =
      change +
      (label && !voice && !isNewName ? label.length : (LEADING_DOTS.exec(text.slice(change))?.[0].length ?? 0));
    const next = lines[index + 1]?.text ?? "";
    const goesOn = LEADING_DOTS.test(next) || /^\p{Ll}/u.test(spoken(next));
    addWords(prose, goesOn ? text.slice(from).replace(TRAILING_DOTS, "") : text.slice(from), start + from);
    speaker = name ?? speaker;
  }
  return prose.finish();
}
