import type { AnalyseOptions, PlacedFrame, Task } from "../../document/analysis.js";
import type { Token, Warning, Word } from "../../document/document.js";
import { RolecastError } from "../../document/error.js";
import { limitExceeded } from "../../document/limits.js";
import { plainForm } from "../../text/splitter/plain-form.js";
import type { Splitter } from "../../text/splitter/splitter.js";
import { cutStretch } from "../../text/splitter/stretches.js";
import { LIMITS } from "../api.js";
import type { LoadedModel } from "../load/model.js";
import type { GivenSentence, Request } from "./request.js";
import { analyseWhole } from "./windows.js";

export interface AnalysedSentence {
  readonly tokens: readonly Token[];
  readonly frames: readonly PlacedFrame[];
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

/** A stretch too long to be a sentence is cut, unless the caller has said that it is one. */
function split(request: Request, splitter: Splitter, warnings: Warning[]): GivenSentence[] {
  const { text, oneSentence, lineBreaks, language } = request;
  const found = splitter.split(text, { lineBreaks, language });
  return (oneSentence && found.length > 1 ? [found.flat()] : found).flatMap((tokens) => {
    if (tokens.length <= LIMITS.sentenceWords) return { tokens };
    if (oneSentence) throw limitExceeded("sentenceWords");
    const message = `a stretch of ${tokens.length} words has no sentence end, as in a table or list, and was labelled in parts`;
    warnings.push({ code: "no-sentence-end", message, start: tokens[0].start });
    return cutStretch(text, tokens).map((part) => ({ tokens: part }));
  });
}

/** Tokens, syntax, predicates and roles in turn. Each stage fills only what is missing. */
export class Stages {
  private parser?: Promise<LoadedModel>;

  constructor(
    private readonly model: LoadedModel,
    private readonly open: (name: string) => Promise<LoadedModel>,
  ) {}

  /** Loads the model's parser if the request cannot be split without it. A failure here is not the request's fault. */
  async splitterFor({ text, sentences }: Request): Promise<Splitter | undefined> {
    if (sentences || this.model.splitter || !this.model.manifest.parser || !text.trim()) return this.model.splitter;
    return (await this.loadParser()).splitter;
  }

  /** The request's sentences, once it is clear that the model can label them. */
  sentencesOf(request: Request, splitter?: Splitter): { sentences: readonly GivenSentence[]; warnings: Warning[] } {
    const { manifest, analyser } = this.model;
    const refusal = (reason: string): RolecastError =>
      new RolecastError("missing-syntax", `the model ${manifest.name} ${reason}`);
    const warnings: Warning[] = [];
    let { sentences } = request;
    if (!sentences) {
      if (!request.text.trim()) return { sentences: [], warnings };
      if (!splitter)
        throw refusal("cannot split raw text; give it a corpus with tokens, tags and relations, such as CoNLL-U");
      sentences = split(request, splitter, warnings);
    }
    for (const { tokens, predicates } of manifest.parser ? [] : sentences.filter(({ tokens }) => tokens.length > 0)) {
      const lacks = (field: keyof Word): boolean => tokens.every((token) => token[field] === undefined);
      if (analyser.needsSyntax && (lacks("pos") || lacks("relation"))) {
        throw refusal("needs each word's tag and relation; give it a parsed corpus, such as CoNLL-U");
      }
      if (!predicates && !analyser.findsPredicates)
        throw refusal("cannot find predicates; give it a corpus that marks them");
    }
    return { sentences, warnings };
  }

  /** Labels sentences that have at least one word. */
  async analyse(given: readonly GivenSentence[], options: AnalyseOptions): Promise<AnalysedSentence[]> {
    const { manifest, analyser } = this.model;
    const sentences = [...given];
    const windowed = new Set<number>();
    const lacking = [...given.keys()].filter((index) => {
      const { tokens, predicates } = given[index];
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
      windowed: analysis.windowed || windowed.has(index),
    }));
  }

  async dispose(): Promise<void> {
    await this.model.analyser.dispose();
    await (await this.parser)?.analyser.dispose();
  }

  private loadParser(): Promise<LoadedModel> {
    this.parser ??= this.open(this.model.manifest.parser as string).catch((error) => {
      this.parser = undefined;
      throw error;
    });
    return this.parser;
  }
}
