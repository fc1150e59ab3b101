import { type ErrorPlace, RolecastError } from "./error.js";

/** The largest input that is read. Characters are UTF-16 units. */
export const INPUT_LIMITS = {
  /** Words in one sentence. */
  sentenceWords: 10_000,
  /** Characters in one document's text, and so in one line of `lines` or `tokens` input. */
  textLength: 1_000_000,
  /** Characters in one JSON line, or in all the rows of one corpus sentence. */
  recordLength: 32_000_000,
  /** Characters in one source of Markdown or of HTML. */
  markdownLength: 8_000_000,
  htmlLength: 32_000_000,
} as const;

const REFUSALS: Record<keyof typeof INPUT_LIMITS, (limit: string) => string> = {
  sentenceWords: (limit) => `the sentence is over the limit of ${limit} words; split it into sentences`,
  textLength: (limit) => `the text is over the limit of ${limit} characters; split it into shorter ones`,
  recordLength: (limit) => `the line or sentence is over the limit of ${limit} characters; split it into shorter ones`,
  markdownLength: (limit) => `the Markdown is over the limit of ${limit} characters; split it into shorter files`,
  htmlLength: (limit) => `the HTML is over the limit of ${limit} characters; split it into shorter files`,
};

export function limitExceeded(limit: keyof typeof INPUT_LIMITS, place?: ErrorPlace): RolecastError {
  return new RolecastError("limit-exceeded", REFUSALS[limit](INPUT_LIMITS[limit].toLocaleString("en-US")), place);
}
