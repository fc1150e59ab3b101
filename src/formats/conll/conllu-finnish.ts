import type { Argument, Frame } from "../../document/document.js";
import { headRoles } from "../../document/heads.js";
import { quoted } from "../lines.js";
import { DEPS, MISC, plainConllu } from "./conllu.js";
import type { Layout } from "./layout.js";
import { isBlank, type Table } from "./table.js";

export const SENSE_KEY = "PBSENSE=";
const ARGUMENT = /^([\d.]+):PBArg(M?)_(.+)$/;

const items = (cell: string): string[] => (isBlank(cell) ? [] : cell.split("|"));
const withItem = (cell: string, item: string): string[] => [...items(cell), item];

/** `PBArg_1` is `ARG1` and `PBArgM_tmp` is `ARGM-TMP`. Any other role follows `PBArg_` as it is. */
function relationOf(role: string): string {
  if (/^ARGM-[A-Z]+$/.test(role)) return `PBArgM_${role.slice("ARGM-".length).toLowerCase()}`;
  return `PBArg_${role.replace(/^ARG(\d)$/, "$1")}`;
}

function readFrames(table: Table): Frame[] {
  const frames = new Map<number, { predicate: number; roleset: string; arguments: Argument[] }>();
  const frameAt = (predicate: number): { roleset: string; arguments: Argument[] } => {
    const frame = frames.get(predicate) ?? { predicate, roleset: "", arguments: [] };
    frames.set(predicate, frame);
    return frame;
  };
  for (const [head, cells] of table.rows.entries()) {
    const sense = items(cells[MISC]).find((item) => item.startsWith(SENSE_KEY));
    if (sense) frameAt(head).roleset = sense.slice(SENSE_KEY.length);
    for (const item of items(cells[DEPS])) {
      if (!item.includes("PBArg")) continue;
      const [, id = "", modifier, label] = ARGUMENT.exec(item) ?? [];
      if (id.includes(".")) continue; // An empty node is no word, so it has no frame.
      if (!table.rows[Number(id) - 1]) {
        throw table.error(head, `expected a role such as 2:PBArg_1 under one of the words, found ${quoted(item)}`);
      }
      const role = modifier ? `ARGM-${label.toUpperCase()}` : label.replace(/^\d$/, "ARG$&");
      frameAt(Number(id) - 1).arguments.push({ role, head });
    }
  }
  return [...frames.values()].sort((a, b) => a.predicate - b.predicate);
}

/** The Finnish PropBank: CoNLL-U with `PBSENSE` in MISC and `PBArg` relations in DEPS. */
export const finnish: Layout = {
  ...plainConllu,
  dialect: "finnish",
  readFrames: (table, words) => plainConllu.readFrames(table, words) ?? readFrames(table),
  writeFrames(rows, { frames }) {
    for (const cells of rows) {
      const kept = (column: number, test: (item: string) => boolean): string =>
        items(cells[column]).filter(test).join("|") || "_";
      cells[DEPS] = kept(DEPS, (item) => !ARGUMENT.test(item));
      cells[MISC] = kept(MISC, (item) => !item.startsWith(SENSE_KEY));
    }
    // CoNLL-U sorts MISC by name, and DEPS by head and then by name.
    const byHead = (a: string, b: string): number => Number.parseFloat(a) - Number.parseFloat(b) || (a < b ? -1 : 1);
    for (const frame of frames) {
      const own = rows[frame.predicate];
      own[MISC] = withItem(own[MISC], SENSE_KEY + frame.roleset)
        .sort()
        .join("|");
      for (const { role, head } of headRoles(frame)) {
        rows[head][DEPS] = withItem(rows[head][DEPS], `${frame.predicate + 1}:${relationOf(role)}`)
          .sort(byHead)
          .join("|");
      }
    }
  },
};
