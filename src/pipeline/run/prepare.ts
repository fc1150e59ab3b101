// From a request to sentences that the model can label.
import type { Warning, Word } from "../../document/document.js";
import { RolecastError } from "../../document/error.js";
import { INPUT_LIMITS, limitExceeded } from "../../document/limits.js";
import { detectLanguage, primarySubtag } from "../../text/detect-language.js";
import { languageWarnings } from "../../text/language.js";
import type { Splitter } from "../../text/splitter/splitter.js";
import { cutStretch } from "../../text/splitter/stretches.js";
import type { LoadedModel } from "../load/model.js";
import type { Refusal } from "./backend.js";
import type { GivenSentence, Request } from "./request.js";

/** A request that is split into sentences, and that the model can label. */
export interface Prepared {
  readonly text: string;
  readonly sentences: readonly GivenSentence[];
  readonly warnings: readonly Warning[];
}

export const wordsIn = (sentences: readonly GivenSentence[]): number =>
  sentences.reduce((sum, { tokens }) => sum + tokens.length, 0);

/** Only a splitter of many languages needs to know. */
async function languageToSplit({ text, language }: Request, splitter: Splitter): Promise<string | undefined> {
  if (splitter.languages.length === 0) return undefined;
  return language ? primarySubtag(language) : detectLanguage(text, splitter.languages);
}

/** A stretch too long to be a sentence is cut, unless the caller has said that it is one. */
async function split(request: Request, splitter: Splitter, warnings: Warning[]): Promise<GivenSentence[]> {
  const { text, oneSentence, lineBreaks } = request;
  const found = splitter.split(text, { lineBreaks, language: await languageToSplit(request, splitter) });
  return (oneSentence && found.length > 1 ? [found.flat()] : found).flatMap((tokens) => {
    if (tokens.length <= INPUT_LIMITS.sentenceWords) return { tokens };
    if (oneSentence) throw limitExceeded("sentenceWords");
    const message = `a stretch of ${tokens.length} words has no sentence end, as in a table or list, and was labelled in parts`;
    warnings.push({ code: "no-sentence-end", message, start: tokens[0].start });
    return cutStretch(text, tokens).map((part) => ({ tokens: part }));
  });
}

/** Splits requests, checks their language, and refuses those that lack what the model reads. */
export class Preparer {
  private readonly checkLanguage: ReturnType<typeof languageWarnings>;

  constructor(
    private readonly model: LoadedModel,
    private readonly parser: () => Promise<LoadedModel>,
  ) {
    this.checkLanguage = languageWarnings(model.manifest.language);
  }

  async prepare(request: Request): Promise<Prepared | Refusal> {
    const splitter = await this.splitterFor(request);
    try {
      const warnings: Warning[] = [];
      const sentences = request.sentences ?? (await this.sentencesOf(request, splitter, warnings));
      if (!this.model.manifest.parser) for (const sentence of sentences) this.checkSyntax(sentence);
      const foreign = await this.checkLanguage(request.text, splitter, request.language);
      return { text: request.text, sentences, warnings: [...foreign, ...warnings] };
    } catch (error) {
      if (error instanceof RolecastError) return { code: error.code, message: error.message };
      throw error;
    }
  }

  /** Loads the model's parser if the request cannot be split without it. A failure here is not the request's fault. */
  private async splitterFor({ text, sentences }: Request): Promise<Splitter | undefined> {
    if (sentences || this.model.splitter || !this.model.manifest.parser || !text.trim()) return this.model.splitter;
    return (await this.parser()).splitter;
  }

  private async sentencesOf(
    request: Request,
    splitter: Splitter | undefined,
    warnings: Warning[],
  ): Promise<GivenSentence[]> {
    if (!request.text.trim()) return [];
    if (splitter) return split(request, splitter, warnings);
    throw this.refusal("cannot split raw text; give it a corpus with tokens, tags and relations, such as CoNLL-U");
  }

  private checkSyntax({ tokens, predicates }: GivenSentence): void {
    if (tokens.length === 0) return;
    const { needsSyntax, findsPredicates } = this.model.analyser;
    const lacks = (field: keyof Word): boolean => tokens.every((token) => token[field] === undefined);
    if (needsSyntax && (lacks("pos") || lacks("relation"))) {
      throw this.refusal("needs each word's tag and relation; give it a parsed corpus, such as CoNLL-U");
    }
    if (!predicates && !findsPredicates) throw this.refusal("cannot find predicates; give it a corpus that marks them");
  }

  private refusal(reason: string): RolecastError {
    return new RolecastError("missing-syntax", `the model ${this.model.manifest.name} ${reason}`);
  }
}
