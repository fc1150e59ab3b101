import type { Token } from "../../document/document.js";
import { splitToken } from "../../document/multiword.js";
import { alignWords, joinWords, type PlacedWords } from "../../document/spacing.js";
import { NO_SPACE } from "./conllu.js";
import type { Layout } from "./layout.js";
import { type Cells, isBlank, type Table } from "./table.js";

/** A token as the text has it, and the words that it stands for. */
interface Written {
  readonly form: string;
  readonly first: number;
  readonly count: number;
  /** Its own row, if it is a multiword token. */
  readonly cells?: Cells;
}

function writtenTokens(table: Table, forms: readonly string[], formColumn: number): Written[] {
  const starting = new Map(table.multiwordRows.map((cells) => [Number.parseInt(cells[0], 10) - 1, cells]));
  const written: Written[] = [];
  for (let first = 0; first < forms.length; first += (written.at(-1) as Written).count) {
    const cells = starting.get(first);
    const count = cells ? Number(cells[0].split("-")[1]) - first : 0;
    const fits = cells && count > 1 && first + count <= forms.length && !isBlank(cells[formColumn]);
    written.push(fits ? { form: cells[formColumn], first, count, cells } : { form: forms[first], first, count: 1 });
  }
  return written;
}

/** A sentence's words in the text that its comment states or, if they are not there, in one that is made of them. */
export function placeWords(
  table: Table,
  layout: Layout,
  forms: readonly string[],
  formColumn: number,
  stated?: string,
): PlacedWords {
  const joinsPrevious = (word: number): boolean => layout.joinsPrevious?.(table.rows, word) ?? false;
  const direct = stated && alignWords(forms, stated);
  if (direct || table.multiwordRows.length === 0) return direct || joinWords(forms, joinsPrevious);
  const written = writtenTokens(table, forms, formColumn);
  const surface = written.map(({ form }) => form);
  const misc = layout.fields.misc?.[0] ?? -1;
  const { text, tokens } =
    (stated && alignWords(surface, stated)) ||
    joinWords(
      surface,
      (index) => written[index - 1].cells?.[misc]?.includes(NO_SPACE) || joinsPrevious(written[index].first),
    );
  return {
    text,
    tokens: written.flatMap(({ first, count }, index) =>
      count === 1 ? tokens[index] : splitToken(tokens[index], forms.slice(first, first + count)),
    ),
  };
}

/** The last word of each multiword token, by its first. */
export function multiwordRanges(tokens: readonly Token[]): Map<number, number> {
  const ranges = new Map<number, number>();
  for (let first = 0; first < tokens.length; first++) {
    const { partOf, start } = tokens[first];
    if (partOf === undefined) continue;
    let last = first;
    while (tokens[last + 1]?.partOf === partOf && tokens[last + 1].end <= start + partOf.length) last++;
    if (last > first) ranges.set(first, last);
    first = last;
  }
  return ranges;
}
