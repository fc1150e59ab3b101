/** The causes of failure. A code keeps its meaning from release to release. */
export type ErrorCode =
  | "invalid-argument"
  | "invalid-input"
  | "limit-exceeded"
  | "misaligned"
  | "missing-syntax"
  | "file-error"
  | "model-not-found"
  | "model-damaged"
  | "model-too-new"
  | "invalid-recipe"
  | "invalid-corpus"
  | "output-in-use"
  | "training-diverged"
  | "download-failed"
  | "runtime-unavailable"
  | "worker-lost"
  | "aborted"
  | "disposed";

export interface ErrorPlace {
  readonly file?: string;
  /** Counted from one. */
  readonly line?: number;
  readonly cause?: unknown;
}

/**
 * Every failure that rolecast expects. The message starts with the file and line, where there are any.
 *
 * @example
 * if (error instanceof RolecastError && error.code === "limit-exceeded") console.error(error.message);
 */
export class RolecastError extends Error {
  override readonly name: string = "RolecastError";
  readonly code: ErrorCode;
  readonly file?: string;
  readonly line?: number;

  constructor(code: ErrorCode, message: string, { file, line, cause }: ErrorPlace = {}) {
    const place = file === undefined ? line && `line ${line}` : line ? `${file}:${line}` : file;
    super(place ? `${place}: ${message}` : message, cause === undefined ? undefined : { cause });
    this.code = code;
    this.file = file;
    this.line = line;
  }
}

export function throwIfAborted(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw new RolecastError("aborted", "the call was cancelled", { cause: signal.reason });
}
