// A document's mentions in one list, in which links can be corrected across its entries.
import type { Entity, EntityMention, Sentence } from "../../src/document/index.js";
import { type Anchor, anchorKey, type Correction, ofKind, type Target } from "./corrections.js";

/** A sentence of the document, with its number in its own entry. */
export interface Linkable {
  readonly entry: number;
  readonly place: number;
  readonly anchor: Anchor;
  readonly text: string;
  readonly whole: Sentence;
  readonly changes: readonly Correction[];
}

/** A person or thing. */
export interface Who extends Pick<Entity, "id" | "name" | "type"> {
  /** The same for one name and type in all documents, and else particular to this one. */
  readonly key: string;
  /** What gives its name. */
  readonly kind: EntityMention["kind"];
  readonly target: Target;
}

export interface Mention extends EntityMention {
  readonly who: Who;
}

interface Placed {
  readonly line: Linkable;
  readonly mention: EntityMention;
}

interface Chain extends Pick<Entity, "id" | "name" | "type"> {
  main: Placed;
  members: Placed[];
}

const KIND_ORDER = ["name", "noun", "pronoun"];

const wordsOf = ({ line, mention }: Placed): string => line.text.slice(mention.start, mention.end);

const rankOf = ({ mention }: Placed): number => KIND_ORDER.indexOf(mention.kind);

/** A speaker has a name from outside the sentences, though all its mentions may be pronouns. */
function kindOf({ main, name }: Chain): EntityMention["kind"] {
  const { kind } = main.mention;
  return kind === "pronoun" && wordsOf(main).toLowerCase() !== name.toLowerCase() ? "name" : kind;
}

/** The mention that a word heads. "Ann and Bo" has the head of "Ann", which is the shorter. */
export function mentionAt<Own extends EntityMention>(mentions: readonly Own[], head: number): Own | undefined {
  return mentions.filter((own) => own.head === head).sort((a, b) => a.end - a.start - (b.end - b.start))[0];
}

/** A word that the model did not take for a mention. */
function bareMention({ whole, place }: Linkable, head: number): EntityMention {
  const { start, end, pos } = whole.tokens[head];
  return { sentence: place, head, start, end, kind: pos === "PRON" ? "pronoun" : pos === "PROPN" ? "name" : "noun" };
}

/** Entities as chains that can be taken apart and joined. */
class Chains {
  readonly byId = new Map<number, Chain>();

  constructor(
    private readonly lines: readonly Linkable[],
    entities: ReadonlyMap<number, readonly Entity[]>,
  ) {
    const byPlace = new Map(lines.map((line) => [`${line.entry} ${line.place}`, line]));
    for (const [entry, own] of entities) {
      for (const { id, name, type, main, mentions } of own) {
        const members = mentions.flatMap((mention) => {
          const line = byPlace.get(`${entry} ${mention.sentence}`);
          return line ? { line, mention } : [];
        });
        if (members.length === 0) continue;
        const best = members.find(({ mention }) => mention === mentions[main]) ?? members[0];
        const chain = this.byId.get(id) ?? { id, name, type, main: best, members: [] };
        if (rankOf(best) < rankOf(chain.main)) chain.main = best;
        chain.members.push(...members);
        this.byId.set(id, chain);
      }
    }
  }

  /** Moves a mention to the target's entity, or to one of its own. Nothing happens if the text has lost the target. */
  link(line: Linkable, head: number, target: Target | null): void {
    const [from, placed = { line, mention: bareMention(line, head) }] = this.find(line, head) ?? [];
    const to = target && this.chainOf(target);
    if (to === undefined) return;
    const { confidence, ...rest } = placed.mention;
    const moved = { line, mention: { ...rest, corrected: true as const } };
    if (to) to.members.push(moved);
    else this.start(moved, from?.type);
    if (from) this.remove(from, placed);
  }

  /** The mention that a word heads, in the chain of that name if there are several. */
  private find(line: Linkable, head: number, name?: string): [Chain, Placed] | undefined {
    const found = [...this.byId.values()].flatMap((chain) =>
      chain.members
        .filter((own) => own.line === line && own.mention.head === head)
        .map((own): [Chain, Placed] => [chain, own]),
    );
    const shortest = mentionAt(
      found.map(([, { mention }]) => mention),
      head,
    );
    return found.find(([chain]) => chain.name === name) ?? found.find(([, { mention }]) => mention === shortest);
  }

  private chainOf(target: Target): Chain | undefined {
    const line = this.lines.find(({ anchor }) => anchorKey(anchor) === anchorKey(target));
    if (!line) return [...this.byId.values()].find(({ name }) => name === target.name);
    return (
      this.find(line, target.head, target.name)?.[0] ?? this.start({ line, mention: bareMention(line, target.head) })
    );
  }

  private start(main: Placed, type?: Entity["type"]): Chain {
    const id = [...this.byId.keys()].reduce((most, own) => Math.max(most, own + 1), 0);
    const chain = { id, name: wordsOf(main), type, main, members: [main] };
    this.byId.set(id, chain);
    return chain;
  }

  /** A chain that loses the mention that named it takes its name from the best of the rest. */
  private remove(chain: Chain, placed: Placed): void {
    const members = chain.members.filter((own) => own !== placed);
    const [best] = members.toSorted((a, b) => rankOf(a) - rankOf(b));
    if (!best) return void this.byId.delete(chain.id);
    const keepsName = kindOf(chain) !== chain.main.mention.kind;
    Object.assign(
      chain,
      { members },
      chain.main === placed && { main: best, name: keepsName ? chain.name : wordsOf(best) },
    );
  }
}

export interface Linked {
  readonly cast: ReadonlyMap<number, Who>;
  readonly mentions: ReadonlyMap<Linkable, readonly Mention[]>;
  /** By entry. */
  readonly entities: ReadonlyMap<number, readonly Entity[]>;
}

/** One document's entities, given by entry, after its corrected links in the order in which they were made. */
export function linked(lines: readonly Linkable[], given: ReadonlyMap<number, readonly Entity[]>): Linked {
  const chains = new Chains(lines, given);
  const links = lines.flatMap((line) => ofKind(line.changes, "link").map((link) => ({ ...link, line })));
  for (const { line, at, value } of links.sort((a, b) => a.time - b.time)) chains.link(line, at, value);

  const cast = new Map<number, Who>();
  const mentions = new Map(lines.map((line) => [line, [] as Mention[]]));
  const entities = new Map([...given.keys()].map((entry) => [entry, [] as Entity[]]));
  for (const chain of chains.byId.values()) {
    const [{ id, name, type, main, members }, kind] = [chain, kindOf(chain)];
    const key = kind === "name" ? `${type} ${name}` : `${lines[0].entry} ${id}`;
    const who = { id, name, type, key, kind, target: { ...main.line.anchor, head: main.mention.head, name } };
    cast.set(id, who);
    members.sort((a, b) => a.mention.start - b.mention.start);
    for (const { line, mention } of members) mentions.get(line)?.push({ ...mention, who });
    for (const entry of new Set(members.map(({ line }) => line.entry))) {
      const own = members.filter(({ line }) => line.entry === entry);
      const entity = { id, name, type, main: Math.max(0, own.indexOf(main)), mentions: own.map((one) => one.mention) };
      entities.get(entry)?.push(entity) ?? entities.set(entry, [entity]);
    }
  }
  for (const own of mentions.values()) own.sort((a, b) => a.head - b.head);
  return { cast, mentions, entities };
}
