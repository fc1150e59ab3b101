import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { connect } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { hubCache } from "../../src/io/cache-folders.js";
import { readHubFile } from "../../src/io/hub.js";
import { HttpError } from "../../src/io/retry.js";
import { readEncoder } from "../../src/training/pretrained-sources.js";
import { ENCODER, localHub, NEWEST, OLDER } from "./hub-server.js";

vi.mock("p-retry", async (original) => {
  const { default: retry } = await original();
  return { default: (request, options) => retry(request, { ...options, minTimeout: 0 }) };
});

const FILES = ["config.json", "tokenizer.json", "model.safetensors"];

test("an encoder is downloaded once, into the shared cache, and is then there without a network", async () => {
  const hub = await localHub();
  const { shape, base } = await readEncoder("maker/tiny", 1);
  const weights = readFileSync(`${ENCODER}/model.safetensors`);
  expect(shape.layers).toBe(1);
  expect(base).toMatchObject({ model: "maker/tiny", commit: NEWEST });
  expect(base.files["model.safetensors"]).toEqual({
    bytes: weights.length,
    sha256: createHash("sha256").update(weights).digest("hex"),
  });
  expect(readdirSync(`${hub.snapshots}/${NEWEST}`).sort()).toEqual(FILES.toSorted());
  await readEncoder("maker/tiny");
  expect(hub.downloads).toHaveLength(3);

  const asked = hub.requests.length;
  vi.stubEnv("HF_HUB_OFFLINE", "1");
  expect((await readEncoder("maker/tiny")).base).toEqual(base);
  expect(hub.requests).toHaveLength(asked);
});

test("a pinned commit is asked for, with the token", async () => {
  const hub = await localHub();
  vi.stubEnv("HF_TOKEN", "made-up");
  expect((await readEncoder("maker/tiny", 1, OLDER)).base.commit).toBe(OLDER);
  expect(hub.downloads).toEqual(FILES.map((name) => `b/${name}`));
  expect([...hub.tokens]).toEqual(["Bearer made-up"]);
});

test("an unknown name is refused", async () => {
  await localHub();
  await expect(readEncoder("maker/other")).rejects.toThrow(/maker\/other is no folder.*404/);
});

test.each([
  ["a sign-in page", "config.json", () => "<html>Sign in</html>"],
  ["an error in JSON", "tokenizer.json", () => '{"error": "busy"}'],
  ["a short file", "model.safetensors", (_, content) => content.subarray(0, -10)],
  [
    "a broken connection",
    "model.safetensors",
    (response, content) => {
      response.writeHead(200, { "content-length": content.length });
      response.write(content.subarray(0, 100), () => response.destroy());
    },
  ],
])("%s is refused, and not kept", async (_, file, reply) => {
  let broken = true;
  const hub = await localHub((name, ...rest) => (broken && name === file ? reply(...rest) : undefined));
  await expect(readEncoder("maker/tiny")).rejects.toMatchObject({
    code: "download-failed",
    message: expect.stringContaining(file),
  });
  expect(existsSync(`${hub.snapshots}/${NEWEST}/${file}`)).toBe(false);
  broken = false;
  expect((await readEncoder("maker/tiny")).base.commit).toBe(NEWEST);
});

test("a damaged file in the cache is downloaded again", async () => {
  const hub = await localHub();
  const { base } = await readEncoder("maker/tiny");
  writeFileSync(`${hub.snapshots}/${NEWEST}/config.json`, "<html>");
  expect((await readEncoder("maker/tiny")).base).toEqual(base);
  expect(hub.downloads.slice(3)).toEqual(["a/config.json"]);
});

const WEIGHTS = readFileSync(`${ENCODER}/model.safetensors`);
const readWeights = (options?) =>
  readHubFile(
    {
      model: "maker/tiny",
      commit: NEWEST,
      name: "model.safetensors",
      faultOf: (content) => (WEIGHTS.equals(content) ? undefined : "it differs"),
    },
    options,
  );

/** Promises the file from a byte on, and hangs up after some of it. */
function cut(response, content, from, bytes) {
  const range = from ? { "content-range": `bytes ${from}-${content.length - 1}/${content.length}` } : {};
  response.writeHead(from ? 206 : 200, { "content-length": content.length - from, ...range });
  response.write(content.subarray(from, from + bytes), () => response.socket?.end());
}

test.each([
  ["a 502", (response) => void response.writeHead(502).end()],
  ["a connection that is dropped unanswered", (response) => void response.destroy()],
])("%s is tried again", async (_, fail) => {
  let failures = 2;
  const hub = await localHub((_, response) => (failures-- > 0 ? fail(response) : undefined));
  await readWeights();
  expect(hub.downloads).toHaveLength(3);
});

test("a download that is cut again and again goes on from where it stopped", async () => {
  const starts = [];
  const step = Math.ceil(WEIGHTS.length / 8);
  await localHub((_, response, content, from) => {
    starts.push(from);
    cut(response, content, from, step);
  });
  const progress = [];
  await readWeights({ onProgress: ({ loaded }) => progress.push(loaded) });
  expect(starts).toEqual([0, 1, 2, 3, 4, 5, 6, 7].map((part) => part * step));
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect(progress.at(-1)).toBe(WEIGHTS.length);
});

test("a server that ignores the range is read from the start", async () => {
  let asked = 0;
  await localHub((_, response, content) => (asked++ === 0 ? cut(response, content, 0, 999) : content));
  expect(WEIGHTS.equals(await readWeights())).toBe(true);
});

test.each([
  ["the file's start", WEIGHTS.subarray(0, 999), [999]],
  ["something else", Buffer.from("<html>"), [6, 0]],
  ["too much", Buffer.concat([WEIGHTS, WEIGHTS]), [2 * WEIGHTS.length, 0]],
])("a failed run that got %s leaves it for the next", async (_, first, expected) => {
  let starts: number[] | undefined;
  const hub = await localHub((_, response, _content, from) => {
    if (starts) starts.push(from);
    else if (from) response.writeHead(503).end();
    else cut(response, Buffer.concat([first, first]), 0, first.length);
  });
  await expect(readWeights()).rejects.toThrow(/503/);
  starts = [];
  await readWeights();
  expect(starts).toEqual(expected);
  expect(readdirSync(`${hub.snapshots}/../blobs`)).toEqual([]);
});

test.each([
  [429, { ratelimit: '"resolvers";r=0;t=55' }, 55],
  [429, { ratelimit: '"api";r=7;t=200, "resolvers";r=0;t=9' }, 9],
  [503, { "retry-after": "4" }, 4],
  [502, { ratelimit: '"api";r=7;t=200' }, 0],
])("after a %i with %j the wait is %i seconds", (status, headers, seconds) => {
  expect(new HttpError(new Response(null, { status, headers })).waitSeconds).toBe(seconds);
});

test("a wait can be aborted", async () => {
  const controller = new AbortController();
  const hub = await localHub((_, response) => {
    response
      .writeHead(429, { ratelimit: '"resolvers";r=0;t=250' })
      .end(() => setTimeout(() => controller.abort(), 200));
  });
  await expect(readWeights({ signal: controller.signal })).rejects.toMatchObject({ code: "aborted" });
  expect(hub.downloads).toHaveLength(1);
});

test.each([
  [{ HF_HOME: "" }, "/home/ada/.cache/huggingface/hub"],
  [{ HF_HOME: "~/hf" }, "/home/ada/hf/hub"],
  [{ HF_HOME: "$HOME/hf", HF_HUB_CACHE: "" }, "/home/ada/hf/hub"],
  [{ HF_HOME: "/a", HF_HUB_CACHE: "~/b" }, "/home/ada/b"],
  [{ XDG_CACHE_HOME: "/c" }, "/c/huggingface/hub"],
])("under %j the cache is %s", async (variables, folder) => {
  await localHub();
  const env = { HOME: "/home/ada", HF_HOME: undefined, XDG_CACHE_HOME: "", ...variables };
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  expect(hubCache()).toBe(folder);
});

test.each([
  ["for a while is asked again", "0", 2, 5],
  ["all the time is given up on", "0", 99, undefined],
  ["for a day is not waited for", "86400", 1, undefined],
])("a hub that is busy %s", async (_, wait, refusals, downloads) => {
  let left = refusals;
  const hub = await localHub((_, response) => {
    if (left-- > 0) response.writeHead(429, { "retry-after": wait }).end();
  });
  if (!downloads) return expect(readEncoder("maker/tiny")).rejects.toThrow(/429/);
  await readEncoder("maker/tiny");
  expect(hub.downloads).toHaveLength(downloads);
});

test("the proxy variables are obeyed", async () => {
  const hub = await localHub();
  const { host, port } = new URL(hub.url);
  const tunnels = [];
  let open = true;
  const proxy = createServer().on("connect", (request, client) => {
    tunnels.push(request.url);
    if (!open) return client.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    const server = connect(Number(port), "127.0.0.1", () => client.write("HTTP/1.1 200 OK\r\n\r\n"));
    for (const socket of [client, server]) socket.on("error", () => {});
    client.pipe(server).pipe(client);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());
  const address = `http://127.0.0.1:${proxy.address().port}`;

  const warnings = vi.spyOn(process, "emitWarning");
  vi.stubEnv("HTTP_PROXY", address.replace("http://", ""));
  await readEncoder("maker/tiny");
  expect(warnings).not.toHaveBeenCalled();
  expect(new Set(tunnels.splice(0))).toEqual(new Set([host]));

  open = false;
  vi.stubEnv("HTTP_PROXY", undefined).stubEnv("HTTPS_PROXY", address).stubEnv("HF_ENDPOINT", `https://${host}`);
  await expect(readEncoder("maker/tiny", 1, OLDER)).rejects.toThrow(/403/);
  expect(tunnels).toEqual([host]);

  vi.stubEnv("HTTPS_PROXY", address.replace("http", "ftp"));
  await expect(readEncoder("maker/tiny", 1, OLDER)).rejects.toThrow("HTTPS_PROXY is not the address of an HTTP proxy");
});
