import { firstEndingAfter, type Quotation, quotationsOf } from "../../discourse/speakers/quotations.js";
import type { Document } from "../../document/document.js";
import { type Turn, turnsOf } from "../../text/turns.js";
import { EntityIndex } from "../entities.js";

import { FACT, OUTSIDE, reported, type Stance } from "./stance.js";

/** A form's field or a question, with the answer that follows it. */
interface Answered {
  readonly start: number;
  readonly end: number;
  readonly isNo: boolean;
}

const ANSWER =
  /(?:[:=|\t?]|[ \t][-–—])[ \t]*(?:(?<=[:?])\r?\n)?(?:(no|none|false|n|never|not yet)|n\/a|unknown|pending|tb[cd])[ \t]*(?:[.!;|]|,(?![ \t]*[a-z]+ [a-z]+[ ,])|\(|$)/gim;
/** In "She said: no", the word is no answer to what stands before it. */
const SAYS =
  /\b(?:sa(?:id|ys?)|repl(?:y|ied)|answer(?:ed|s)?|word|told \w+|wrote|shouted|verdict|response)(?: (?:is|was))?$/;
const UNTICKED = /^[ \t]*(?:[-*][ \t]+)?(?:☐|\[ \]).*/gm;
const LEGAL_WORDS = /\b(?:shall|hereby|[Tt]h(?:is|ese) (?:Agreement|Terms|Policy|Licen[cs]e|Contract|Lease))\b/;

/** The stretch of each field is its line, or what follows the last full stop or answer there. */
function answeredFields(text: string): Answered[] {
  const found: Answered[] = [];
  for (const { 0: answer, 1: no, index } of text.matchAll(ANSWER)) {
    const from = Math.max(found.at(-1)?.end ?? 0, index - 300);
    const field =
      text
        .slice(from, index)
        .split(/[\n!?;]|\.\s/)
        .at(-1) ?? "";
    if (!SAYS.test(field))
      found.push({ start: index - field.length, end: index + answer.length, isNo: no !== undefined });
  }
  for (const { 0: line, index } of text.matchAll(UNTICKED))
    found.push({ start: index, end: index + line.length, isNo: false });
  return found.sort((a, b) => a.end - b.end);
}

function around<Stretch extends { start: number; end: number }>(
  all: readonly Stretch[],
  offset: number,
): Stretch | undefined {
  const found = all[firstEndingAfter(all, offset)];
  return found && found.start <= offset ? found : undefined;
}

/** What the whole document tells about each place in it: who speaks there, and what answers it. */
export class Setting {
  readonly entities: EntityIndex;
  /** Whether it lays down rules, so that "may" gives leave. */
  readonly isLegal: boolean;
  private readonly quotations: readonly Quotation[];
  private readonly turns: readonly Turn[];
  private readonly answers: readonly Answered[];

  constructor(readonly document: Document) {
    this.entities = new EntityIndex(document);
    this.isLegal = LEGAL_WORDS.test(document.text);
    this.quotations = quotationsOf(document);
    this.turns = turnsOf(document.text);
    this.answers = answeredFields(document.text);
  }

  /** A turn's speaker is its writer: what they state is a fact, with them as its source. */
  writerAt(offset: number): Stance {
    const speaker = around(this.turns, offset)?.speaker;
    if (!speaker) return FACT;
    const entity = this.entities.named(speaker.text);
    return { ...FACT, source: entity ? { ...speaker, entity } : speaker };
  }

  quotationAt(offset: number): Quotation | undefined {
    return around(this.quotations, offset);
  }

  voiceAt(offset: number): Stance {
    const writer = this.writerAt(offset);
    const quotation = this.quotationAt(offset);
    if (!quotation) return writer;
    if (!quotation.speaker) return reported(writer, OUTSIDE);
    const { sentence, head, ...excerpt } = quotation.speaker;
    const entity = this.entities.at(sentence, head);
    return reported(writer, OUTSIDE, entity ? { ...excerpt, entity } : excerpt);
  }

  /** Whether a "No" is the answer of a field that a word is not in, where two lines were taken for one sentence. */
  answersOther(no: number, word: number): boolean {
    const field = around(this.answers, no);
    return field !== undefined && word >= field.end;
  }

  /** The stance of a word in a field that is answered "No", or left open; else the one given. */
  answered(stance: Stance, offset: number): Stance {
    const field = around(this.answers, offset);
    if (!field) return stance;
    const { source, negated } = stance;
    if (this.document.text.slice(field.start, field.end).includes("?") && (stance.mood !== "asked" || !field.isNo))
      return stance;
    return { ...FACT, mood: field.isNo && !negated ? "fact" : "unclear", negated: field.isNo, source, cues: [OUTSIDE] };
  }
}
