import { readFileSync } from "node:fs";
import { onTestFinished, vi } from "vitest";
import { localServer, scratchFolder } from "../pipeline/surroundings.js";

export const [NEWEST, OLDER] = ["a", "b"].map((digit) => digit.repeat(40));
export const ENCODER = "test/fixtures/encoders/bert";

/**
 * A hub with the one model maker/tiny, and empty caches, until the test ends. `interfere(name, response, content, from)`
 * may answer in the place of a file's download.
 */
export async function localHub(interfere = () => {}) {
  const [downloads, tokens] = [[], new Set()];
  const server = await localServer((path, response) => {
    const { headers } = response.req;
    tokens.add(headers.authorization);
    if (path.startsWith("/api/models/maker/tiny/revision/main")) return JSON.stringify({ sha: NEWEST });
    const [, commit, name] = /^\/maker\/tiny\/resolve\/([ab]{40})\/(.+)$/.exec(path) ?? [];
    if (!name) return undefined;
    const content = readFileSync(`${ENCODER}/${name}`);
    downloads.push(`${commit[0]}/${name}`);
    const from = Number(/\d+/.exec(headers.range ?? "")?.[0] ?? 0);
    const other = interfere(name, response, content, from);
    if (other || response.headersSent || response.destroyed || !from) return other ?? content;
    if (from >= content.length) response.writeHead(416).end();
    else
      response
        .writeHead(206, { "content-range": `bytes ${from}-${content.length - 1}/${content.length}` })
        .end(content.subarray(from));
    return undefined;
  });
  const env = { HF_ENDPOINT: server.url, HF_HOME: scratchFolder(), XDG_CACHE_HOME: scratchFolder() };
  const unset = ["HF_TOKEN", "HF_HUB_CACHE", "HUGGINGFACE_HUB_CACHE", "HF_HUB_OFFLINE"];
  const proxies = ["HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY"].flatMap((name) => [name, name.toLowerCase()]);
  for (const name of [...unset, ...proxies]) vi.stubEnv(name, undefined);
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  return { ...server, downloads, tokens, snapshots: `${env.HF_HOME}/hub/models--maker--tiny/snapshots` };
}
