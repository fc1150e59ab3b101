// When a failed request is worth another, and how long to wait for it.
import pRetry from "p-retry";

/** Five tries in eight seconds, unless the server names a wait. */
const BACKOFF = { retries: 4, minTimeout: 200, factor: 3 };
/** A server that asks for a longer wait has refused. Hugging Face counts requests over five minutes. */
const LONGEST_WAIT_SECONDS = 300;
const PASSING_STATUSES = [408, 429, 500, 502, 503, 504];
/** Node's codes for a connection that was made and then lost. An unknown host or a closed port fails at once. */
const LOST_CONNECTION = /^(?:ECONNRESET|EPIPE|UND_ERR_(?:SOCKET|HEADERS_TIMEOUT))$/;

/** The wait that a reply names: in `Retry-After`, or as Hugging Face does, `RateLimit: "resolvers";r=0;t=55`. */
function statedWait({ status, headers }: Response): number {
  const after = headers.get("retry-after") ?? "";
  const retryAfter = /^\d+$/.test(after) ? Number(after) : (Date.parse(after) - Date.now()) / 1000;
  const limits = status === 429 ? (headers.get("ratelimit")?.split(",") ?? []) : [];
  const spent = limits.find((limit) => /;\s*r\s*=\s*0\b/.test(limit)) ?? limits[0] ?? "";
  return Math.max(0, retryAfter || 0, Number(/;\s*t\s*=\s*(\d+)/.exec(spent)?.[1] ?? 0));
}

/** The cause of a failed download that the server refused. */
export class HttpError extends Error {
  readonly status: number;
  readonly waitSeconds: number;

  constructor(response: Response) {
    super(`the server answered ${response.status} ${response.statusText}`.trim());
    this.status = response.status;
    this.waitSeconds = statedWait(response);
  }
}

/** The cause of a failed download whose reply was cut off. */
export class Interrupted extends Error {
  constructor(cause: unknown) {
    super("the reply was cut off", { cause });
  }
}

function pause(seconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", end);
      resolve();
    };
    const timer = setTimeout(end, seconds * 1000);
    signal?.addEventListener("abort", end);
  });
}

/** Makes a request until it succeeds or fails for good. Once a server `wasReached`, not reaching it is taken to pass. */
export function withRetries<Result>(
  request: () => Promise<Result>,
  signal?: AbortSignal,
  wasReached = false,
): Promise<Result> {
  return pRetry(request, {
    ...BACKOFF,
    signal,
    async shouldRetry({ error }) {
      if (!(error instanceof HttpError)) {
        const { code = "" } = (error.cause ?? {}) as { code?: string };
        return wasReached || error instanceof Interrupted || LOST_CONNECTION.test(code);
      }
      if (!PASSING_STATUSES.includes(error.status) || error.waitSeconds > LONGEST_WAIT_SECONDS) return false;
      await pause(error.waitSeconds, signal);
      return true;
    },
  });
}
