import type { Document } from "../src/document/document.js";
import type { Manifest } from "../src/model/manifest.js";
import type { Connect } from "./backend.js";

async function ask<Result>(path: string, request?: RequestInit): Promise<Result> {
  const response = await fetch(path, request).catch((cause) => {
    throw new Error("The server does not answer. Is rolecast serve still running?", { cause });
  });
  const body = await response.json();
  if (!response.ok) throw new Error(body.error.message);
  return body;
}

export const connect: Connect = async () => ({
  manifest: await ask<Manifest>("v1/model"),
  place: `on ${location.host}`,
  async trace(input) {
    const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(input) };
    return (await ask<{ steps: Document[] }>("v1/trace", request)).steps;
  },
});
