// Sees that a client gets its answer, however it sends its body and ends its side of the connection.
import type { IncomingMessage, Server } from "node:http";
import { finished } from "node:stream/promises";
import type { HttpBindings } from "@hono/node-server";
import type { MiddlewareHandler } from "hono";

export interface Environment {
  readonly Bindings: HttpBindings;
}

/** How often a client that has stopped sending is asked whether it still listens. */
const PROBE_MS = 1000;

/** A request's body; nothing once it is over `most` bytes, and then the rest is left unread. */
export async function readBody(request: IncomingMessage, most: number): Promise<Buffer | undefined> {
  if (Number(request.headers["content-length"]) > most) return undefined;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > most) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/**
 * Sends an early refusal at once, but ends it only after the body has been read and thrown away. Many clients write
 * their whole body before they read, and would otherwise find the connection broken.
 */
export const outlastBody: MiddlewareHandler<Environment> = async (context, next) => {
  await next();
  const { incoming } = context.env;
  if (incoming.complete || context.res.status < 400) return;
  const bytes = new Uint8Array(await context.res.arrayBuffer());
  const body = new ReadableStream({
    start: (controller) => controller.enqueue(bytes),
    pull: (controller) =>
      finished(incoming.resume()).then(
        () => controller.close(),
        () => controller.close(),
      ),
  });
  context.res = new Response(body, context.res);
  context.res.headers.set("Content-Length", String(bytes.length));
};

/**
 * Answers a client that has closed only its sending side. One that has gone looks the same until something is written
 * to it, so while there is a queue to take it from, it is sent interim responses.
 */
export function allowHalfClose(server: Server, hasQueue: () => boolean): void {
  Object.assign(server, { httpAllowHalfOpen: true });
  server.prependListener("request", ({ socket, httpVersion }, response) => {
    if (httpVersion === "1.0") return;
    const probe = setInterval(() => {
      if (socket.readableEnded && !response.headersSent && hasQueue()) response.writeContinue();
    }, PROBE_MS);
    response.on("close", () => clearInterval(probe));
  });
}
