import type { Excerpt } from "../document/document.js";

/** What opens a line of chat or of a transcript: a name, and perhaps a time. */
export interface Label {
  readonly speaker: Excerpt;
  /** Its length, with the space after it. */
  readonly length: number;
  readonly isTimed: boolean;
}

const DAY = String.raw`(?:\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}|Today|Yesterday)(?:,? at |,? |T)`;
const CLOCK = String.raw`\d{1,2}:\d\d(?::\d\d)?(?:[.,]\d{1,3})?Z?(?:\s?[AaPp]\.?[Mm]\.?)?`;
const TIME = String.raw`(?<time>[[(]?(?:${DAY})?${CLOCK}[\])]?)`;

const WORD = String.raw`[\p{Lu}\p{Lo}][\p{L}\p{M}\d'’._-]{0,29}`;
/** "Ana de la Cruz", "Speaker 2" and "Dr. Lee", but not "She said". */
const NAME = String.raw`${WORD}(?:(?: (?:of|the|v[ao]n|de[lnr]?|d[aiou]s?|l[ae]|bin|al)){0,2} (?:${WORD}|#?\d{1,2})){0,4}`;
const HANDLE = String.raw`@?\p{Ll}[\p{L}\d._-]{1,29}`;
const PHONE = String.raw`\+\d[\d ()-]{6,18}\d`;
/** A terminal's code, as in a log of chat. */
const COLOUR = String.raw`\x1b\[[\d;]*m`;
const SPEAKER = `(?:${COLOUR})?(?<name>${NAME}|${HANDLE}|${PHONE})(?:${COLOUR})?`;
/** A role or a side, as in "Ann (Support)". */
const ASIDE = String.raw`(?: \([^()]{1,40}\))?`;
const COLON = String.raw`(?: ?:(?:\s+|$)|：\s*)`;

const LAYOUTS = [
  String.raw`${TIME}\s+From\s+${SPEAKER}(?:\s+[Tt]o\s[^:]{1,60})?${COLON}`,
  String.raw`(?:${TIME}(?:\s+[-–|])?\s+)?${SPEAKER}${ASIDE}${COLON}`,
  String.raw`${SPEAKER}${ASIDE},?\s+${TIME}(?:${COLON}|(?<=\])\s+)`,
  String.raw`(?:${TIME}\s+)?<[@+]?${SPEAKER}>\s+`,
  // The name and the time on a line of their own, above what is said.
  String.raw`${SPEAKER}${ASIDE}(?:\s+[-–—])?\s+${TIME}\s*$`,
  String.raw`${TIME}\s+${SPEAKER}\s*$`,
  String.raw`(?<name>[QA])\.\s+`,
].map((layout) => new RegExp(String.raw`^(?:[ \t\u200e\ufeff]|${COLOUR}){0,16}(?:>> ?)?${layout}`, "du"));

const LONGEST_LABEL = 200;

/** The label that opens a line, if it has the look of one. `offset` is the line's in its text. */
export function labelOf(line: string, offset: number): Label | undefined {
  const head = line.slice(0, LONGEST_LABEL).replaceAll("\u00a0", " ");
  if (!/[:：>]|^\s*[QA]\./.test(head)) return undefined;
  for (const layout of LAYOUTS) {
    const match = layout.exec(head);
    const [start, end] = match?.indices?.groups?.name ?? [];
    if (!match || start === undefined || end === undefined) continue;
    const speaker = { text: line.slice(start, end), start: offset + start, end: offset + end };
    return { speaker, length: match[0].length, isTimed: match.groups?.time !== undefined };
  }
  return undefined;
}

/** The headings of notices, letters, logs and forms, which stand where a name would. */
const FIELDS: ReadonlySet<string> = new Set(
  `abstract action address advice age agenda aim alert amount attendee attn author background bcc body cause caution cc
  chapter comment complaint conclusion context cost credit danger date day deadline debug detail diagnosis disclaimer
  edit effect email e-mail error example fact fatal fax figure fix from fyi goal hint history id idea image important
  info input isbn issue item key keyword link list method name nb note notice number objective order outcome output
  overview part phone photo place plan present price problem ps p.s purpose re reason ref reference remark remedy
  remember reminder result review risk rule section sent sign source status step subject summary symptom table tel
  time tip title to todo topic total type update url value version warn warning week year`.split(/\s+/),
);

/** Whether a name is the heading of a field, as in "Note", "Due Date" or "Step 2". */
export function isField(name: string): boolean {
  const words = name
    .toLowerCase()
    .replace(/[ .#\d]+$/, "")
    .split(" ");
  const last = words[words.length - 1];
  // A surname may be any word, as in "Ann Price", so of several words only a sure last one counts.
  if (words.length > 1) return /^(?:date|name|number|notes?|address|time|type|status|updated?|items?)$/.test(last);
  return FIELDS.has(last) || FIELDS.has(last.replace(/s$/, ""));
}
