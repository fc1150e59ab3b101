/** A misspelt role would be learnt as a new one. */
import editDistance from "damerau-levenshtein";
import { RolecastError } from "../../document/error.js";
import { baseRole } from "../../document/roles.js";
import type { Entry } from "../../formats/entry.js";
import { decode } from "../../formats/lines.js";
import { readBytes } from "../../io/bytes.js";

const plain = (role: string): string => role.toUpperCase().replace(/[^\p{L}\p{N}]/gu, "");
const unnumbered = (role: string): string => role.replace(/\d/, "0");

/** The known role that is one slip away, whatever the case and the hyphens. Another number, or an `R-` or `C-`, is meant. */
export function nearMiss(role: string, known: readonly string[]): string | undefined {
  const bases = known.map(baseRole);
  if (bases.includes(baseRole(role))) return undefined;
  // PropBank's numbers end at 6.
  if (!/[7-9]/.test(role) && bases.map(unnumbered).includes(unnumbered(baseRole(role)))) return undefined;
  const slips = (other: string): number => editDistance(plain(role), plain(other)).steps;
  const [nearest] = known.toSorted((a, b) => slips(a) - slips(b));
  return nearest !== undefined && slips(nearest) <= 1 ? nearest : undefined;
}

/** An entry knows only the line on which it starts. */
async function lineOf(role: string, { file, line }: Entry): Promise<number> {
  if (!file) return line;
  let text = "";
  for await (const chunk of decode(readBytes(file, file), file)) text += chunk;
  const found = text
    .split(/\r\n?|\n/)
    .slice(line - 1)
    .findIndex((own) => own.split(/[^\p{L}\p{N}_-]/u).includes(role));
  return line + Math.max(0, found);
}

export async function refuseNearMisses(entries: readonly Entry[], known: readonly string[]): Promise<void> {
  const checked = new Set(known);
  for (const entry of entries) {
    const frames = entry.document.sentences.flatMap((sentence) => sentence.frames);
    for (const { role } of frames.flatMap((frame) => frame.arguments)) {
      const meant = checked.has(role) ? undefined : nearMiss(role, known);
      checked.add(role);
      if (!meant) continue;
      const message = `the model has no role ${role}; did you mean ${meant}? To add it, set tuning.newRoles=${JSON.stringify([role])}`;
      throw new RolecastError("invalid-corpus", message, { file: entry.file, line: await lineOf(role, entry) });
    }
  }
}
