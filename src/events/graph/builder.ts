import type { Document, Entity } from "../../document/document.js";
import { onOneLine, sentenceText } from "../../document/spacing.js";
import type { Syntax } from "../../grammar/syntax.js";
import { events } from "../events.js";
import type { DocumentEvent } from "../types.js";
import { type Link, linksOf } from "./links.js";
import type { EntityNode, EventNode, Graph, GraphEdge } from "./schema.js";
import { withSureEntities } from "./sure-entities.js";
import { type EventFilter, labelOf, namingOf, type Scene, scenesOf } from "./wording.js";

export interface GraphOptions {
  readonly only?: EventFilter;
}

/** What one document adds to a graph. */
export interface GraphPart {
  readonly nodes: (EntityNode | EventNode)[];
  readonly edges: GraphEdge[];
}

/** A node that is given an id, and written, once an edge reaches it. */
interface Pending extends Pick<EntityNode, "name" | "type"> {
  id?: string;
  readonly isNamed?: boolean;
}

/** The same without the fields that have no value. */
function given<Fields extends object>(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields;
}

/** Makes one graph of many documents. Of those that it has finished, it remembers only the names. */
export class GraphBuilder {
  private readonly named = new Map<string, Pending>();
  /** The nodes of the document in hand, by its entities' ids, or by name where it has no entities. */
  private readonly local = new Map<number | string, Pending>();
  private part: GraphPart = { nodes: [], edges: [] };
  private count = 0;

  constructor(private readonly options: GraphOptions = {}) {}

  /** `number` names a document that has no id. */
  add(labelled: Document, number: number): GraphPart {
    const document = withSureEntities(labelled);
    this.part = { nodes: [], edges: [] };
    if (!document.piece?.number) this.local.clear();
    for (const entity of document.entities ?? []) this.meet(document, entity);
    const kept = events(document, number).filter(
      (event) => this.options.only?.(labelled, event.sentence, event) ?? true,
    );
    for (const scene of scenesOf(document, kept)) this.addScene(document, scene);
    return this.part;
  }

  private meet(document: Document, entity: Entity): void {
    const { id, type } = entity;
    const [known, naming, name] = [this.local.get(id), namingOf(document, entity), onOneLine(entity.name)];
    if (known?.isNamed || (known && naming !== "name")) return;
    // "It" and "we" say nothing by themselves, but the "I" of a letter is one person throughout.
    if (naming === "pronoun" && !/^(?:i|me|my)$/i.test(name)) return;
    if (naming !== "name") return void this.local.set(id, { name: naming === "pronoun" ? "I" : name, type });
    const key = JSON.stringify([type, name.normalize()]);
    // A part of a string can keep the whole document in memory, and a copy does not.
    const node = this.named.get(key) ?? { name: JSON.parse(key)[1], type, isNamed: true };
    this.named.set(key, node);
    this.local.set(id, node);
  }

  private idOf(node: Pending): string {
    if (node.id === undefined) {
      const { name, type } = node;
      node.id = `n${this.count++}`;
      this.part.nodes.push({ id: node.id, kind: "entity", label: name, ...given({ name, type }) });
    }
    return node.id;
  }

  private addEvent(document: Document, syntax: Syntax, event: DocumentEvent): string {
    const { roleset, meaning, status, date, until, document: origin, file, sentence } = event;
    const [id, text] = [`n${this.count++}`, sentenceText(document.text, document.sentences[sentence])];
    const fields = { roleset, meaning, status, date, until, document: origin, file, sentence, text };
    this.part.nodes.push({ id, kind: "event", label: labelOf(syntax, event), ...given(fields) });
    return id;
  }

  /** The node of a phrase that is no event: its entity's, or else one of its own. A bare "it" or "so" has none. */
  private thingOf(syntax: Syntax, { phrase, head }: Link): Pending | undefined {
    if (phrase.entity) return this.local.get(phrase.entity.id);
    const name = onOneLine(phrase.text);
    if (/^(?:PRON|ADV)$/.test(syntax.tokens[head]?.pos ?? "") && !/\s/.test(name)) return undefined;
    if (syntax.classOf(head) !== "name") return { name };
    if (!this.local.has(name)) this.local.set(name, { name });
    return this.local.get(name);
  }

  private addScene(document: Document, scene: Scene): void {
    const ids = scene.events.map((event) => this.addEvent(document, scene.syntax, event));
    for (const [at, event] of scene.events.entries()) {
      for (const link of linksOf(scene, event, document.entities !== undefined)) {
        const thing = link.events.length > 0 ? undefined : this.thingOf(scene.syntax, link);
        for (const target of thing ? [this.idOf(thing)] : link.events.map((other) => ids[other]))
          this.part.edges.push({ source: ids[at], target, ...given(link.fields), text: onOneLine(link.phrase.text) });
      }
    }
  }
}

export const GRAPH_HEAD: Omit<Graph, "nodes" | "edges"> = { directed: true, multigraph: true, graph: {} };

/**
 * One graph of the events in some documents, and of who and what takes part in them. Entities of one type and name are
 * one node across the documents.
 * @param documents - In order, so that the pieces of a long one share their entities.
 * @param options - Which events to keep.
 * @example
 * const { nodes, edges } = graph([await labeler.label("Ada sold the loom. She left.")]);
 * nodes.map(({ label }) => label); // ["sold", "Ada", "the loom", "left"]
 */
export function graph(documents: Iterable<Document>, options?: GraphOptions): Graph {
  const builder = new GraphBuilder(options);
  const parts = Array.from(documents, (document, number) => builder.add(document, number));
  return { ...GRAPH_HEAD, nodes: parts.flatMap(({ nodes }) => nodes), edges: parts.flatMap(({ edges }) => edges) };
}
