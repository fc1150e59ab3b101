import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { type ServerOptions, startServer } from "../../src/server/server.js";

const script = new URL("../fixtures/server/mock-worker.mjs", import.meta.url);
const until = (check: () => unknown) => vi.waitUntil(check, { timeout: 30_000, interval: 10 });

async function serve(options: Partial<ServerOptions> = {}, flags: string[] = []) {
  const folder = mkdtempSync(join(tmpdir(), "rolecast-server-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const set = (flag: string) => writeFileSync(join(folder, flag), "");
  for (const flag of flags) set(flag);
  const log: string[] = [];
  const server = await startServer({
    ...{ host: "127.0.0.1", port: 0, maxBody: 100_000, maxQueue: 64, drainSeconds: 30, allowedOrigins: [] },
    script,
    settings: folder,
    jobs: { least: 1, most: 1 },
    log: (line) => log.push(line),
    ...options,
  });
  onTestFinished(async () => void (await server.drain()));
  const post = (body: BodyInit, init = {}) => fetch(`${server.url}/v1/label`, { method: "POST", body, ...init });
  const health = async () => (await fetch(`${server.url}/health`)).json();
  return {
    ...server,
    log,
    set,
    post,
    health,
    clear: (flag: string) => rmSync(join(folder, flag)),
    queued: (count: number) => until(async () => (await health()).queued === count),
    killWorker: () =>
      process.kill(Number(log.findLast((line) => line.includes("has loaded"))?.split(" ")[1]), "SIGKILL"),
    /** Leaves one request in the worker's hands, unanswered until "hold" is cleared. */
    async occupy() {
      set("hold");
      const response = post("first");
      await until(() => existsSync(join(folder, "busy")));
      return { response };
    },
  };
}

/** fetch lets nobody set the Host header or send a path as it is. */
async function rawGet(url: string, path: string, headers = {}) {
  const [response] = await once(request(url, { path, headers, agent: false }).end(), "response");
  return { status: response.statusCode, body: await text(response) };
}

/** Resolves once the whole request is written, having read nothing. */
async function rawPost(url, body, path = "/v1/label", headers = "") {
  const socket = connect({ port: Number(new URL(url).port), host: "127.0.0.1", allowHalfOpen: true }).pause();
  const head = `POST ${path} HTTP/1.1\r\nHost: localhost\r\n${headers}Content-Length: ${body.length}\r\n\r\n`;
  await new Promise((resolve, reject) => socket.write(head + body, (error) => (error ? reject(error) : resolve())));
  return socket;
}

describe("batching", () => {
  it("sends the requests that came while the model was busy as one batch, and answers each in its place", async () => {
    const server = await serve();
    const first = await server.occupy();
    const bodies = Array.from({ length: 32 }, (_, at) => `request ${at} é🚤`);
    const responses = bodies.map((body) => server.post(body).then((response) => response.json()));
    await server.queued(32);
    server.clear("hold");
    expect(await (await first.response).json()).toMatchObject({ body: "first", batch: 1 });
    expect(await Promise.all(responses)).toEqual(bodies.map((body) => ({ kind: "label", body, batch: 32 })));
  });

  it("does not make a short request wait for a long one behind it", async () => {
    const server = await serve();
    await server.occupy();
    const short = server.post("short");
    await server.queued(1);
    const long = server.post("x".repeat(90_000));
    await server.queued(2);
    server.clear("hold");
    for (const response of [short, long]) expect((await (await response).json()).batch).toBe(1);
  });

  it("starts another worker under load, and none for a few requests", async () => {
    const server = await serve({ jobs: { least: 1, most: 2 } });
    const loaded = () => server.log.filter((line) => line.includes("has loaded")).length;
    await server.occupy();
    const responses = [server.post("a"), server.post("b")];
    await server.queued(2);
    expect(loaded()).toBe(1);
    responses.push(...Array.from({ length: 30 }, () => server.post("c")));
    await until(() => loaded() === 2);
    server.clear("hold");
    for (const response of responses) expect((await response).status).toBe(200);
    expect(loaded()).toBe(2);
  });

  it("answers a client that has closed its sending side", async () => {
    const server = await serve();
    await server.occupy();
    const socket = (await rawPost(server.url, "half")).end();
    await server.queued(1);
    server.clear("hold");
    expect(await text(socket)).toMatch(/HTTP\/1.1 200 .*"body":"half"/s);
  });

  it("drops a waiting request whose client has gone", async () => {
    const server = await serve();
    await server.occupy();
    const client = new AbortController();
    const gone = server.post("gone", { signal: client.signal });
    await server.queued(1);
    client.abort();
    await expect(gone).rejects.toThrow();
    await server.queued(0);
    server.clear("hold");
  });
});

describe("limits", () => {
  it("takes a body at the limit, and names the limit to a larger one, whether or not it gives its length", async () => {
    const { post } = await serve({ maxBody: 1000 });
    expect((await post("x".repeat(1000))).status).toBe(200);
    const chunked = post(new Blob(["x".repeat(1001)]).stream(), { duplex: "half" });
    for (const response of [await chunked, await post("x".repeat(1001)), await post("x".repeat(5_000_000))]) {
      expect(response.status).toBe(413);
      expect((await response.json()).error).toEqual({
        code: "limit-exceeded",
        message: expect.stringContaining("1000 bytes"),
      });
    }
  });

  it("answers the requests that follow a refused body", async () => {
    const { post } = await serve({ maxBody: 1000 });
    for (let round = 0; round < 4; round++) {
      const refused = await post("x".repeat(2_000_000));
      expect([refused.status, (await refused.json()).error.code]).toEqual([413, "limit-exceeded"]);
      expect((await (await post("next")).json()).body).toBe("next");
    }
  });

  it.each([
    ["/v1/label", 413],
    ["/v1/lable", 404],
  ])("lets a client write all its body to %s before it reads the %i", async (path, status) => {
    const { url } = await serve({ maxBody: 1000 });
    const socket = await rawPost(url, "x".repeat(20_000_000), path, "Connection: close\r\n");
    expect(await text(socket)).toMatch(new RegExp(`^HTTP/1.1 ${status} .*"error"`, "s"));
  });

  it("refuses bytes that are not UTF-8, and drops a byte-order mark", async () => {
    const { post } = await serve();
    const refused = await post(Buffer.from('{"text": "caf\xe9"}', "latin1"));
    expect([refused.status, (await refused.json()).error.message]).toEqual([400, expect.stringContaining("UTF-8")]);
    expect((await (await post("\uFEFF{}")).json()).body).toBe("{}");
  });

  it("answers 503 with Retry-After when the queue is full, and still answers those in it", async () => {
    const server = await serve({ maxQueue: 2 });
    await server.occupy();
    const waiting = [server.post("a"), server.post("b")];
    await server.queued(2);
    const refused = await server.post('{"id": "c"}');
    expect([refused.status, refused.headers.get("Retry-After")]).toEqual([503, "1"]);
    expect(await refused.json()).toMatchObject({ id: "c", error: { message: expect.stringContaining("limit of 2") } });
    server.clear("hold");
    for (const response of waiting) expect((await response).status).toBe(200);
  });
});

describe("a worker that dies", () => {
  it("is replaced, and its request is tried once more, before the queue", async () => {
    const server = await serve();
    const first = await server.occupy();
    const waiting = server.post("second");
    await server.queued(1);
    server.killWorker();
    await until(() => server.log.some((line) => line.includes("starting another")));
    server.clear("hold");
    expect(await (await first.response).json()).toMatchObject({ body: "first", batch: 1 });
    expect((await (await waiting).json()).body).toBe("second");
    expect(await server.health()).toEqual({ status: "ok", queued: 0 });
  });

  it("twice on one request fails that request alone, by its id", async () => {
    const server = await serve();
    await server.occupy();
    const [fatal, sound] = [server.post('{"id": 9007199254740993, "text": "die"}'), server.post("sound")];
    await server.queued(2);
    server.clear("hold");
    expect([(await fatal).status, await (await fatal).text()]).toEqual([
      503,
      expect.stringMatching(/^\{"id":9007199254740993,"error":\{"code":"worker-lost"/),
    ]);
    expect((await (await sound).json()).body).toBe("sound");
  });

  it("is tried again until the model loads, and nobody is kept waiting meanwhile", async () => {
    const server = await serve();
    server.set("broken");
    server.killWorker();
    await until(async () => (await server.health()).status === "restarting");
    expect((await server.post("a")).status).toBe(503);
    server.clear("broken");
    await until(async () => (await server.health()).status === "ok");
    expect((await server.post("b")).status).toBe(200);
    expect(server.log.join("\n")).toContain("wrong hash");
  });
});

describe("starting and stopping", () => {
  it("fails with the model's own error", async () => {
    await expect(serve({}, ["broken"])).rejects.toMatchObject({ code: "model-damaged", message: "wrong hash" });
  });

  it("names a port that is taken", async () => {
    const port = Number(new URL((await serve()).url).port);
    await expect(serve({ port })).rejects.toThrow(`cannot listen on 127.0.0.1 port ${port}`);
  });

  it("drains: it answers what it has taken, takes no more, and does not wait for a silent connection", async () => {
    const server = await serve();
    const silent = connect(Number(new URL(server.url).port), "127.0.0.1").on("error", () => {});
    const first = await server.occupy();
    const waiting = server.post("second");
    await server.queued(1);
    const drained = server.drain();
    await expect(rawGet(server.url, "/health")).rejects.toThrow("ECONNREFUSED");
    server.clear("hold");
    expect((await (await first.response).json()).body).toBe("first");
    expect((await (await waiting).json()).body).toBe("second");
    expect(await drained).toBe(true);
    await until(() => silent.resume().destroyed);
  });

  it("gives up draining when its time is over", async () => {
    const server = await serve({ drainSeconds: 0 });
    const cut = expect((await server.occupy()).response).rejects.toThrow();
    expect(await server.drain()).toBe(false);
    await cut;
  });
});

describe("guards", () => {
  it("accepts only local names and named ones as the Host", async () => {
    const { url } = await serve({ allowedHosts: ["frames.example"] });
    const status = async (Host: string) => (await rawGet(url, "/health", { Host })).status;
    for (const host of ["localhost", "LocalHost:9", "127.0.0.1:8080", "[::1]:80", "frames.example:443"]) {
      expect(await status(host), host).toBe(200);
    }
    for (const host of ["other.example", "localhost.other.example", "127.0.0.1.other.example:8080"]) {
      expect(await status(host), host).toBe(403);
    }
  });

  it("checks the Host on loopback without being told to, and allows no origin but its own", async () => {
    const { url, post } = await serve();
    expect((await rawGet(url, "/", { Host: "other.example" })).status).toBe(403);
    expect((await post("a", { headers: { Origin: url } })).status).toBe(200);
    for (const Origin of ["https://other.example", "http://127.0.0.1:1", "null"]) {
      const response = await post("a", { headers: { Origin } });
      expect([response.status, response.headers.get("Access-Control-Allow-Origin")]).toEqual([403, null]);
    }
  });

  it("lets a named origin through, preflight and refusals included", async () => {
    const Origin = "https://app.example";
    const { url, post } = await serve({ allowedOrigins: [Origin], maxBody: 4 });
    const headers = { Origin, "Access-Control-Request-Method": "POST" };
    const responses = [await fetch(`${url}/v1/label`, { method: "OPTIONS", headers })];
    responses.push(await post("a", { headers }), await post("too long", { headers }));
    expect(responses.map(({ status }) => status)).toEqual([204, 200, 413]);
    for (const response of responses) expect(response.headers.get("Access-Control-Allow-Origin")).toBe(Origin);
    expect((await post("a", { headers: { Origin: "https://other.example" } })).status).toBe(403);
  });

  it("serves the page, and no file outside it", async () => {
    const { url } = await serve();
    expect((await rawGet(url, "/")).body).toContain("<title>rolecast");
    for (const path of ["/../../package.json", "/%2e%2e/%2e%2e/package.json", "/..%2f..%2fpackage.json"]) {
      expect((await rawGet(url, path)).status, path).toBeOneOf([400, 404]);
    }
  });
});

it("has each path that its OpenAPI description lists, and says which method a path takes", async () => {
  const { url } = await serve();
  const api = await (await fetch(`${url}/openapi.json`)).json();
  expect(Object.keys(api.paths)).toEqual([
    "/v1/label",
    "/v1/trace",
    "/v1/events",
    "/v1/triples",
    "/v1/graph",
    "/v1/model",
    "/health",
  ]);
  for (const [path, operations] of Object.entries<object>(api.paths)) {
    const method = Object.keys(operations)[0].toUpperCase();
    expect((await fetch(url + path, { method })).status).toBe(200);
    const wrong = await fetch(url + path, { method: "DELETE" });
    expect([wrong.status, wrong.headers.get("Allow")]).toEqual([405, method]);
  }
  for (const [, name] of JSON.stringify(api).matchAll(/schemas\/(\w+)/g))
    expect(api.components.schemas).toHaveProperty(name);
});
