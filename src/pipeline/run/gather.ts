// Hands labelled sentences to the document stage, a whole document at a time.
import { JOINT, JoinedPieces } from "../../discourse/joined.js";
import type { DocumentStage, Heads, Layers } from "../../discourse/stage.js";
import type { LabelledDocument } from "../../document/document.js";
import type { RolecastError } from "../../document/error.js";
import { type Entry, isTableFormat } from "../../formats/entry.js";
import { isEntry } from "./request.js";

/** An input's documents, one for each step that was asked for, or why it has none. */
export interface Outcome {
  readonly input: unknown;
  readonly result: readonly LabelledDocument[] | RolecastError;
}

/** An outcome before the stage. */
export interface Draft extends Outcome {
  readonly heads?: Heads;
}

interface Sound extends Draft {
  readonly result: readonly LabelledDocument[];
}

/** A corpus's longer document reaches the stage in stretches of so many characters, so that memory stays flat. */
const MOST_HELD = 100_000;

const isSound = (draft: Draft): draft is Sound => Array.isArray(draft.result);
const lastStep = ({ result }: Sound): LabelledDocument => result[result.length - 1];

function withLayers({ input, result }: Sound, layers: Layers): Outcome {
  return {
    input,
    result: result.map(({ warnings, ...document }) => ({ ...document, ...layers, ...(warnings && { warnings }) })),
  };
}

/** The sentences of one of a corpus's documents, held until it ends. */
class CorpusDocument {
  private held: Sound[] = [];
  private next = { number: 0, offset: 0 };

  constructor(
    private last: Entry,
    private readonly stage: DocumentStage,
  ) {}

  has(entry: Entry): boolean {
    return !entry.startsDocument && entry.file === this.last.file && entry.line > this.last.line;
  }

  /** Takes a sentence, and gives back those before it that cannot be read together with it. */
  add(draft: Sound, entry: Entry): Outcome[] {
    const { text, speaker } = lastStep(draft);
    const first = this.held.length > 0 ? lastStep(this.held[0]) : undefined;
    const isFull = this.next.offset - (first?.piece?.offset ?? 0) > MOST_HELD;
    const released = isFull || first?.speaker !== speaker ? this.release() : [];
    const piece = this.next;
    this.held.push({ ...draft, result: draft.result.map((document) => ({ ...document, piece })) });
    this.next = { number: piece.number + 1, offset: piece.offset + text.length + JOINT.length };
    this.last = entry;
    return released;
  }

  release(): Outcome[] {
    const held = this.held.splice(0);
    if (held.length === 0) return [];
    const joined = new JoinedPieces(held.map(lastStep));
    const heads = held[0].heads && held.flatMap((draft) => draft.heads ?? []);
    const shares = joined.shares(this.stage.read(joined.document, heads));
    return held.map((draft, number) => withLayers(draft, shares[number]));
  }
}

/** Completes drafts in their order. A failure of the source comes after all that it gave. */
export async function* gather(
  drafts: Iterable<Draft> | AsyncIterable<Draft>,
  stage: DocumentStage,
): AsyncGenerator<Outcome> {
  let open: CorpusDocument | undefined;
  const release = (): Outcome[] => open?.release() ?? [];
  try {
    for await (const draft of drafts) {
      const entry = isEntry(draft.input) && isTableFormat(draft.input.format) ? draft.input : undefined;
      if (!entry || !open?.has(entry)) {
        yield* release();
        open = entry?.startsDocument ? new CorpusDocument(entry, stage) : undefined;
      }
      if (!isSound(draft)) yield* [...release(), draft];
      else if (open && entry) yield* open.add(draft, entry);
      else yield withLayers(draft, stage.read(lastStep(draft), draft.heads));
    }
  } catch (error) {
    yield* release();
    throw error;
  }
  yield* release();
}
