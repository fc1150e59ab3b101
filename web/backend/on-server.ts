import type { Document, Manifest } from "../../src/index.js";
import { type Backend, PATIENCE_SECONDS } from "./backend.js";

const REMEDY = "Check that rolecast serve is running, then try again.";
const CHECK_SECONDS = 5;

/** A long document keeps the server silent, so it is asked now and then whether it is still there. */
async function exchange(path: string, signal: AbortSignal, request: RequestInit): Promise<[Response, string]> {
  const silence = new AbortController();
  let lastHeard = Date.now();
  const timer = setInterval(async () => {
    if (Date.now() - lastHeard >= PATIENCE_SECONDS * 1000) silence.abort();
    else if (
      await fetch("health", { signal: silence.signal }).then(
        ({ ok }) => ok,
        () => false,
      )
    )
      lastHeard = Date.now();
  }, CHECK_SECONDS * 1000);
  try {
    const response = await fetch(path, { ...request, signal: AbortSignal.any([signal, silence.signal]) });
    return [response, await response.text()];
  } catch (cause) {
    const fault = silence.signal.aborted ? `has not answered in ${PATIENCE_SECONDS} seconds` : "cannot be reached";
    throw new Error(`The server ${fault}. ${REMEDY}`, { cause });
  } finally {
    clearInterval(timer);
  }
}

/** What a proxy or a sign-in page answers is no JSON. */
function parsed(text: string): { error?: { code?: string; message?: string } } | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

async function ask<Result>(path: string, signal: AbortSignal, request: RequestInit = {}): Promise<Result> {
  const [{ ok, status, statusText }, text] = await exchange(path, signal, request);
  const body = parsed(text);
  if (ok && body) return body as Result;
  const { code, message } = body?.error ?? {};
  if (code && message) throw Object.assign(new Error(message), { code });
  const answer = `${status} ${statusText}`.trim();
  throw new Error(`A proxy or another server answered “${answer}” in the place of rolecast. ${REMEDY}`);
}

export const backend: Backend = {
  place: "on this page’s server",
  downloadSize: async () => 0,
  open: (signal) => ask<Manifest>("v1/model", signal),
  async trace({ input, options }, signal) {
    const body = JSON.stringify({ ...input, ...options });
    const request = { method: "POST", headers: { "Content-Type": "application/json" }, body };
    return (await ask<{ steps: Document[] }>("v1/trace", signal, request)).steps;
  },
};
