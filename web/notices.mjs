// The licences and credits of what a build passes on: the models, the runtime and the libraries in the page.
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";

export const NOTICES_FILE = "THIRD-PARTY-NOTICES.md";

const PACKAGE_FOLDER = /^(?!\0).*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;
const LICENCE_FILE = /^(?:licen[cs]e|copying|notice)/i;

/** What a library holds of others' work, which its own licence file leaves out. */
const HOLDS = {
  unpdf: "It holds PDF.js, copyright Mozilla Foundation, under the Apache License 2.0.",
  "wink-lexicon":
    "It holds data derived from WordNet, copyright Princeton University, and from fnTBL, copyright Johns Hopkins University.",
};

const read = (path) => readFile(new URL(`../${path}`, import.meta.url), "utf8");
const quoted = (text) => `\`\`\`\`text\n${text.trim()}\n\`\`\`\`\n`;

/** A Vite plugin that adds to `folders` that of each package that ends up in the bundle. */
export function notePackages(folders) {
  return {
    name: "note-packages",
    generateBundle(_, bundle) {
      for (const id of Object.values(bundle).flatMap((file) => file.moduleIds ?? [])) {
        const folder = PACKAGE_FOLDER.exec(id)?.[0];
        if (folder) folders.add(folder);
      }
    },
  };
}

async function libraryNotice(folder) {
  const { name, version, license, author = "" } = JSON.parse(await readFile(join(folder, "package.json"), "utf8"));
  const files = (await readdir(folder)).filter((file) => LICENCE_FILE.test(file));
  const texts = await Promise.all(files.map((file) => readFile(join(folder, file), "utf8")));
  if (!license && texts.length === 0) throw new Error(`${name} is bundled, and states no licence`);
  const stated =
    texts.length > 0 ? texts.map(quoted) : [`By ${author.name ?? author}. Its package holds no licence file.\n`];
  return [`### ${name} ${version} (${license})\n`, ...(HOLDS[name] ? [`${HOLDS[name]}\n`] : []), ...stated].join("\n");
}

/** The manual's section is the one list of the corpora and encoders. Its links lead nowhere from here. */
async function modelCredits() {
  const [section] = /(?<=^## Licences and credit\n).*?(?=^## )/ms.exec(await read("docs/models.md"));
  return section.replace(/\[([^\]]+)\]\((?!https?:)[^)]*\)/g, "$1").trim();
}

/** The text of the notices, for a build that bundles the packages in `folders`. */
export async function notices(folders) {
  const own = await read("LICENSE");
  const libraries = new Set(await Promise.all([...folders].map(libraryNotice)));
  return [
    "# Licences and notices\n\n## rolecast\n",
    quoted(own),
    `## Models and data\n\n${await modelCredits()}\n`,
    "## ONNX Runtime Web (MIT)\n",
    // Its package holds no copy of its licence to pass on.
    quoted(own.replace(/^Copyright.*/m, "Copyright (c) Microsoft Corporation")),
    "The notices of the libraries that it is built from are in `ThirdPartyNotices.txt` at <https://github.com/microsoft/onnxruntime>.\n",
    "## Libraries in the page\n",
    ...[...libraries].sort(),
    "## WordNet 3.0\n",
    quoted(await read("licences/WordNet-3.0.txt")),
    "## Apache License 2.0\n",
    quoted(await read("licences/Apache-2.0.txt")),
  ].join("\n");
}
