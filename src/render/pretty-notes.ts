import { firstEndingAfter } from "../discourse/speakers/quotations.js";
import type { Argument, Document } from "../document/document.js";
import { events } from "../events/events.js";
import { namer } from "../events/graph/wording.js";
import type { DocumentEvent } from "../events/types.js";

/** What the whole document tells of a frame, in words to add after its predicate and its phrases. */
export class Notes {
  private readonly events: ReadonlyMap<number, DocumentEvent>;
  private readonly nameOf: ReturnType<typeof namer>;

  constructor(private readonly document: Document) {
    // A document from a model has dates, if only an empty list. A corpus's frames are shown as they stand.
    this.events = new Map(document.dates && events(document).map((event) => [event.start, event]));
    this.nameOf = namer(document);
  }

  onPredicate(start: number): string {
    const { status = "fact", source } = this.events.get(start) ?? {};
    return status === "fact" ? "" : `, ${status}${source ? ` (source: ${this.nameOf(source)})` : ""}`;
  }

  onPhrase(predicateStart: number, { start = 0, end = 0, text = "" }: Argument): string {
    const { participants = [], circumstances = [], date, until } = this.events.get(predicateStart) ?? {};
    const isInside = (part: { start: number; end: number }): boolean => part.start >= start && part.end <= end;
    const { dates = [] } = this.document;
    const first = dates[firstEndingAfter(dates, start)];
    const phrase = [...participants, ...circumstances].find(isInside);
    const isWhen = phrase?.role.endsWith("TMP");
    const when = first && isInside(first) && first.value === date && (until ? `${date} to ${until}` : date);
    const meant = isWhen ? when : phrase && !phrase.parts && this.nameOf(phrase);
    return meant && !text.includes(meant) ? ` → ${meant}` : "";
  }
}
