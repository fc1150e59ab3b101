import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

/** The folders in the order of the architecture page: each may import only those above it. */
const ORDER = [...readFileSync("docs/architecture.md", "utf8").matchAll(/^\| `(\w+)\/` +\|/gm)].map(([, name]) => name);
const NEEDS_NODE = /^(io|training|server|cli)\/|-node\.ts$|^model\/folder\.ts$/;

const imports = readdirSync("src", { recursive: true })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((file) => file.endsWith(".ts") && file.includes("/"))
  .flatMap((file) =>
    [...readFileSync(`src/${file}`, "utf8").matchAll(/(?:from |import\(|^import )"([^"]+)"/gm)].map(([, name]) => ({
      file,
      target: name.startsWith(".") ? posix.join(posix.dirname(file), name) : name,
    })),
  )
  // Another project's files, which import nothing of this one.
  .filter(({ target }) => !target.includes("/vendor/"));
const rank = (path) => ORDER.indexOf(path.split("/")[0]);

test("the architecture page lists every folder", () => {
  expect(ORDER.toSorted()).toEqual(readdirSync("src").filter((name) => !name.includes(".")));
});

test("imports run one way", () => {
  expect(imports.filter(({ file, target }) => rank(target) >= 0 && rank(target) < rank(file))).not.toEqual([]);
  expect(imports.filter(({ file, target }) => rank(target) > rank(file))).toEqual([]);
});

test("Node's own modules stay at the edge", () => {
  expect(imports.filter(({ file, target }) => target.startsWith("node:") && !NEEDS_NODE.test(file))).toEqual([]);
});

test.each(["browser/index.ts", "events/index.ts", "formats/index.ts", "render/index.ts", "scoring/index.ts"])(
  "nothing that %s leads to needs Node",
  (entry) => {
    const reached = new Set([entry]);
    for (const file of reached) {
      for (const { target } of imports.filter((one) => one.file === file)) reached.add(target.replace(/\.js$/, ".ts"));
    }
    expect([...reached].filter((name) => name.startsWith("node:"))).toEqual([]);
  },
);

test("the benchmarks import only entry points", () => {
  const files = readdirSync("bench", { recursive: true }).filter((name) => name.endsWith(".mjs"));
  const targets = files.flatMap(
    (name) => readFileSync(`bench/${name}`, "utf8").match(/(?<=from "[./]+dist\/)[^"]+/g) ?? [],
  );
  expect(targets).toContain("index.js");
  expect(targets.filter((target) => !/(?:^|\/)index\.js$|^formats\/files-node\.js$/.test(target))).toEqual([]);
});
