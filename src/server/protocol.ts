import type { ErrorCode } from "../document/error.js";
import type { Query, RouteName } from "./routes.js";

/** A request as the worker gets it. The body is parsed there, off the thread that answers. */
export interface Job {
  readonly kind: RouteName;
  readonly query?: Query;
  readonly body: string;
}

export interface Answer {
  readonly status: number;
  /** JSON. */
  readonly body: string;
}

/** The HTTP status of each error code. Any other code is a 500. */
const STATUSES = {
  "invalid-argument": 400,
  "invalid-input": 400,
  "missing-syntax": 400,
  forbidden: 403,
  "not-found": 404,
  "wrong-method": 405,
  "limit-exceeded": 413,
  "queue-full": 503,
  "worker-lost": 503,
} as const;

export type RefusalCode = ErrorCode | keyof typeof STATUSES | "internal";

export interface Refusal {
  readonly error: { readonly code: RefusalCode; readonly message: string };
}

export function statusOf(code: RefusalCode): number {
  return Object.hasOwn(STATUSES, code) ? STATUSES[code as keyof typeof STATUSES] : 500;
}

export function refusal(code: RefusalCode, message: string): Answer {
  return { status: statusOf(code), body: JSON.stringify({ error: { code, message } } satisfies Refusal) };
}
