const ENTITIES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};
const CONTROL_PICTURES = 0x2400;

/** What XML forbids or a terminal obeys: controls but tab and newline, and half a surrogate pair. */
const UNSAFE = /[\uFFFE\uFFFF\p{Cs}]|(?![\t\n])\p{Cc}/gu;

/** Text in which a control character has become its picture, such as ␛. */
export function withControlsPictured(text: string): string {
  return text.replace(UNSAFE, (character) => {
    const code = character.charCodeAt(0);
    return code < 0x20 ? String.fromCharCode(CONTROL_PICTURES + code) : "\uFFFD";
  });
}

/** Text as it can stand in HTML or SVG, between tags or in an attribute. */
export function escapeMarkup(text: string): string {
  return withControlsPictured(text).replace(/[&<>"']/g, (character) => ENTITIES[character]);
}
