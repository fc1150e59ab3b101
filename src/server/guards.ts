import { isIPv4 } from "node:net";
import type { MiddlewareHandler } from "hono";
import { type Answer, refusal } from "./protocol.js";

export function respond({ status, body }: Answer, headers: Record<string, string> = {}): Response {
  const retry: Record<string, string> = status === 503 ? { "Retry-After": "1" } : {};
  return new Response(body, { status, headers: { "Content-Type": "application/json", ...retry, ...headers } });
}

export function isLoopback(address: string): boolean {
  const plain = address.replace(/^::ffff:/, "");
  return plain === "::1" || (isIPv4(plain) && plain.startsWith("127."));
}

/** Stops DNS rebinding: a site whose name is made to point at loopback still sends that name as the Host. */
export function hostGuard(allowed: readonly string[]): MiddlewareHandler {
  const names = new Set(["localhost", ...allowed.map((name) => name.toLowerCase())]);
  return async (context, next) => {
    const host = context.req.header("Host") ?? "";
    const name = host.toLowerCase().replace(/:\d*$/, "");
    if (names.has(name) || isLoopback(name.replace(/^\[(.*)\]$/, "$1"))) return next();
    return respond(refusal("forbidden", `the Host ${JSON.stringify(host)} is not local; name it with --allow-host`));
  };
}

/** CORS alone would only hide the answer from another site. This keeps its request from the model too. */
export function originGuard(allowed: readonly string[]): MiddlewareHandler {
  return async (context, next) => {
    const origin = context.req.header("Origin");
    const own = origin?.replace(/^https?:\/\//, "") === context.req.header("Host");
    if (origin === undefined || own || allowed.includes(origin) || allowed.includes("*")) return next();
    return respond(
      refusal("forbidden", `the origin ${JSON.stringify(origin)} is not allowed; name it with --allow-origin`),
    );
  };
}
