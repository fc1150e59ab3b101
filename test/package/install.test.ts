// Installs the working tree as a user would. It needs the npm registry, or a cache of it.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, posix, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import { scratchFolder } from "../pipeline/surroundings.js";

const MINUTES = 60_000;
const NO_NETWORK = 'import net from "node:net"; net.Socket.prototype.connect = () => process.exit(99);';
const tool = (name) => resolve("node_modules/.bin", name);
const run = (cwd, command, args, env) =>
  execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe", env: { ...process.env, ...env } });

let clone = "";
let tarball = "";

// A copy, because packing rebuilds dist/, which other tests are running.
beforeAll(() => {
  clone = mkdtempSync(join(tmpdir(), "rolecast-clone-"));
  const ignored = new Set(["node_modules", "dist", "site", ".git", ".venv"]);
  cpSync(".", clone, { recursive: true, filter: (path) => !ignored.has(basename(path)) });
  const git = (...args) =>
    run(clone, "git", [
      "-c",
      "user.name=test",
      "-c",
      "user.email=test@example.org",
      "-c",
      "core.compression=0",
      ...args,
    ]);
  git("init");
  git("add", ".");
  git("commit", "--no-gpg-sign", "--no-verify", "-m", "All");
  symlinkSync(resolve("node_modules"), join(clone, "node_modules"));
  tarball = join(clone, run(clone, "npm", ["pack", "--silent"]).trim().split("\n").at(-1));
}, 5 * MINUTES);

afterAll(() => rmSync(clone, { recursive: true, force: true }));

test("publint finds nothing", () => {
  expect(run(clone, tool("publint"), ["run", tarball, "--strict"])).toContain("All good");
});

const packed = (file) => run(clone, "tar", ["-xzOf", tarball, `package/${file}`]);

test("every link of the manual leads to a file of the package", () => {
  const files = run(clone, "tar", ["-tzf", tarball])
    .replaceAll(/^package\//gm, "")
    .trim()
    .split("\n");
  const links = files
    .filter((file) => /^(?:README|docs\/.*)\.md$/.test(file))
    .flatMap((file) =>
      Array.from(
        readFileSync(join(clone, file), "utf8")
          .replace(/(`+).*?\1/gs, "")
          .matchAll(/\]\((?!\w+:)([^)#\s]+)/g),
        ([, target]) => posix.join(file, "..", target),
      ),
    );
  expect(links).toContain("docs/models.md");
  expect(
    links.filter((link) => !files.some((file) => file === link || file.startsWith(posix.join(link, "/")))),
  ).toEqual([]);
});

test("the notices cover the models, the runtime and the page's libraries", () => {
  const notices = packed("THIRD-PARTY-NOTICES.md");
  const wanted = [
    "all-MiniLM-L12-v2",
    "Universal PropBank",
    "END OF TERMS AND CONDITIONS",
    "Microsoft Corporation",
    "### preact ",
    "### valibot ",
  ];
  expect(wanted.filter((text) => !notices.includes(text))).toEqual([]);
});

function checkInstalled(kind) {
  const app = scratchFolder();
  writeFileSync(join(app, "package.json"), '{"private": true, "type": "module"}');
  const source = kind === "tarball" ? tarball : `git+${pathToFileURL(clone)}`;
  run(app, "npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", source]);
  const offline = { NODE_OPTIONS: `--import data:text/javascript,${encodeURIComponent(NO_NETWORK)}` };

  const printed = run(app, join(app, "node_modules/.bin/rolecast"), ["label", "--text", "Ada sold the loom."], offline);
  expect(JSON.parse(printed).sentences[0].frames[0].roleset).toBe("sell.01");

  const script = `import { load } from "rolecast";
    ${["formats", "files", "score", "events", "render", "train"].map((name) => `import * as ${name} from "rolecast/${name}";`).join("\n")}
    const labeler = await load();
    console.log(JSON.stringify(await labeler.label("Ada sold the loom.")));`;
  writeFileSync(join(app, "script.js"), script);
  expect(run(app, process.execPath, ["script.js"], offline)).toBe(printed);

  writeFileSync(join(app, "typed.ts"), script);
  run(app, tool("tsc"), ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2023", "typed.ts"]);

  const required = 'try { console.log(typeof require("rolecast").load) } catch ({ code }) { console.log(code) }';
  writeFileSync(join(app, "script.cjs"), required);
  expect(run(app, process.execPath, ["script.cjs"])).toBe(
    process.features.require_module ? "function\n" : "ERR_REQUIRE_ESM\n",
  );
}

test("installed from a tarball, it labels text offline", { timeout: 10 * MINUTES }, () => checkInstalled("tarball"));
test("so it does from a git URL", { timeout: 10 * MINUTES, tags: ["slow"] }, () => checkInstalled("git URL"));
