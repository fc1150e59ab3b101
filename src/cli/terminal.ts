import type { SingleBar } from "cli-progress";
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
