import { firstEndingAfter } from "../discourse/speakers/quotations.js";
import type { Argument, Document } from "../document/document.js";
import { events } from "../events/events.js";
import { namer, participantsOf } from "../events/graph/wording.js";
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
    const event = this.events.get(predicateStart);
    if (!event) return "";
    const { circumstances, date, until } = event;
    const isInside = (part: { start: number; end: number }): boolean => part.start >= start && part.end <= end;
    const { dates = [] } = this.document;
    const first = dates[firstEndingAfter(dates, start)];
    const phrase = [...participantsOf(event), ...circumstances].find(isInside);
    const isWhen = phrase?.role.endsWith("TMP");
    const when = first && isInside(first) && first.value === date && (until ? `${date} to ${until}` : date);
    // A phrase that has several participants in it stands for none of them alone.
    const isWhole = phrase && !phrase.parts && !/\b(?:and|or)\b/.test(text);
    const meant = isWhen ? when : isWhole && this.nameOf(phrase);
    return meant && !text.includes(meant) ? ` → ${meant}` : "";
  }
}
