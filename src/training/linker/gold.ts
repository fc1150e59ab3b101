/** What a document's marks say of its words and pairs, under the model's own trees. */
import { formOf, isPronoun } from "../../discourse/entities/forms.js";
import { FUNCTION_RELATIONS, type Mention } from "../../discourse/entities/mentions.js";
import { AGREEMENTS } from "../../discourse/entities/vector.js";
import type { Document } from "../../document/document.js";
import { ENTITY_TYPES } from "../../document/schema.js";
import { Syntax } from "../../grammar/syntax.js";
import { type Marked, type MarkedSpan, REFERRED } from "./marked.js";

/** A class for each of the head's decisions that is known. */
export type WordLabels = Partial<Record<"types" | "named" | "title" | "agreement", number>>;

/** The relation of a title to its name in Universal Dependencies. */
const TITLE = "nmod:desc";

export class Gold {
  /** By sentence and head, the shortest first. */
  private readonly spans: Map<number, MarkedSpan[]>[];
  private readonly syntaxes: Syntax[];
  private readonly agreements = new Map<number, number>();
  private readonly marksTitles: boolean;

  constructor(
    private readonly marked: Marked,
    { text, sentences }: Document,
  ) {
    this.syntaxes = sentences.map(({ tokens }) => new Syntax(text, tokens));
    this.spans = sentences.map(() => new Map());
    for (const span of marked.spans.toSorted((a, b) => a.last - a.first - (b.last - b.first))) {
      const [syntax, own] = [this.syntaxes[span.sentence], this.spans[span.sentence]];
      const head = this.headOf(span);
      own.set(head, [...(own.get(head) ?? []), span]);
      const agreement = (AGREEMENTS as readonly string[]).indexOf(formOf(syntax, head));
      if (agreement >= 0) this.agreements.set(span.entity, agreement);
    }
    this.marksTitles = marked.document.sentences.some(({ tokens }) =>
      tokens.some(({ relation }) => relation === TITLE),
    );
  }

  /** The word of a span that is nearest the root; of several, the last. */
  headOf({ sentence, first, last }: MarkedSpan): number {
    const syntax = this.syntaxes[sentence];
    const depth = (word: number): number => (word < 0 ? 0 : 1 + depth(syntax.head(word)));
    const cost = (word: number): number => depth(word) + (FUNCTION_RELATIONS.test(syntax.relation(word)) ? 1000 : 0);
    let head = last;
    for (let word = last - 1; word >= first; word--) if (cost(word) < cost(head)) head = word;
    return head;
  }

  /** The span that a word heads. */
  at(sentence: number, head: number): MarkedSpan | undefined {
    return this.spans[sentence].get(head)?.[0];
  }

  /** The entity of a mention, if it is marked. */
  entityOf({ sentence, head, isGroup, last }: Mention): number | undefined {
    const own = this.spans[sentence].get(head);
    return (isGroup ? own?.find((span, at) => at > 0 && span.last >= last - 1) : own?.[0])?.entity;
  }

  labels(sentence: number, word: number): WordLabels {
    const span = this.at(sentence, word);
    const agreement = span && this.agreements.get(span.entity);
    if (this.marked.covers !== "all") return { agreement };
    const { tokens } = this.marked.document.sentences[sentence];
    const isTitle = [word, tokens[word].head ?? word].some((own) => tokens[own].relation === TITLE);
    return {
      // A corpus without types says only that it is some entity.
      types: span ? 1 + ENTITY_TYPES.indexOf(span.type ?? "abstract") : 0,
      named: span && Number(span.kind === "name"),
      title: isTitle || this.marksTitles || !span ? Number(isTitle) : undefined,
      agreement,
    };
  }

  /** Whether each of the `earlier` mentions is of the same entity, as far as that is known. Nothing if none is known. */
  verdicts(mention: Mention, earlier: readonly Mention[]): (boolean | undefined)[] | undefined {
    const entity = this.entityOf(mention);
    if (entity === undefined) return undefined;
    const { covers } = this.marked;
    if (covers === "pronoun") return isPronoun(mention.form) ? this.nameVerdicts(mention, earlier) : undefined;
    // Corpora differ in which descriptions they join.
    if (covers === "some" && !isPronoun(mention.form) && mention.form !== "name") return undefined;
    return earlier.map(
      (other) =>
        this.entityOf(other) === entity || (covers === "some" && this.mayBe(other, entity) ? undefined : false),
    );
  }

  /** Such a corpus may leave "Ann, a nurse" and "Ann is a nurse" unjoined. */
  private mayBe({ sentence, head, syntax }: Mention, entity: number): boolean {
    const other = syntax.relation(head) === "appos" ? syntax.head(head) : syntax.child(head, "nsubj");
    return this.at(sentence, other)?.entity === entity;
  }

  /** Only names are known: one is right if it has a word of the right name and none of the wrong. */
  private nameVerdicts(pronoun: Mention, earlier: readonly Mention[]): (boolean | undefined)[] | undefined {
    const wordsOf = ({ sentence, first, last }: MarkedSpan | Mention): string[] =>
      this.syntaxes[sentence].tokens.slice(first, last + 1).map(({ text }) => text);
    const [right, wrong] = [true, false].map((isRight) =>
      this.marked.spans
        .filter(({ entity, kind }) => kind === "name" && (entity === REFERRED) === isRight)
        .flatMap(wordsOf),
    );
    const verdicts = earlier.map((other) => {
      const entity = this.entityOf(other);
      if (entity !== undefined) return entity === REFERRED;
      if (other.form !== "name") return other.form === pronoun.form || other.form === "singular" ? undefined : false;
      const { text } = other.syntax.tokens[other.head];
      return right.includes(text) && wrong.includes(text) ? undefined : right.includes(text);
    });
    return verdicts.includes(true) ? verdicts : undefined;
  }
}
