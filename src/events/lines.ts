import type { Entry } from "../formats/entry.js";
import { serialiser } from "../formats/json/serialise.js";
import type { Origin, Triple } from "./types.js";

/**
 * Events or triples as JSON, one a line.
 * @param records - Those of one document.
 * @param entry - What the document was read from, whose id keeps all its digits however long it is.
 * @example
 * recordLines(events(document, number), entry);
 */
export function recordLines(records: readonly Origin[], entry: Entry): string {
  return records.map((record) => serialiser(record.document, entry)(record)).join("");
}

export const TRIPLE_COLUMNS: readonly string[] = [
  ...["document", "sentence", "subject", "relation", "object", "extras"],
  ...["happened", "confidence", "file"],
  ...["status", "source", "date", "until", "subjectEntity", "objectEntity"],
];

/**
 * A triple's values under `TRIPLE_COLUMNS`, not yet escaped.
 * @param triple - One of `triples(document)`.
 * @example
 * tripleCells(triple); // [0, 0, "The tenant", "paid", "the rent", "to Bo Lind; in May", 0.98, 0.71, undefined, "fact", ...]
 */
export function tripleCells(triple: Triple): (string | number | undefined)[] {
  const { document, sentence, subject, relation, object, extras, happened, confidence, file } = triple;
  const name = typeof document === "number" || typeof document === "string" ? document : JSON.stringify(document);
  const { status, source, date, until, subjectEntity, objectEntity } = triple;
  return [
    ...[name, sentence, subject, relation, object, extras.join("; "), happened, confidence, file],
    ...[status, source?.text, date, until, subjectEntity?.name, objectEntity?.name],
  ];
}
