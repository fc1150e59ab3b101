import type { VNode } from "preact";
import { shortened, withControlsPictured } from "../../src/render/parts/index.js";
import { dateInWords } from "../state/dates.js";
import type { Span } from "../state/search.js";
import type { Shown } from "../state/shown.js";
import type { ViewProps } from "./view.js";

const LONGEST_NAME = 32;

/** What stands after a word: who it is, or which day. `field` corrects it. */
interface Tag {
  readonly end: number;
  readonly words: string;
  readonly field: string;
  readonly corrected?: boolean;
}

function tagsOf({ mentions, dates, whole: { tokens } }: Shown): Tag[] {
  const links = mentions
    .filter(
      ({ kind, corrected, who, head }) =>
        (kind === "pronoun" || corrected) &&
        who.name.toLowerCase() !== tokens[head].text.toLowerCase() &&
        (who.kind !== "pronoun" || corrected),
    )
    .map(({ head, who, corrected }) => ({
      end: tokens[head].end,
      words: shortened(who.name, LONGEST_NAME),
      field: `link ${head}`,
      corrected,
    }));
  const days = dates.flatMap(({ start, end, text, value, until, corrected }) => {
    const words = value && dateInWords(value, until);
    return words && (corrected || !text.includes(words)) ? { end, words, field: `date ${start}`, corrected } : [];
  });
  return [...links, ...days];
}

/** A sentence with what was found in it and the chosen one's mentions lit, and with a tag on each pronoun and date. */
export function SentenceText({
  workbench,
  shown,
  onEdit,
}: Pick<ViewProps, "workbench" | "onEdit"> & { shown: Shown }): VNode {
  const { text, whole, found, mentions } = shown;
  const [start, end] = [whole.tokens[0]?.start ?? 0, whole.tokens.at(-1)?.end ?? 0];
  const lit = mentions.filter(({ who }) => who.key === workbench.state.display.who);
  const tags = tagsOf(shown);
  const edges = [
    start,
    end,
    ...[...found, ...lit].flatMap((span) => [span.start, span.end]),
    ...tags.map((tag) => tag.end),
  ];
  const cuts = [...new Set(edges)].filter((cut) => start <= cut && cut <= end).sort((a, b) => a - b);
  const parts = cuts.slice(1).map((to, at) => {
    const holds = (span: Span): boolean => span.start <= cuts[at] && to <= span.end;
    const words = withControlsPictured(text.slice(cuts[at], to).replace(/\s+/g, " "));
    const look = found.some(holds) ? "found" : lit.some(holds) && "lit";
    const own = tags.filter((tag) => tag.end === to);
    return [
      look ? (
        <mark key={to} class={look}>
          {words}
        </mark>
      ) : (
        words
      ),
      own.map(({ words: name, field, corrected }) => [
        " ",
        // The keyboard reaches these through the sentence's own button.
        <button
          key={field}
          type="button"
          tabIndex={-1}
          class={corrected ? "tag corrected" : "tag"}
          title="Correct this"
          onClick={() => onEdit({ line: shown, field })}
        >
          {name}
        </button>,
      ]),
    ];
  });
  return <bdi>{parts}</bdi>;
}
