import type { MentionHead } from "../../document/analysis.js";
import type { Document, EntityMention, LabelledEntity } from "../../document/document.js";
import { Antecedents } from "./antecedents.js";
import { type Choice, choose, confidenceOf, LEAST_CONFIDENCE, type Link } from "./choice.js";
import type { EntityModel } from "./file.js";
import { mentionsOf, type Passed } from "./mentions.js";
import { pairFeatures } from "./pairs.js";
import { Participants } from "./participants.js";
import { type Reading, readingOf } from "./reading.js";
import { Referent } from "./referent.js";
import { PairScorer } from "./scorer.js";

/** What one piece of a document leaves for the next. */
export interface EntityMemory extends Passed {
  readonly antecedents: Antecedents<Link>;
  readonly speakers: Map<string, Referent>;
  entities: number;
}

const KIND_RANKS = { name: 0, noun: 1, pronoun: 2 };

function entityMention({ reading: { mention, kind, first, last }, confidence }: Link): EntityMention {
  const { sentence, head, syntax } = mention;
  const own = { sentence, head, start: syntax.tokens[first].start, end: syntax.tokens[last].end, kind };
  return confidence === undefined ? own : { ...own, confidence: Math.round(confidence * 1000) / 1000 };
}

/** The entities of a piece's links, in the order of their first mentions. */
function entitiesOf(links: readonly Link[], memory: EntityMemory): LabelledEntity[] {
  const members = new Map<Referent, Link[]>();
  for (const link of links) members.get(link.referent.whole)?.push(link) ?? members.set(link.referent.whole, [link]);
  return [...members].flatMap(([referent, own]) => {
    // "Ann and Bo" is an entity only where something refers to it.
    if (referent.size === 1 && own[0].reading.mention.isGroup) return [];
    const { name, main: reading } = referent;
    const ranks = own.map((link) => (link.reading === reading ? -1 : KIND_RANKS[link.reading.kind]));
    const main = ranks.indexOf(ranks.reduce((a, b) => Math.min(a, b)));
    referent.id ??= memory.entities++;
    return { id: referent.id, name, type: referent.type, main, mentions: own.map(entityMention) };
  });
}

/** Joins mentions into entities, reading a document once from its start. */
export class Linker {
  private readonly scorer: PairScorer;

  /** `observe` is told each choice before it is taken or left. */
  constructor(
    private readonly model: EntityModel,
    private readonly observe?: (reading: Reading, choice: Choice) => void,
  ) {
    this.scorer = new PairScorer(model);
  }

  /** `heads` are by sentence. `earlier` is what the piece before gave back, and is changed. */
  link(
    document: Document,
    heads: readonly (readonly MentionHead[])[],
    earlier?: EntityMemory,
  ): { entities: LabelledEntity[]; memory: EntityMemory } {
    const memory = earlier ?? {
      sentences: 0,
      paragraphs: 0,
      entities: 0,
      antecedents: new Antecedents(),
      speakers: new Map(),
    };
    const participants = new Participants(document, memory.speakers);
    const places = heads.map((own) => own.map(({ head }) => head));
    const links = mentionsOf(document, places, memory).map((mention): Link => {
      const { vector } = heads[mention.sentence][places[mention.sentence].indexOf(mention.head)];
      // A copy, since a view would keep all of its batch or message alive for as long as the mention is a candidate.
      const reading = readingOf(mention, vector.slice(), this.scorer.layout, places[mention.sentence]);
      const found = participants.ruling(reading) ?? this.likeliest(reading, memory, participants.speakerAt(mention));
      const link = { reading, referent: found?.referent ?? new Referent(), confidence: found?.confidence };
      link.referent.add(reading);
      participants.note(link);
      memory.antecedents.add(mention, link);
      return link;
    });
    participants.settle(links);
    return { entities: entitiesOf(links, memory), memory };
  }

  private likeliest(reading: Reading, memory: EntityMemory, speaker?: Referent): Omit<Link, "reading"> | undefined {
    const { mention, vector } = reading;
    if (mention.isGroup) return undefined;
    const antecedents = memory.antecedents.of(mention);
    const vectors = antecedents.map(({ own }) => own.reading.vector);
    const scores = this.scorer.scores(vector, vectors, pairFeatures(mention, antecedents));
    const choice = choose(reading, antecedents, scores, speaker);
    if (!choice) return undefined;
    this.observe?.(reading, choice);
    const confidence = confidenceOf(choice, this.model.settings.calibration[choice.sort]);
    return confidence < LEAST_CONFIDENCE[choice.sort] ? undefined : { referent: choice.referent, confidence };
  }
}
