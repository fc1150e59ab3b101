import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** Serves what `contentOf(path, response)` returns, or 404, on loopback until the test ends. */
export async function localServer(contentOf) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    const content = contentOf(request.url, response);
    if (!response.headersSent) response.writeHead(content ? 200 : 404).end(content);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}

/** An empty folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "rolecast-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
