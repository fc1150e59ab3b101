import { Readable } from "node:stream";
import { Parser } from "tar";
import { download, type Transfer } from "../../io/download.js";

/** The files of a `.tar.gz` whose paths match, by the pattern's first group. Nothing is unpacked to disk. */
export function downloadArchive(url: string, wanted: RegExp, transfer: Transfer): Promise<Map<string, Buffer>> {
  return download(url, transfer, async (chunks) => {
    const files = new Map<string, Buffer>();
    const parser = new Parser({
      strict: true,
      filter: (path) => wanted.test(path),
      onReadEntry(entry) {
        const parts: Buffer[] = [];
        entry.on("data", (part) => parts.push(part));
        entry.on("end", () => files.set(entry.path.replace(wanted, "$1"), Buffer.concat(parts)));
      },
    });
    const source = Readable.from(chunks, { objectMode: false });
    await new Promise((resolve, reject) => {
      parser.on("error", reject).on("end", resolve);
      source.on("error", reject).pipe(parser as NodeJS.WritableStream);
    }).finally(() => source.destroy());
    return files;
  });
}
