import { isUtf8 } from "node:buffer";
import { fileURLToPath } from "node:url";
import { serveStatic } from "@hono/node-server/serve-static";
import { type Handler, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { cors } from "hono/cors";
import { secureHeaders } from "hono/secure-headers";
import type { Dispatcher } from "./dispatcher.js";
import { hostGuard, originGuard, respond } from "./guards.js";
import { describeApi } from "./openapi.js";
import { JOB_KINDS, refusal } from "./protocol.js";

export interface AppOptions {
  /** In bytes. */
  readonly maxBody: number;
  readonly maxQueue: number;
  /** Names that the Host header may give beside loopback's own. When absent, it is not checked. */
  readonly allowedHosts?: readonly string[];
  /** Other origins whose pages may call the API; `*` is any. */
  readonly allowedOrigins: readonly string[];
}

const PAGE_FOLDER = fileURLToPath(new URL("../../dist/page", import.meta.url));

function only(method: string): Handler {
  return ({ req }) =>
    respond(refusal("wrong-method", `${req.path} takes ${method}, not ${req.method}`), { Allow: method });
}

export function createApp(dispatcher: Dispatcher, options: AppOptions): Hono {
  const { maxBody, allowedHosts, allowedOrigins } = options;
  const app = new Hono();
  if (allowedHosts) app.use(hostGuard(allowedHosts));
  app.use(originGuard(allowedOrigins));
  // Whatever origin has come this far is allowed.
  if (allowedOrigins.length) app.use(cors({ origin: (origin) => origin, exposeHeaders: ["Retry-After"], maxAge: 600 }));

  const tooLarge = refusal(
    "limit-exceeded",
    `the body is over the limit of ${maxBody} bytes (--max-body); send it in parts`,
  );
  const limit = bodyLimit({ maxSize: maxBody, onError: () => respond(tooLarge) });
  for (const kind of JOB_KINDS) {
    app
      .post(`/v1/${kind}`, limit, async ({ req }) => {
        const bytes = Buffer.from(await req.arrayBuffer());
        if (!isUtf8(bytes)) return respond(refusal("invalid-input", "the body is not UTF-8 text; send it as UTF-8"));
        return respond(await dispatcher.submit({ kind, body: new TextDecoder().decode(bytes) }, req.raw.signal));
      })
      .all(only("POST"));
  }
  app
    .get("/health", () => {
      const { ready, queued } = dispatcher;
      return respond({
        status: ready ? 200 : 503,
        body: JSON.stringify({ status: ready ? "ok" : "restarting", queued }),
      });
    })
    .all(only("GET"));
  app.get("/v1/model", (context) => context.json(dispatcher.manifest)).all(only("GET"));
  app.get("/openapi.json", (context) => context.json(describeApi(options))).all(only("GET"));
  app.get("*", secureHeaders({ strictTransportSecurity: false }), serveStatic({ root: PAGE_FOLDER }));

  app.notFound(({ req }) => respond(refusal("not-found", `nothing is at ${req.path}; /openapi.json lists the paths`)));
  app.onError((error) => respond(refusal("internal", error.message)));
  return app;
}
