import type { PlacedFrame } from "../../document/analysis.js";
import type { Argument, FrameKind, LabelledFrame, LabelledSentence, Token, Word } from "../../document/document.js";
import { readRole } from "../../document/roles.js";
import type { RolesetEntry } from "../../document/rolesets.js";
import { sentenceStretch } from "../../document/spacing.js";
import { PhraseFinder, withConfidence } from "../../phrases/phrases.js";

/** What PropBank's modifiers mean. The frame files describe only the numbered roles. */
const MODIFIERS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    ADJ: "adjectival modifier",
    ADV: "adverbial modifier",
    CAU: "cause",
    COM: "companion",
    CXN: "construction",
    DIR: "direction",
    DIS: "discourse marker",
    DSP: "direct speech",
    EXT: "extent",
    GOL: "goal",
    LOC: "location",
    LVB: "light verb",
    MNR: "manner",
    MOD: "modal",
    NEG: "negation",
    PNC: "purpose",
    PRD: "secondary predicate",
    PRP: "purpose",
    PRR: "predicate of a light verb",
    REC: "reciprocal",
    TMP: "time",
  }),
);

/** Knows the universal tags, the Penn Treebank's, and those that start with the word class's initial. */
function kindOf({ pos = "" }: Word): FrameKind {
  if (/^(?:NOUN|PROPN|N(?!UM)|n)/.test(pos)) return "noun";
  return /^(?:ADJ|JJ|A$|a$|aq)/.test(pos) ? "adjective" : "verb";
}

function withDescription(argument: Argument, roleset?: RolesetEntry): Argument {
  const { number, modifier = "" } = readRole(argument.role);
  const description = number ? roleset?.roles[number] : MODIFIERS.get(modifier);
  return description ? { ...argument, description } : argument;
}

/** Turns a model's frames into a document's: with phrases, kinds and descriptions. */
export class FrameBuilder {
  private readonly auxiliaries: ReadonlySet<string>;
  private readonly rolesets?: ReadonlyMap<string, RolesetEntry>;

  constructor(auxiliaries: readonly string[], rolesets?: readonly RolesetEntry[]) {
    this.auxiliaries = new Set(auxiliaries);
    this.rolesets = rolesets && new Map(rolesets.map((entry) => [entry.id, entry]));
  }

  sentence(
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
    const kind = this.auxiliaries.has(roleset) ? "auxiliary" : kindOf(tokens[predicate]);
    const built: Record<string, unknown> = withConfidence({ predicate, roleset, kind }, confidence);
    if (unknown) built.unknown = unknown;
    if (happened !== undefined) built.happened = Math.round(happened * 1e4) / 1e4;
    if (entry?.description) built.description = entry.description;
    built.arguments = this.rolesets ? found.map((argument) => withDescription(argument, entry)) : found;
    return built as unknown as LabelledFrame;
  }
}
