import { sha256 } from "../../io/hash.js";
import { PARTS, type Part } from "./pins.js";

/** The genres whose text allows commercial use. No document of any other is downloaded. */
const GENRES = [
  "academic",
  "bio",
  "conversation",
  "court",
  "interview",
  "news",
  "speech",
  "textbook",
  "vlog",
  "voyage",
];
const DOCUMENT = new RegExp(`GUM_(?:${GENRES.join("|")})_[a-z\\d]+`, "g");

/** A part's documents in the order of their names. GUM's list for training also has two of dev and test, which are left out. */
export async function joinGum(part: Part, read: (path: string) => Promise<string>): Promise<Uint8Array> {
  const listed = async (own: Part): Promise<string[]> =>
    (await read(`not-to-release/file-lists/files.${own}`)).match(DOCUMENT) ?? [];
  const heldOut = part === "train" ? (await Promise.all(PARTS.slice(1).map(listed))).flat() : [];
  const names = (await listed(part)).filter((name) => !heldOut.includes(name));
  const documents: string[] = [];
  for (const name of names.sort()) documents.push(await read(`not-to-release/sources/${name}.conllu`));
  return Buffer.from(documents.map((text) => `${text.trimEnd()}\n\n`).join(""));
}

/** The hash of each word and its `Entity`, which is the same in a copy that has been cut down to what is learnt from. */
export function gumDigest(content: Uint8Array): string {
  const rows = new TextDecoder().decode(content).match(/^\d+\t.*/gm) ?? [];
  return sha256(rows.map((row) => `${row.split("\t")[1]}\t${/[\t|]Entity=([^|]*)/.exec(row)?.[1] ?? ""}\n`).join(""));
}
