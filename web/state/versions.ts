import { shortened } from "../../src/render/parts/index.js";
import { familyOf } from "./corrections.js";
import type { Source } from "./read.js";
import { hasOwnLabels, type Session } from "./session.js";
import { type Display, LAST_STEP, NO_FILTER, type Options } from "./settings.js";
import type { Summary } from "./storage.js";

/** What an entry of the browser's history stands for. It belongs to one tab, and survives a reload. */
export interface Visit {
  readonly session?: number;
  readonly draft?: number;
}

const TITLE_LENGTH = 60;

export function titleOf(source: Source): string {
  const words = typeof source === "string" ? source.trim() : source.map(({ name }) => name).join(", ");
  return shortened(words.slice(0, 4 * TITLE_LENGTH), TITLE_LENGTH);
}

/** Whether most of the shorter text's pairs of words are in the other. */
function resemble(a: string, b: string): boolean {
  const pairsOf = (text: string): Set<string> =>
    new Set(
      text
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu)
        ?.map((word, at, words) => `${words[at - 1] ?? ""} ${word}`),
    );
  const [few, many] = [a, b].map(pairsOf).sort((x, y) => x.size - y.size);
  return few.size > 0 && [...few].filter((pair) => many.has(pair)).length >= few.size / 2;
}

/** What a source is a new version of: the text that was on the page, if it is much the same, or else one of its title. */
export function descentOf(
  source: Source,
  last: Session | undefined,
  recent: readonly Summary[],
): Pick<Session, "family" | "parent"> {
  const isEdit = typeof source === "string" && last && resemble(source, last.text);
  const parent = isEdit ? last : recent.find(({ title }) => title === titleOf(source));
  return parent ? { family: familyOf(parent), parent: parent.id } : {};
}

/** The date and the speaker that were given for the last text do not pass to one that is no version of it. */
export function optionsFor(options: Options, last?: Session, parent?: number): Options {
  if (!last || last.id === parent) return options;
  const own = (name: "date" | "speaker"): string => (options[name] === last.options[name] ? "" : options[name]);
  return { ...options, date: own("date"), speaker: own("speaker") };
}

/** The view stays, and the filter goes. A corpus opens whole and with its own labels, so that a download loses none. */
export function displayFor({ entries }: Session, display: Display): Display {
  const labels = entries.some(hasOwnLabels) ? "corpus" : "model";
  const auxiliaries =
    (display.auxiliaries && display.labels !== "corpus") ||
    entries.some(({ format, annotated }) => annotated || format.startsWith("conll"));
  return { ...display, ...NO_FILTER, step: LAST_STEP, labels, auxiliaries };
}
