import { setTimeout as sleep } from "node:timers/promises";

const PROXY_VARIABLES = ["HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy"];
const TRIES = 5;
/** A server that asks for a longer wait has refused. The hub counts requests over five minutes. */
const LONGEST_WAIT_SECONDS = 300;

/** Node's own `fetch` ignores the proxy variables. */
async function fetchByProxy(url: string, request: RequestInit): Promise<Response> {
  if (!PROXY_VARIABLES.some((name) => process.env[name])) return fetch(url, request);
  const undici = await import("undici");
  return undici.fetch(url, { ...(request as object), dispatcher: new undici.EnvHttpProxyAgent() }) as Promise<never>;
}

/** How long a busy server wants to be left alone; `undefined` for any other answer. */
function secondsToWait({ status, headers }: Response, attempt: number): number | undefined {
  const stated = headers.get("retry-after");
  if (status !== 429 && !(status === 503 && stated)) return undefined;
  const seconds = /^\d+$/.test(stated ?? "") ? Number(stated) : (Date.parse(stated ?? "") - Date.now()) / 1000;
  return Number.isNaN(seconds) ? 2 ** attempt : Math.max(0, seconds);
}

/** `fetch` through the environment's proxy, which asks again when the server says to wait. */
export async function patientFetch(url: string, request: RequestInit = {}): Promise<Response> {
  for (let attempt = 0; ; attempt++) {
    const response = await fetchByProxy(url, request);
    const seconds = secondsToWait(response, attempt);
    if (seconds === undefined || seconds > LONGEST_WAIT_SECONDS || attempt === TRIES - 1) return response;
    await response.body?.cancel();
    await sleep(seconds * 1000, undefined, { signal: request.signal ?? undefined });
  }
}
