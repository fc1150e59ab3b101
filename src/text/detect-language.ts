/** The detector reads about 350 bytes at a time, so it gets several samples, spread over the text. */
const SAMPLE_LENGTH = 300;
const SAMPLES = 24;
/** The detector knows Malay only, which is written much as Indonesian is. */
const STAND_INS: Readonly<Record<string, string>> = { ms: "id" };
/** A short text is like several languages. One of the model's own is chosen unless another leads it by this much. */
const LEAST_LEAD = 0.1;

/** The part of a BCP 47 tag that names the language. */
export const primarySubtag = (tag: string): string => tag.toLowerCase().split(/[-_]/)[0];

/** Not stated, and many. */
const OPEN_TAGS = ["und", "mul"];

export function areDifferent(one: string, other: string): boolean {
  return (
    primarySubtag(one) !== primarySubtag(other) && ![one, other].some((tag) => OPEN_TAGS.includes(primarySubtag(tag)))
  );
}

/** A text's language as a primary subtag, with `preferred` winning close calls. `und` for a text without words. */
export async function detectLanguage(text: string, preferred: readonly string[]): Promise<string> {
  const { eld } = await import("eld/extrasmall");
  const count = Math.min(SAMPLES, Math.ceil(text.length / SAMPLE_LENGTH));
  const votes = new Map<string, number>();
  for (let sample = 0; sample < count; sample++) {
    const start = Math.floor((sample * text.length) / count);
    const scores = Object.entries(eld.detect(text.slice(start, start + SAMPLE_LENGTH)).getScores());
    const [best] = scores
      .map(([found, score]) => {
        const tag = STAND_INS[found] ?? found;
        return { tag, score: score + (preferred.includes(tag) ? LEAST_LEAD : 0) };
      })
      .sort((a, b) => b.score - a.score);
    if (best) votes.set(best.tag, (votes.get(best.tag) ?? 0) + best.score);
  }
  return [...votes].sort((a, b) => b[1] - a[1])[0]?.[0] ?? "und";
}
