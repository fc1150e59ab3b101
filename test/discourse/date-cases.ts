import { readFileSync } from "node:fs";

const MARK = /([[{])([^=[\]{}]+)=([^\]}]*)[\]}]/g;

/** The texts of dates.txt, each with its dates and its events' dates, as `words=value/until`. */
export function dateCases() {
  let date: string | undefined;
  return readFileSync(new URL("dates.txt", import.meta.url), "utf8")
    .split(/\r?\n/)
    .flatMap((line) => {
      if (line.startsWith("@")) date = line.slice(1).trim() || undefined;
      if (/^(?:[#@]|$)/.test(line)) return [];
      const marked = (opening) =>
        [...line.matchAll(MARK)].filter((mark) => mark[1] === opening).map((mark) => `${mark[2]}=${mark[3]}`);
      return [
        { date, text: line.replace(MARK, "$2").replaceAll("\\n", "\n"), dates: marked("["), events: marked("{") },
      ];
    });
}

export const shown = (words, value = "", until = "") => `${words}=${value}${until && `/${until}`}`;
