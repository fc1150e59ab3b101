import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { create } from "tar";
import { RolecastError } from "../../document/error.js";
import { type DownloadOptions, downloadFile, type Transfer } from "../../io/download.js";
import { sha256 } from "../../io/hash.js";
import { patientFetch } from "../../io/network.js";
import { makeFolder, writeWhole } from "../../io/write-whole.js";
import { downloadArchive } from "./archive.js";
import { CORPORA, type Corpus, PARTS, type Part, PINS, type Pin, type Pins } from "./pins.js";
import { fillSkeletons } from "./spans.js";

export interface FetchOptions extends DownloadOptions {
  /** The data folder. Each corpus has a folder of its own in it. */
  readonly out: string;
  /** A server with GitHub's paths, to ask in its place. */
  readonly mirror?: string;
}

function checkHash(content: Uint8Array, expected: string, file: string): void {
  const found = sha256(content);
  if (found === expected) return;
  const message = `wrong hash: expected SHA-256 ${expected}, found ${found}; the file was not written`;
  throw new RolecastError("download-failed", message, { file });
}

class Fetcher {
  /** The corpus's files so far, whether they were downloaded or there already. */
  readonly files: string[] = [];

  constructor(
    private readonly options: FetchOptions & Transfer,
    private readonly pins: Pins,
  ) {}

  async ewt(): Promise<void> {
    for (const part of PARTS) await this.treebank(part);
  }

  async "ewt-spans"(): Promise<void> {
    const pin = this.pins["ewt-spans"];
    let skeletons: Map<string, Buffer> | undefined;
    for (const part of PARTS) {
      await this.zipped(`en-ewt-spans/ewt-${part}.gold_conll`, pin.sha256[part], async () => {
        const treebank = await this.treebank(part);
        skeletons ??= await this.archive(pin, /^[^/]+\/data\/google\/ewt\/(.+\.gold_skel)$/);
        return fillSkeletons(treebank, skeletons);
      });
    }
  }

  frames(): Promise<void> {
    return this.frameFiles(this.pins.frames, "propbank-frames/frames-3.1.tar.gz");
  }

  "frames-3.4"(): Promise<void> {
    return this.frameFiles(this.pins["frames-3.4"], "propbank-frames-3.4/frames-3.4.tar.gz");
  }

  private async frameFiles(pin: Pin<string>, path: string): Promise<void> {
    const file = join(this.options.out, path);
    const found = await this.archive(pin, /^[^/]+\/frames\/([^/\\]+\.xml)$/);
    const sorted = [...found].sort(([a], [b]) => Buffer.compare(Buffer.from(a), Buffer.from(b)));
    checkHash(Buffer.concat(sorted.map(([, xml]) => xml)), pin.sha256, file);
    const staging = await mkdtemp(join(tmpdir(), "rolecast-"));
    try {
      await mkdir(join(staging, "frames"));
      for (const [name, xml] of sorted) await writeFile(join(staging, "frames", name), xml);
      await this.write(file, await create({ cwd: staging, gzip: true, portable: true }, ["frames"]).concat());
    } finally {
      await rm(staging, { recursive: true });
    }
  }

  private treebank(part: Part): Promise<Buffer> {
    const pin = this.pins.ewt;
    const name = `en_ewt-up-${part}.conllu`;
    return this.zipped(`en-ewt/${name}`, pin.sha256[part], () =>
      downloadFile(`${this.repository(pin)}/raw/${pin.commit}/UP_English-EWT/${name}`, this.options),
    );
  }

  /** The content of a file that is kept zipped. It is obtained and written unless the right one is there already. */
  private async zipped(path: string, hash: string, obtain: () => Promise<Uint8Array>): Promise<Buffer> {
    const file = join(this.options.out, `${path}.gz`);
    const present = await readFile(file)
      .then((bytes) => gunzipSync(bytes))
      .catch(() => undefined);
    if (present && sha256(present) === hash) {
      this.files.push(file);
      return present;
    }
    const content = await obtain();
    checkHash(content, hash, file);
    await this.write(file, gzipSync(content));
    return Buffer.from(content);
  }

  private archive(pin: Pin<unknown>, wanted: RegExp): Promise<Map<string, Buffer>> {
    return downloadArchive(`${this.repository(pin)}/archive/${pin.commit}.tar.gz`, wanted, this.options);
  }

  private repository({ repository }: Pin<unknown>): string {
    return `${(this.options.mirror ?? "https://github.com").replace(/\/$/, "")}/${repository}`;
  }

  private async write(file: string, content: Uint8Array): Promise<void> {
    await makeFolder(dirname(file));
    await writeWhole(file, content);
    this.files.push(file);
  }
}

/** Downloads an open corpus at its pinned version, and returns its files. None is written before its hash is checked. */
export async function fetchCorpus(corpus: Corpus, options: FetchOptions, pins: Pins = PINS): Promise<string[]> {
  if (!CORPORA.includes(corpus)) {
    throw new RolecastError("invalid-argument", `unknown corpus "${corpus}"; use one of ${CORPORA.join(", ")}`);
  }
  const fetcher = new Fetcher({ ...options, fetch: patientFetch }, pins);
  await fetcher[corpus]();
  return fetcher.files;
}
