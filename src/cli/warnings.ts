import type { Document } from "../document/document.js";
import type { Entry } from "../formats/entry.js";
import { lineAt } from "../formats/text/plain-text.js";

/** Of each kind, so many are told one by one. */
const MOST_NAMED = 5;

/** Names the first documents that have each kind of warning, and counts them all at the end. */
export class Warnings {
  private readonly counts = new Map<string, number>();

  /** The lines to tell of one document. */
  of(entry: Entry, { warnings = [] }: Document): string[] {
    const kinds = warnings.filter(({ code }, at) => warnings.findIndex((other) => other.code === code) === at);
    return kinds.flatMap(({ code, message, start = 0 }) => {
      const count = (this.counts.get(code) ?? 0) + 1;
      this.counts.set(code, count);
      const place = entry.file ? `${entry.file}:${lineAt(entry, start)}: ` : "";
      return count > MOST_NAMED ? [] : `warning: ${place}${message}`;
    });
  }

  summary(): string[] {
    const unnamed = [...this.counts].filter(([, count]) => count > MOST_NAMED);
    return unnamed.map(([code, count]) =>
      code === "wrong-language"
        ? `warning: ${count} documents in all are in another language, and give no events or triples; try --model multi`
        : `warning: ${count} documents in all have the warning ${code}`,
    );
  }
}
