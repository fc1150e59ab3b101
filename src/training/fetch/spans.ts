import { RolecastError } from "../../document/error.js";
import { readCorpus } from "../../formats/read.js";

const [SENTENCE_COLUMN, WORD_COLUMN] = [1, 3];

/**
 * PropBank's skeleton files hold the spans but not the words. This fills in those of a treebank file, in its order,
 * and leaves out the sentences that were not annotated. `skeletons` are keyed by their paths under `google/ewt/`.
 */
export async function fillSkeletons(treebank: Uint8Array, skeletons: ReadonlyMap<string, Buffer>): Promise<Buffer> {
  const tables: string[] = [];
  let open: { path?: string; rows: string[][] } = { rows: [] };
  for await (const { document, annotated } of readCorpus(treebank, { format: "conllu" })) {
    if (!annotated) continue;
    const [, genre, name, number] = /^([a-z]+)-(.*)-(\d+)$/.exec(String(document.id)) ?? [];
    const path = `${genre}/00/${name}.xml.gold_skel`;
    if (open.path !== path) {
      const lines = skeletons.get(path)?.toString().split("\n") ?? [];
      open = { path, rows: lines.map((line) => line.trim().split(/\s+/)) };
    }
    const rows = open.rows.filter((row) => row[SENTENCE_COLUMN] === String(Number(number) - 1));
    const { tokens } = document.sentences[0];
    if (rows.length !== tokens.length) {
      const message = `expected ${tokens.length} rows for the sentence ${document.id}, found ${rows.length}`;
      throw new RolecastError("download-failed", message, { file: path });
    }
    tables.push(...rows.map((row, at) => `${row.with(WORD_COLUMN, tokens[at].text).join("\t")}\n`), "\n");
  }
  return Buffer.from(tables.join(""));
}
