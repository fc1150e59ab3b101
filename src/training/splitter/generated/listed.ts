import { added, type Material, noted, type Phrase, withGap } from "./material.js";

/** Breaks a line somewhere inside a phrase. */
function wrapped(from: Material, phrase: Phrase): Phrase {
  const place = from.between(1, phrase.length);
  return phrase.map((token, at) => (at === place && token.gap ? { ...token, gap: "\n", added: true } : token));
}

/** A list with numbers, letters or bullets, or a heading, and the prose around it. */
export function listed(from: Material): Phrase[] {
  if (from.chance(0.15)) {
    const heading = [
      ...added(from.oneOf("# ## ###"), "\n"),
      ...from.sentence().slice(0, -1).slice(0, from.between(1, 6)),
    ];
    return [from.sentence(), heading, noted(withGap(from.sentence(), "\n"))];
  }
  const style = from.oneOf("1|. 1|. 1|) (|1|) a. a|) (|a|) - + •");
  const hasStops = from.chance(0.5);
  const gap = hasStops && style.includes("1") && from.chance(0.2) ? " " : "\n";
  const items = Array.from({ length: from.between(2, 4) }, (_, count): Phrase => {
    const marker = style.replace("1", String(count + 1)).replace("a", "abcd"[count]);
    const item = hasStops ? from.sentence() : from.sentence().slice(0, -1);
    return [...added(marker, gap), ...(from.chance(0.5) ? wrapped(from, item) : item)];
  });
  const lead = [...from.sentence().slice(0, -1), ...from.pick([[], added(":", ""), added(".", "")])];
  return [...(gap === "\n" && from.chance(0.5) ? [lead] : []), ...items, noted(withGap(from.sentence(), gap))];
}
