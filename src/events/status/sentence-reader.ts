import type { Sentence } from "../../document/document.js";
import { firstConjunct, leansOnPartner } from "../../grammar/clauses.js";
import { FIRST_PERSONS, NEGATIVE_ADVERBS, NEGATIVE_PRONOUNS } from "../../grammar/english.js";
import type { Phrase } from "../../grammar/mentions.js";
import { type Span, Syntax } from "../../grammar/syntax.js";
import { fillFrames } from "../fill-frames.js";
import type { FilledFrame } from "../fillers.js";
import { negationOf } from "../negation.js";
import type { EntityReference, Source } from "../types.js";
import { innerContext, rootContext } from "./contexts.js";
import { isMisreadVerb, isWholeClause, type Opening, openingOf, withoutMarker } from "./lead-ins.js";
import { withOwnWords } from "./own-words.js";
import { isReadable, plainStance } from "./plain.js";
import type { LeadIn, Reading, Standing } from "./reading.js";
import { withAddressee } from "./requests.js";
import type { Scene } from "./scene.js";
import { scoped } from "./scopes.js";
import type { Setting } from "./setting.js";
import { corrected, FACT, happenedOf, inMood, isFact, OUTSIDE, type Stance, statusOf } from "./stance.js";

/** Stands in while a word is being read, so that a tree with a cycle has an end. */
const UNREAD: Stance = inMood(FACT, "unclear", OUTSIDE);

/** About fifty clauses within one another. What lies deeper is left unread. */
const DEEPEST = 150;

const isNegative = (word: string): boolean =>
  word === "no" || NEGATIVE_ADVERBS.has(word) || NEGATIVE_PRONOUNS.has(word);

/** Reads one sentence from the top down, each word once and only when it is asked for. */
export class SentenceReader implements Reading, Scene {
  readonly syntax: Syntax;
  readonly frames: readonly FilledFrame[];
  private readonly isReadable: boolean;
  private readonly byPredicate: (FilledFrame | undefined)[] = [];
  /** The frames that share a host: its own, its copula's and its noun's. */
  private readonly byHost: (FilledFrame[] | undefined)[] = [];
  /** A light verb for its noun. */
  private readonly supports = new Map<number, number>();
  private readonly contexts: Stance[] = [];
  private readonly scopes: Stance[] = [];
  private readonly stances: Stance[] = [];
  private readonly negations: (Span | null)[] = [];
  private opening?: Opening | null;
  private depth = 0;

  /** @param leader - The sentence that leads in the list that this one is in. */
  constructor(
    readonly setting: Setting,
    readonly sentence: Sentence,
    readonly number: number,
    private readonly leader?: SentenceReader,
    private readonly opensItem = false,
  ) {
    const syntax = new Syntax(setting.document.text, sentence.tokens);
    this.syntax = syntax;
    this.isReadable = isReadable(syntax);
    this.frames = fillFrames(syntax, sentence).map((filled) =>
      withAddressee(syntax, opensItem ? withoutMarker(syntax, filled) : filled),
    );
    for (const filled of this.frames) {
      const { predicate } = filled.frame;
      this.byPredicate[predicate] = filled;
      for (const { name, head } of filled.fillers) {
        if (name.modifier === "PRR") this.supports.set(head, predicate);
        if (name.modifier === "LVB" && syntax.isVerb(head)) this.supports.set(predicate, head);
      }
    }
    for (const filled of this.frames) {
      const host = this.hostOf(filled.frame.predicate);
      this.byHost[host] = [...(this.byHost[host] ?? []), filled];
    }
  }

  frameAt(word: number): FilledFrame | undefined {
    return this.byPredicate[word];
  }

  /** The word that heads the clause of a copula, an auxiliary or a light verb's noun; else the word itself. */
  private hostOf(word: number): number {
    const { syntax } = this;
    const relation = syntax.relation(word);
    const isFunction = (relation === "cop" || relation.startsWith("aux")) && syntax.head(word) >= 0;
    const verb = this.supports.get(word);
    return isFunction ? syntax.head(word) : verb !== undefined && syntax.head(verb) !== word ? verb : word;
  }

  negation(word: number): Span | undefined {
    const host = this.hostOf(word);
    if (this.negations[host] === undefined) {
      let found = this.frameAt(host) ? undefined : negationOf(this.syntax, host, []);
      for (const { frame, fillers } of this.byHost[host] ?? [])
        found ??= negationOf(this.syntax, frame.predicate, fillers);
      const { tokens } = this.syntax;
      this.negations[host] =
        found && !this.setting.answersOther(tokens[found.first].start, tokens[host].start) ? found : null;
    }
    return this.negations[host] ?? undefined;
  }

  voice(word: number): Stance {
    return this.setting.voiceAt(this.syntax.tokens[word].start);
  }

  source(phrase: Phrase | undefined): Source | undefined {
    if (!phrase || FIRST_PERSONS.has(this.syntax.lower(phrase.head))) return undefined;
    if (isNegative(this.syntax.lower(phrase.first))) return undefined;
    const [excerpt, entity] = [this.syntax.excerpt(phrase), this.entityAt(phrase.head)];
    return entity ? { ...excerpt, entity } : excerpt;
  }

  entityAt(head: number, covering: number = head): EntityReference | undefined {
    return this.setting.entities.at(this.number, head, this.syntax.tokens[covering]?.start);
  }

  private remembered(table: Stance[], word: number, read: (word: number) => Stance): Stance {
    if (table[word] || this.depth >= DEEPEST) return table[word] ?? UNREAD;
    table[word] = UNREAD;
    this.depth++;
    table[word] = read.call(this, word);
    this.depth--;
    return table[word];
  }

  context(word: number): Stance {
    return this.remembered(this.contexts, word, this.readContext);
  }

  scope(word: number): Stance {
    return this.remembered(this.scopes, word, (own) => scoped(this, own));
  }

  stance(word: number): Stance {
    return this.remembered(this.stances, this.hostOf(word), this.readStance);
  }

  private leadersOpening(): Opening | undefined {
    const { leader } = this;
    if (!leader?.isReadable || !this.isReadable) return undefined;
    if (leader.opening === undefined) leader.opening = openingOf(leader) ?? null;
    // Only a report reaches past an item's first sentence.
    return this.opensItem || leader.opening?.stance.mood === "reported" ? (leader.opening ?? undefined) : undefined;
  }

  private readContext(word: number): Stance {
    const { syntax } = this;
    const head = syntax.head(word);
    if (head < 0) {
      const opening = this.leadersOpening();
      const given = opening && (isWholeClause(syntax, word) ? opening.ofClauses : opening.stance);
      if (!given) return rootContext(this, word);
      const isWorded = given.cues.every((cue) => opening.words.includes(cue));
      return { ...given, cues: isWorded ? [] : [OUTSIDE], isSettled: true };
    }
    if (this.leadersOpening() && isMisreadVerb(syntax, word)) return this.context(head);
    return innerContext(this, word);
  }

  private readStance(host: number): Stance {
    const { start } = this.syntax.tokens[host];
    const read = this.setting.answered(this.isReadable ? withOwnWords(this, host) : plainStance(this, host), start);
    const stance = isFact(read) && this.isDoubted(host, read) ? inMood(read, "unclear", OUTSIDE) : read;
    const status = this.byHost[host]?.find(({ frame }) => frame.status)?.frame.status;
    return status ? corrected(stance, status, this.setting.writerAt(start)) : stance;
  }

  private judged(host: number): number | undefined {
    return this.frameAt(host)?.frame.happened;
  }

  /** Whether the model sees something that the rules do not. It takes "not only" and "none other than" for denials. */
  private isDoubted(host: number, { isSettled }: Stance): boolean {
    if (isSettled || (this.judged(host) ?? 1) >= 0.5) return false;
    return !this.syntax.tokens.slice(Math.max(0, host - 7), host).some(({ text }) => isNegative(text.toLowerCase()));
  }

  standing(word: number): Standing {
    const stance = this.stance(word);
    const happened = happenedOf(stance, this.judged(this.hostOf(word)));
    const status = statusOf(stance);
    return stance.source ? { status, happened, source: stance.source } : { status, happened };
  }

  holdsAsWorded(word: number, includes: (word: number) => boolean): boolean {
    return this.stance(word).cues.every((cue) => cue !== OUTSIDE && includes(cue));
  }

  isItem(word: number): boolean {
    return this.leadIn(word) !== undefined && this.leadersOpening()?.stance.mood !== "reported";
  }

  leadIn(word: number): LeadIn | undefined {
    const { syntax, leader } = this;
    if (!leader) return undefined;
    const host = isMisreadVerb(syntax, word) ? syntax.head(word) : this.hostOf(word);
    const root = firstConjunct(syntax, host);
    if (syntax.head(root) >= 0 || isWholeClause(syntax, root)) return undefined;
    const opening = host === root || leansOnPartner(syntax, host) ? this.leadersOpening() : undefined;
    return opening && { reading: leader, party: opening.party, words: opening.words, negation: opening.negation };
  }
}
