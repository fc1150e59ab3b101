import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { extract } from "tar";
import { mergeSettings } from "../../src/training/recipes.js";
import { toyCorpus } from "../dcrf/helpers.js";
import { TINY } from "../neural/helpers.js";
import { scratchFolder } from "../pipeline/surroundings.js";

/** The toy corpus as CoNLL-U, its ids starting with `odd` or `even`. */
export function toyConllu(sentences) {
  const blocks = toyCorpus(sentences).map(({ words, frames }, index) => {
    const rows = words.map(({ text, lemma, pos, xpos, head, relation }, at) => {
      const roleset = frames.find(({ predicate }) => predicate === at)?.roleset ?? "_";
      const roles = frames.map((frame) => frame.arguments.find((argument) => argument.head === at)?.role ?? "_");
      return [
        at + 1,
        text,
        lemma,
        pos,
        xpos,
        "_",
        head === null ? 0 : head + 1,
        relation,
        "_",
        "_",
        roleset,
        ...roles,
      ].join("\t");
    });
    return `# sent_id = ${index % 2 ? "odd" : "even"}-${index}\n${rows.join("\n")}\n\n`;
  });
  return blocks.join("");
}

/** Options that train a tiny model on the toy corpus, in a folder of their own. */
export function tinyRun(settings = {}, corpus = toyConllu(42)) {
  const data = scratchFolder();
  writeFileSync(join(data, "corpus"), corpus);
  const recipe = mergeSettings({ ...TINY, corpus: { train: "corpus", dev: "corpus" } }, settings);
  return { recipe, data, out: join(data, "out"), threads: 1 };
}

/** Settings for so many passes over the corpus, five to an epoch, since scoring an epoch costs more than a tiny pass. */
export const passes = (count) => ({ epochs: count / 5, sources: { gold: { kind: "corpus", weight: 5 } } });

/** The roleset and the roles of each frame of a document. */
export const framesOf = ({ sentences }) =>
  sentences.flatMap(({ frames }) =>
    frames.map((frame) => [frame.roleset, ...frame.arguments.map(({ role, head }) => `${role}@${head}`)]),
  );

/** A copy of what a release stored for an architecture. All but the first dcrf are zipped, as their tables are mostly zeros. */
export function releaseFolder(architecture, format = 1) {
  const [cwd, stored] = [scratchFolder(), `test/fixtures/release-${format}/${architecture}`];
  if (architecture === "dcrf" && format === 1) cpSync(stored, cwd, { recursive: true });
  else extract({ file: `${stored}.tar.gz`, cwd, sync: true });
  return cwd;
}
