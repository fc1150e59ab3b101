import type { AnalyseOptions, MentionHead, PlacedFrame, Task } from "../../document/analysis.js";
import type { Token, Word } from "../../document/document.js";
import { plainForm } from "../../text/splitter/plain-form.js";
import type { LoadedModel } from "../load/model.js";
import type { GivenSentence } from "./request.js";
import { analyseWhole } from "./windows.js";

export interface AnalysedSentence {
  readonly tokens: readonly Token[];
  readonly frames: readonly PlacedFrame[];
  readonly mentions?: readonly MentionHead[];
  readonly windowed?: boolean;
}

type Open<Fixed> = { -readonly [Field in keyof Fixed]: Fixed[Field] };

/** Copies the syntax that a word has onto `target`. Field by field, because this runs for every word at every stage. */
function addSyntax<Target extends Open<Word>>(target: Target, { lemma, pos, xpos, head, relation }: Word): Target {
  if (lemma !== undefined) target.lemma = lemma;
  if (pos !== undefined) target.pos = pos;
  if (xpos !== undefined) target.xpos = xpos;
  if (head !== undefined) target.head = head;
  if (relation !== undefined) target.relation = relation;
  return target;
}

/** What a model sees of a sentence: plain forms and syntax. */
function toTask({ tokens, predicates }: GivenSentence): Task {
  const words = tokens.map((token) => {
    const word = addSyntax<Open<Word>>({ text: plainForm(token.text) }, token);
    if (word.lemma !== undefined) word.lemma = plainForm(word.lemma);
    return word;
  });
  return predicates ? { words, predicates } : { words };
}

/** Tokens with the predicted syntax wherever they have none of their own. */
function completed(tokens: readonly Token[], predicted: readonly Word[]): Token[] {
  return tokens.map((token, at) => {
    const own: Open<Token> = { text: token.text, start: token.start, end: token.end };
    if (token.partOf !== undefined) own.partOf = token.partOf;
    return addSyntax(addSyntax(own, predicted[at]), token);
  });
}

/** Corpora leave the odd lemma out, and the word then stands in for it. */
function hasSyntax(tokens: readonly Token[]): boolean {
  return (
    tokens.every(({ pos, head, relation }) => pos !== undefined && head !== undefined && relation !== undefined) &&
    (tokens.length < 2 || tokens.some(({ lemma }) => lemma !== undefined))
  );
}

/** Syntax, predicates and roles in turn. Each stage fills only what is missing. */
export class Stages {
  private parser?: Promise<LoadedModel>;

  constructor(
    private readonly model: LoadedModel,
    private readonly open: (name: string) => Promise<LoadedModel>,
  ) {}

  async analyse(given: readonly GivenSentence[], options: AnalyseOptions): Promise<AnalysedSentence[]> {
    const { manifest, analyser } = this.model;
    const sentences = [...given];
    const windowed = new Set<number>();
    const lacking = [...given.keys()].filter((index) => {
      const { tokens, predicates } = given[index];
      if (tokens.length === 0) return false;
      return (analyser.needsSyntax && !hasSyntax(tokens)) || (!predicates && !analyser.findsPredicates);
    });
    if (manifest.parser && lacking.length > 0) {
      const tasks = lacking.map((index) => toTask(given[index]));
      const parsed = await analyseWhole((await this.loadParser()).analyser, tasks, {
        syntaxOnly: true,
        signal: options.signal,
      });
      lacking.forEach((index, at) => {
        const found = analyser.findsPredicates ? undefined : parsed[at].frames.map(({ predicate }) => predicate);
        sentences[index] = {
          tokens: completed(given[index].tokens, parsed[at].words),
          predicates: given[index].predicates ?? found,
        };
        if (parsed[at].windowed) windowed.add(index);
      });
    }
    return (await analyseWhole(analyser, sentences.map(toTask), options)).map((analysis, index) => ({
      tokens: completed(sentences[index].tokens, analysis.words),
      frames: analysis.frames,
      mentions: analysis.mentions,
      windowed: analysis.windowed || windowed.has(index),
    }));
  }

  async dispose(): Promise<void> {
    await this.model.analyser.dispose();
    await (await this.parser)?.analyser.dispose();
  }

  loadParser(): Promise<LoadedModel> {
    this.parser ??= this.open(this.model.manifest.parser as string).catch((error) => {
      this.parser = undefined;
      throw error;
    });
    return this.parser;
  }
}
