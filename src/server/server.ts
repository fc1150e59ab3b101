import { lookup } from "node:dns/promises";
import { EventEmitter, once } from "node:events";
import { createServer, type Server, type ServerResponse } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { RolecastError } from "../document/error.js";
import { type AppOptions, createApp } from "./app.js";
import { allowHalfClose } from "./connections.js";
import { Dispatcher, type DispatcherOptions } from "./dispatcher.js";
import { isLoopback } from "./guards.js";

export interface ServerOptions extends AppOptions, DispatcherOptions {
  readonly host: string;
  /** 0 takes any free port. */
  readonly port: number;
  /** How long `drain` waits for the requests under way. */
  readonly drainSeconds: number;
}

export interface RunningServer {
  readonly url: string;
  /** Takes no more connections, answers the requests under way, and stops. False when time ran out first. */
  drain(): Promise<boolean>;
}

/** Follows the responses under way, and returns a way to close the server once they are sent. */
function drainer(server: Server, seconds: number): () => Promise<boolean> {
  const open = new Set<ServerResponse>();
  const events = new EventEmitter();
  server.prependListener("request", (_, response) => {
    open.add(response);
    if (!server.listening) response.shouldKeepAlive = false;
    response.on("close", () => open.delete(response) && open.size === 0 && events.emit("idle"));
  });
  return async () => {
    server.close();
    for (const response of open) response.shouldKeepAlive = false;
    const signal = AbortSignal.timeout(seconds * 1000);
    const finished = open.size === 0 || (await once(events, "idle", { signal }).then(Boolean, () => false));
    server.closeAllConnections();
    return finished;
  };
}

/** Loads the model in child processes, then listens. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { host, port, allowedHosts } = options;
  const cannotListen = (cause: Error): never => {
    const message = `cannot listen on ${host} port ${port} (${cause.message}); choose another --host or --port`;
    throw new RolecastError("invalid-argument", message, { cause });
  };
  const { address } = await lookup(host).catch(cannotListen);
  const checksHost = isLoopback(address) || allowedHosts !== undefined;
  const dispatcher = new Dispatcher(options);
  const { children } = dispatcher;
  const app = createApp(dispatcher, {
    ...options,
    allowedHosts: checksHost ? [host, ...(allowedHosts ?? [])] : undefined,
  });
  const server = createServer(getRequestListener(app.fetch));
  allowHalfClose(server, () => children.pool.queued > 0);
  const drain = drainer(server, options.drainSeconds);
  try {
    await children.start();
    await once(server.listen(port, address), "listening").catch(cannotListen);
  } catch (error) {
    await children.close();
    throw error;
  }
  return {
    url: `http://${isIPv6(address) ? `[${address}]` : address}:${(server.address() as AddressInfo).port}`,
    drain: () => drain().finally(() => children.close()),
  };
}
