/** Universal PropBank 2.0 publishes roles without words. This joins them to the treebank that has the words. */
import { RolecastError } from "../../document/error.js";
import { INPUT_LIMITS } from "../../document/limits.js";
import { decode, type Input, splitLines, withoutLineEnd } from "../lines.js";
import { type Block, BlockCollector, lineKind } from "./blocks.js";
import { UD_WIDTH } from "./conllu.js";
import { COLUMNS_HEADER, UD_COLUMNS, udColumn } from "./conllu-plus.js";
import { isExtraNode, splitCells, Table } from "./table.js";
import { SENTENCE_ID } from "./table-reader.js";

export type NamedInput = readonly [input: Input, file: string];

async function* blocksOf([input, file]: NamedInput): AsyncGenerator<Block> {
  const collector = new BlockCollector(file);
  for await (const lines of splitLines(decode(input, file), INPUT_LIMITS.recordLength)) {
    for (const line of lines) {
      const block = collector.add(line);
      if (block) yield block;
    }
  }
  const last = collector.finish();
  if (last) yield last;
}

/** The treebank's sentences by their ids. */
export async function readTreebank(treebank: NamedInput): Promise<Map<string | undefined, Block>> {
  const sentences = new Map<string | undefined, Block>();
  for await (const block of blocksOf(treebank)) {
    const table = new Table(block, treebank[1]);
    table.requireWidth(UD_WIDTH, UD_WIDTH, () => `the ${UD_WIDTH} columns of a CoNLL-U treebank`);
    const id = table.comment(SENTENCE_ID);
    if (id === undefined || sentences.has(id))
      throw table.error(0, "expected a sent_id that no other sentence has, by which to find its roles");
    sentences.set(id, block);
  }
  return sentences;
}

/** The text of a CoNLL-U Plus file with the treebank's columns, then those of the roles. */
export async function* joinStandOff(
  roles: NamedInput,
  treebank: ReadonlyMap<string | undefined, Block>,
): AsyncGenerator<string> {
  let columns: string[] | undefined;
  for await (const block of blocksOf(roles)) {
    const table = new Table(block, roles[1]);
    if (!columns) {
      columns = table.comment(COLUMNS_HEADER)?.split(/\s+/) ?? [];
      if (udColumn(columns, "ID") !== 0 || udColumn(columns, "FORM") >= 0)
        throw table.error(
          0,
          "expected stand-off roles, whose global.columns start with ID and lack FORM; leave out --treebank",
        );
      yield `# global.columns = ${[...UD_COLUMNS, ...columns.slice(1)].join(" ")}\n`;
    }
    const width = columns.length;
    table.requireWidth(width, width, () => `the ${width} columns that global.columns names`);
    const id = table.comment(SENTENCE_ID);
    const words = treebank.get(id);
    const advice = "UP 2.0 was made for release 2.9 of Universal Dependencies";
    if (!words) throw table.error(0, `the treebank has no sentence with the sent_id ${id}; ${advice}`);
    const count = new Table(words).rows.length;
    if (count !== table.rows.length)
      throw table.error(0, `the sentence has ${table.rows.length} words here and ${count} in the treebank; ${advice}`);
    let next = 0;
    for (const line of words.lines) {
      if (lineKind(line) === "blank" && next > 0) break;
      if (lineKind(line) === "comment" && !COLUMNS_HEADER.test(line.trim())) yield `${withoutLineEnd(line)}\n`;
      if (lineKind(line) !== "row") continue;
      const cells = splitCells(line).slice(0, UD_WIDTH);
      const added = isExtraNode(cells[0]) ? Array(width - 1).fill("_") : table.rows[next++].slice(1, width);
      yield `${[...cells, ...added].join("\t")}\n`;
    }
    yield "\n";
  }
  if (!columns) throw new RolecastError("invalid-input", "the file has no sentence", { file: roles[1] });
}
