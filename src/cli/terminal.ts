import type { SingleBar } from "cli-progress";
import type { LoadProgress } from "../pipeline/load/url-source.js";
import { terminalSafe } from "../render/terminal.js";

/** Writes a message to standard error. It may quote input, so the terminal must not obey it. */
export function tell(message: string): void {
  process.stderr.write(`rolecast: ${terminalSafe(message)}\n`);
}

/** A progress bar on standard error, shown only on a terminal. */
export class Progress {
  private shown?: string;

  private constructor(private readonly bar?: SingleBar) {}

  static async create(wanted: boolean = true): Promise<Progress> {
    if (!wanted || !process.stderr.isTTY) return new Progress();
    const { SingleBar, Format } = (await import("cli-progress")).default;
    return new Progress(
      new SingleBar({
        clearOnComplete: true,
        linewrap: true,
        barsize: 20,
        etaBuffer: 1000,
        format(options, { progress, eta }, { label, detail, measured }) {
          const left =
            Number.isFinite(Number(eta)) && progress > 0 ? `, ${Format.TimeFormat(eta, options, 1)} left` : "";
          const bar = measured ? ` [${Format.BarFormat(progress, options)}] ${Math.floor(100 * progress)}%${left}` : "";
          return terminalSafe(`${label}${bar}${detail && `, ${detail}`}`).slice(0, (process.stderr.columns || 80) - 1);
        },
      }),
    );
  }

  /** A new label starts a new bar. Without a total, only the label and the detail show. */
  update(label: string, done: number, total?: number, detail: string = ""): void {
    const payload = { label, detail, measured: Boolean(total) };
    if (this.shown === label) this.bar?.update(done, payload);
    else this.bar?.start(total || 1, done, payload);
    this.shown = label;
  }

  /** Takes the bar off the screen, until the next update. */
  clear(): void {
    if (this.shown !== undefined) this.bar?.stop();
    this.shown = undefined;
  }
}

export const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(bytes < 1e7 ? 1 : 0)} MB`;

/** Past this size a download is announced even in a log, where a silent wait would look like a hang. */
const LARGE_DOWNLOAD_BYTES = 100e6;

/** Runs something that may download a model, and shows how far that has come. */
export async function withDownloadShown<Result>(
  run: (onProgress: (progress: LoadProgress) => void) => Promise<Result>,
): Promise<Result> {
  let bar: Promise<Progress> | undefined;
  try {
    return await run(({ loaded, total }) => {
      if (!bar && total > LARGE_DOWNLOAD_BYTES) tell(`downloading ${megabytes(total)} for the model`);
      bar ??= Progress.create();
      bar.then((shown) => shown.update("Downloading", loaded, total, megabytes(loaded)));
    });
  } finally {
    (await bar)?.clear();
  }
}
