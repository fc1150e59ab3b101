import { type Command, InvalidArgumentError } from "commander";
import { type ChildrenPlan, planChildren } from "../pipeline/children/children-node.js";
import { readRolesets } from "../pipeline/load/load-node.js";
import type { WorkerSettings } from "../server/worker.js";
import { addModelOptions, type ModelFlags, wholeNumber, withExamples } from "./options.js";
import { tell, withDownloadShown } from "./terminal.js";

interface ServeFlags extends ModelFlags {
  readonly describe?: boolean;
  readonly port: number;
  readonly host: string;
  readonly maxBody: number;
  readonly maxQueue: number;
  readonly drainSeconds: number;
  readonly allowHost?: string[];
  readonly allowOrigin?: string[];
}

/** An empty address, as from an unset variable, would mean every interface. */
function address(value: string): string {
  if (!value.trim()) throw new InvalidArgumentError("Give an address, such as 127.0.0.1 or 0.0.0.0.");
  return value.trim().replace(/^\[(.*)\]$/, "$1");
}

function addHost(value: string, hosts: string[] = []): string[] {
  const url = value.includes("://") ? value : `http://${value}`;
  if (!URL.canParse(url)) throw new InvalidArgumentError("Give a host name, such as frames.example.org.");
  return [...hosts, new URL(url).hostname];
}

function addOrigin(value: string, origins: string[] = []): string[] {
  if (value === "*") return [...origins, value];
  const url = URL.canParse(value) ? new URL(value) : undefined;
  if (!url?.host)
    throw new InvalidArgumentError("Give an origin with its scheme, such as http://localhost:5173, or *.");
  return [...origins, `${url.protocol}//${url.host}`];
}

/** Without --jobs there is one child, and more under load unless the flags say how to compute. */
async function childrenFor(flags: ServeFlags): Promise<ChildrenPlan<WorkerSettings>> {
  const { model, jobs, frames, describe, threads, runtime, provider: executionProviders } = flags;
  const settings = { model, rolesets: await readRolesets(frames), describe, threads, runtime, executionProviders };
  const most = jobs ?? (threads || executionProviders ? 1 : undefined);
  return withDownloadShown((onProgress) => planChildren(settings, { least: jobs ?? 1, most }, { onProgress }));
}

async function serve(flags: ServeFlags): Promise<void> {
  const { port, host, maxBody, maxQueue, drainSeconds, allowHost, allowOrigin } = flags;
  const { startServer } = await import("../server/server.js");
  const server = await startServer({
    port,
    host,
    maxBody,
    maxQueue,
    drainSeconds,
    allowedHosts: allowHost,
    allowedOrigins: allowOrigin ?? [],
    script: new URL("../server/worker.js", import.meta.url),
    ...(await childrenFor(flags)),
    log: tell,
  });
  // The handlers stay, because npx and a terminal may each pass on the same signal.
  const stopped = new Promise<string>((resolve) => process.on("SIGTERM", resolve).on("SIGINT", resolve));
  console.log(`Listening on ${server.url}`);
  tell(`${await stopped}: answering the requests under way, then stopping`);
  if (await server.drain()) return;
  tell(`some requests were still open after ${drainSeconds} seconds (--drain-seconds), and were cut off`);
  process.exitCode = 1;
}

export function addServeCommand(program: Command): void {
  const command = program
    .command("serve")
    .description("serve the HTTP API and the page")
    .option("--describe", "what describe is in a request that does not give it")
    .option("--port <n>", "the port; 0 takes any free one", wholeNumber(0, 65_535), 8080)
    .option("--host <address>", "the address to listen on", address, "127.0.0.1")
    .option("--max-body <bytes>", "refuse a larger request with 413", wholeNumber(1), 1_048_576)
    .option("--max-queue <n>", "refuse with 503 when this many requests are waiting", wholeNumber(1), 256)
    .option("--drain-seconds <n>", "how long to go on answering after SIGTERM", wholeNumber(0, 86_400), 60)
    .option("--allow-origin <origin>", "let pages of this origin call the API; may be repeated", addOrigin)
    .option("--allow-host <name>", "accept this name in the Host header; may be repeated", addHost);
  withExamples(addModelOptions(command), "serve --port 8080", "serve --allow-origin http://localhost:5173").action(
    serve,
  );
}
