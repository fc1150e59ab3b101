import type { Line, Page } from "./lines.js";

/** The share of a page's height, at the top and at the bottom, in which running heads and feet stand. */
const MARGIN = 0.15;
/** Heads may differ between left and right pages, and change with each chapter. */
const NEIGHBOURS = [-2, -1, 1, 2];
const PAGE_NUMBER =
  /^[-–—[( ]*(?:(?:page|p\.|seite|página)\s*)?(?:\d{1,4}|[ivx]{1,6})(?:\s*(?:of|\/|von|de|sur)\s*\d{1,4})?[-–—\]) ]*$/i;

/** The lines in the margins that a gap sets apart from the body. */
function outerLines({ lines, height }: Page): Line[] {
  const sorted = lines.filter(({ isTurned }) => !isTurned).sort((a, b) => a.y - b.y);
  const outer = (inwards: readonly Line[], isInMargin: (line: Line) => boolean): Line[] => {
    const inMargin = inwards.filter(isInMargin);
    const isApart = (line: Line, at: number): boolean => !(Math.abs(inwards[at + 1]?.y - line.y) < 1.6 * line.size);
    const last = inMargin.findLastIndex(isApart);
    return inMargin.filter((line, at) => at <= last || line.isArtifact);
  };
  return [
    ...outer(sorted, ({ y }) => y < MARGIN * height),
    ...outer(sorted.toReversed(), ({ y }) => y > (1 - MARGIN) * height),
  ];
}

/** Whether two lines are the same, but for a number that goes up with the pages between them. */
function isRepeated(line: Line, other: Line, pagesOn: number): boolean {
  if (Math.abs(line.y - other.y) > line.size / 2) return false;
  const [own, others] = [line.text.split(/(\d+)/), other.text.split(/(\d+)/)];
  return (
    own.length === others.length &&
    own.every((part, at) => part === others[at] || Number(others[at]) - Number(part) === pagesOn)
  );
}

/** The numbers beside each line of a court's paper. */
function lineNumbers({ lines, width }: Page): Line[] {
  const numbers = lines.filter(({ text, right }) => /^\d{1,4}$/.test(text) && right < MARGIN * width);
  const counts = numbers.every(({ text }, at) => Number(text) === Number(numbers[0].text) + at);
  return counts && numbers.length >= 10 ? numbers : [];
}

/** The pages without their running heads and feet, page and line numbers, and watermarks. */
export function withoutMargins(pages: readonly Page[]): Page[] {
  const outer = pages.map(outerLines);
  const turned = pages.map(({ lines }) => new Set(lines.filter(({ isTurned }) => isTurned).map(({ text }) => text)));
  return pages.map((page, at) => {
    const isRunning = (line: Line): boolean =>
      NEIGHBOURS.some((step) => outer[at + step]?.slice(0, 50).some((other) => isRepeated(line, other, step)));
    const left = new Set([
      ...outer[at].filter((line) => line.isArtifact || PAGE_NUMBER.test(line.text) || isRunning(line)),
      ...page.lines.filter(
        ({ isTurned, isArtifact, text }) =>
          isTurned && (isArtifact || NEIGHBOURS.some((step) => turned[at + step]?.has(text))),
      ),
      ...lineNumbers(page),
    ]);
    return { ...page, lines: page.lines.filter((line) => !left.has(line)) };
  });
}
