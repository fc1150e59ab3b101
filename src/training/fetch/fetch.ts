import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { unzipSync } from "fflate";
import { create } from "tar";
import { RolecastError } from "../../document/error.js";
import { type DownloadOptions, downloadFile, type Transfer } from "../../io/download.js";
import { sha256 } from "../../io/hash.js";
import { fetchByProxy } from "../../io/network.js";
import { makeFolder, writeWhole } from "../../io/write-whole.js";
import { downloadArchive } from "./archive.js";
import { gumDigest, joinGum } from "./gum.js";
import { CORPORA, type Corpus, PARTS, type Part, PINS, type Pin, type Pins } from "./pins.js";
import { fillSkeletons } from "./spans.js";

export interface FetchOptions extends DownloadOptions {
  /** The data folder. Each corpus has a folder of its own in it. */
  readonly out: string;
  /** A server with GitHub's paths, to ask in its place. */
  readonly mirror?: string;
}

/** The files' contents in the byte order of their names. */
const sortedByName = (files: ReadonlyMap<string, Buffer>): [string, Buffer][] =>
  [...files].sort(([a], [b]) => Buffer.compare(Buffer.from(a), Buffer.from(b)));

function checkHash(found: string, expected: string, file: string): void {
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

  async gum(): Promise<void> {
    const pin = this.pins.gum;
    const read = async (path: string): Promise<string> => new TextDecoder().decode(await this.raw(pin, path));
    for (const part of PARTS) {
      await this.zipped(`en-gum/en_gum-${part}.conllu`, pin.sha256[part], () => joinGum(part, read), gumDigest);
    }
  }

  async litbank(): Promise<void> {
    const pin = this.pins.litbank;
    await this.zipped("en-litbank/litbank-coref.conll", pin.sha256, async () => {
      const novels = await this.archive(pin, /^[^/]+\/coref\/conll\/([^/]+\.conll)$/);
      return Buffer.concat(sortedByName(novels).map(([, content]) => content));
    });
  }

  async gap(): Promise<void> {
    const pin = this.pins.gap;
    for (const [part, hash] of Object.entries(pin.sha256)) {
      await this.zipped(`en-gap/gap-${part}.tsv`, hash, () => this.raw(pin, `gap-${part}.tsv`));
    }
  }

  async veridicality(): Promise<void> {
    const pin = this.pins.veridicality;
    const name = "mega-veridicality-v2.1";
    const file = join(this.options.out, `en-veridicality/${name}.tsv.gz`);
    const archive = await this.raw(pin, `projects/mega-veridicality/${name}.zip`);
    checkHash(sha256(archive), pin.sha256, file);
    await this.write(file, gzipSync(unzipSync(archive)[`${name}/${name}.tsv`]));
  }

  private async frameFiles(pin: Pin<string>, path: string): Promise<void> {
    const file = join(this.options.out, path);
    const sorted = sortedByName(await this.archive(pin, /^[^/]+\/frames\/([^/\\]+\.xml)$/));
    checkHash(sha256(Buffer.concat(sorted.map(([, xml]) => xml))), pin.sha256, file);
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
    return this.zipped(`en-ewt/${name}`, pin.sha256[part], () => this.raw(pin, `UP_English-EWT/${name}`));
  }

  /** The content of a file that is kept zipped. It is obtained and written unless the right one is there already. */
  private async zipped(
    path: string,
    hash: string,
    obtain: () => Promise<Uint8Array>,
    digest: (content: Uint8Array) => string = sha256,
  ): Promise<Buffer> {
    const file = join(this.options.out, `${path}.gz`);
    const present = await readFile(file)
      .then((bytes) => gunzipSync(bytes))
      .catch(() => undefined);
    if (present && digest(present) === hash) {
      this.files.push(file);
      return present;
    }
    const content = await obtain();
    checkHash(digest(content), hash, file);
    await this.write(file, gzipSync(content));
    return Buffer.from(content);
  }

  private raw(pin: Pin<unknown>, path: string): Promise<Uint8Array> {
    return downloadFile(`${this.repository(pin)}/raw/${pin.commit}/${path}`, this.options);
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
  const fetcher = new Fetcher({ ...options, fetch: fetchByProxy }, pins);
  await fetcher[corpus]();
  return fetcher.files;
}
