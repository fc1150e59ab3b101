const ENTITIES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};
const CONTROL_PICTURES = 0x2400;

/** Markup, then what XML forbids or a terminal obeys: controls but tab and newline, and half a surrogate pair. */
const UNSAFE = /[&<>"'\uFFFE\uFFFF\p{Cs}]|(?![\t\n])\p{Cc}/gu;

/** Text as it can stand in HTML or SVG, between tags or in an attribute. A control character becomes its picture, such as ␛. */
export function escapeMarkup(text: string): string {
  return text.replace(UNSAFE, (character) => {
    const code = character.charCodeAt(0);
    return ENTITIES[character] ?? (code < 0x20 ? String.fromCharCode(CONTROL_PICTURES + code) : "\uFFFD");
  });
}
