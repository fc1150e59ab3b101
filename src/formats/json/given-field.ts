export type GivenField = "sentences" | "tokens" | "text";

const isEmptyList = (value: unknown): boolean => Array.isArray(value) && value.length === 0;

/** Which field of an input says what is to be labelled. One that holds no word gives way to one that does. */
export function givenField({
  sentences,
  tokens,
  text,
  model,
}: Readonly<Record<string, unknown>>): GivenField | undefined {
  const hasText = typeof text === "string" && text.trim() !== "";
  const hasTokens = tokens != null && !isEmptyList(tokens);
  if (sentences != null) {
    const wordless = Array.isArray(sentences) && sentences.every((sentence) => isEmptyList(sentence?.tokens));
    // A model may have found no word in a text, and its result stands.
    if (!wordless || model != null || !(hasText || hasTokens)) return "sentences";
  }
  if (hasTokens || (tokens != null && !hasText)) return "tokens";
  return text === undefined ? undefined : "text";
}
