import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { connect } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { readEncoder } from "../../src/training/pretrained-sources.js";
import { ENCODER, localHub, NEWEST, OLDER } from "./hub-server.js";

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

  vi.stubEnv("HTTP_PROXY", address);
  await readEncoder("maker/tiny");
  expect(new Set(tunnels.splice(0))).toEqual(new Set([host]));

  open = false;
  vi.stubEnv("HTTP_PROXY", undefined).stubEnv("HTTPS_PROXY", address).stubEnv("HF_ENDPOINT", `https://${host}`);
  await expect(readEncoder("maker/tiny", 1, OLDER)).rejects.toThrow(/403/);
  expect(tunnels).toEqual([host]);
});
