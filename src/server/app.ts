import { isUtf8 } from "node:buffer";
import { fileURLToPath } from "node:url";
import { serveStatic } from "@hono/node-server/serve-static";
import { type Handler, Hono } from "hono";
import { compress } from "hono/compress";
import { cors } from "hono/cors";
import { secureHeaders } from "hono/secure-headers";
import { type Environment, outlastBody, readBody } from "./connections.js";
import type { Dispatcher } from "./dispatcher.js";
import { hostGuard, originGuard, respond } from "./guards.js";
import { refusal } from "./protocol.js";
import { ROUTE_NAMES, type RouteName, routeOf } from "./routes.js";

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

function labelling(kind: RouteName, dispatcher: Dispatcher, maxBody: number): Handler<Environment> {
  const tooLarge = `the body is over the limit of ${maxBody} bytes (--max-body); send it in parts`;
  const switches = Object.keys(routeOf(kind).switches ?? {});
  return async ({ req, env }) => {
    const query = req.query();
    const wrong = switches.find((name) => ![undefined, "true", "false"].includes(query[name]));
    if (wrong) return respond(refusal("invalid-argument", `${wrong} must be true or false, as in ?${wrong}=true`));
    const bytes = await readBody(env.incoming, maxBody);
    if (!bytes) return respond(refusal("limit-exceeded", tooLarge));
    if (!isUtf8(bytes)) return respond(refusal("invalid-input", "the body is not UTF-8 text; send it as UTF-8"));
    return respond(await dispatcher.submit({ kind, query, body: new TextDecoder().decode(bytes) }, req.raw.signal));
  };
}

export function createApp(dispatcher: Dispatcher, options: AppOptions): Hono<Environment> {
  const { maxBody, allowedHosts, allowedOrigins } = options;
  const { children } = dispatcher;
  const app = new Hono<Environment>().use(outlastBody);
  if (allowedHosts) app.use(hostGuard(allowedHosts));
  app.use(originGuard(allowedOrigins));
  // Whatever origin has come this far is allowed.
  if (allowedOrigins.length) app.use(cors({ origin: (origin) => origin, exposeHeaders: ["Retry-After"], maxAge: 600 }));

  for (const kind of ROUTE_NAMES) app.post(`/v1/${kind}`, labelling(kind, dispatcher, maxBody)).all(only("POST"));
  app
    .get("/health", () => {
      const { ready, queued } = children.pool;
      return respond({
        status: ready ? 200 : 503,
        body: JSON.stringify({ status: ready ? "ok" : "restarting", queued }),
      });
    })
    .all(only("GET"));
  app.get("/v1/model", (context) => context.json(children.manifest)).all(only("GET"));
  app
    .get("/openapi.json", async (context) => context.json((await import("./openapi.js")).describeApi(options)))
    .all(only("GET"));
  app.get("*", secureHeaders({ strictTransportSecurity: false }), compress(), serveStatic({ root: PAGE_FOLDER }));

  app.notFound(({ req }) => respond(refusal("not-found", `nothing is at ${req.path}; /openapi.json lists the paths`)));
  app.onError((error) => respond(refusal("internal", error.message)));
  return app;
}
