import type { PlacedFrame } from "../../document/analysis.js";
import type { Argument, LabelledFrame, LabelledSentence, Token } from "../../document/document.js";
import { MODIFIER_MEANINGS, readRole } from "../../document/roles.js";
import type { RolesetEntry } from "../../document/rolesets.js";
import { sentenceStretch } from "../../document/spacing.js";
import { wordClass } from "../../lexicon/word-class.js";
import { PhraseFinder, withConfidence } from "../../phrases/phrases.js";
import type { RunOptions } from "./backend.js";
import type { AnalysedSentence } from "./stages.js";

const KINDS = { v: "verb", n: "noun", j: "adjective" } as const;

function withDescription(argument: Argument, roleset?: RolesetEntry): Argument {
  const { number, modifier } = readRole(argument.role);
  const description = number ? roleset?.roles[number] : modifier && MODIFIER_MEANINGS.get(modifier);
  return description ? { ...argument, description } : argument;
}

function afterStep(frame: PlacedFrame, step: number): PlacedFrame {
  const then = frame.steps?.[step];
  return then && step < (frame.steps?.length ?? 0) - 1
    ? { ...then, boundaries: then.boundaries ?? frame.boundaries }
    : frame;
}

/** Makes a sentence of a document, after each step that was asked for. */
type Build = (text: string, sentence: AnalysedSentence) => LabelledSentence[];

/** Turns a model's frames into a document's: with phrases, kinds and descriptions. */
export class FrameBuilder {
  private readonly auxiliaries: ReadonlySet<string>;
  private readonly rolesets?: ReadonlyMap<string, RolesetEntry>;

  constructor(auxiliaries: readonly string[], rolesets?: readonly RolesetEntry[]) {
    this.auxiliaries = new Set(auxiliaries);
    this.rolesets = rolesets && new Map(rolesets.map((entry) => [entry.id, entry]));
  }

  /** The meanings of roles are loaded only if they are asked for. */
  async builder({ trace, describe, auxiliaries = true }: RunOptions): Promise<Build> {
    const meanings = describe ? await import("../../lexicon/meanings.js") : undefined;
    return (text, { tokens, frames }) => {
      const steps = trace ? frames[0]?.steps?.map((_, step) => frames.map((one) => afterStep(one, step))) : undefined;
      const sentences = (steps ?? [frames]).map((own) => this.sentence(text, tokens, own, auxiliaries));
      return meanings?.withMeanings({ text, sentences }).sentences ?? sentences;
    };
  }

  private sentence(
    text: string,
    tokens: readonly Token[],
    frames: readonly PlacedFrame[],
    keepAuxiliaries: boolean,
  ): LabelledSentence {
    const { start, end, text: own } = sentenceStretch(text, tokens);
    const kept = keepAuxiliaries ? frames : frames.filter(({ roleset }) => !this.auxiliaries.has(roleset));
    if (kept.length === 0) return { start, end, text: own, tokens, frames: [] };
    const finder = new PhraseFinder(text, tokens);
    return {
      start,
      end,
      text: own,
      tokens,
      frames: kept.map((frame) => this.frame(frame, tokens, finder.argumentsOf(frame))),
    };
  }

  private frame(frame: PlacedFrame, tokens: readonly Token[], found: readonly Argument[]): LabelledFrame {
    const { predicate, roleset, confidence, unknown, happened } = frame;
    const entry = this.rolesets?.get(roleset);
    const kind = this.auxiliaries.has(roleset) ? "auxiliary" : KINDS[wordClass(tokens[predicate]) ?? "v"];
    const built: Record<string, unknown> = withConfidence({ predicate, roleset, kind }, confidence);
    if (unknown) built.unknown = unknown;
    if (happened !== undefined) built.happened = Math.round(happened * 1e4) / 1e4;
    if (entry?.description) built.description = entry.description;
    built.arguments = this.rolesets ? found.map((argument) => withDescription(argument, entry)) : found;
    return built as unknown as LabelledFrame;
  }
}
