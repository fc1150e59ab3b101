const ENTITY = /&#?\w{2,32};/;
const TAG_NAMES =
  "a|b|blockquote|br|code|del|div|em|font|h[1-6]|hr|i|img|li|ol|p|pre|s|script|span|strike|strong|style|su[bp]|table|tbody|t[dhr]|u|ul";
/** A line break or an end tag shows that a writer meant HTML, where "the <b> tag" does not. */
const SURE_TAG = new RegExp(String.raw`<br\s*/?>|</(?:${TAG_NAMES})>`, "i");
const NO_TAG = new RegExp(String.raw`<(?!/?(?:${TAG_NAMES})(?:\s[^<>]*|/)?>)`, "gi");

/** A table's cell as its writer meant it: exports of web forms keep entities and tags. */
export async function cellText(cell: string): Promise<string> {
  const hasTags = SURE_TAG.test(cell);
  if (!hasTags && !ENTITY.test(cell)) return cell;
  // An export often escapes what was escaped already.
  const once = cell.replace(/&amp;(?=#?\w{2,32};)/g, "&");
  if (!hasTags) return (await import("entities/decode")).decodeHTMLStrict(once);
  const html = once.replace(NO_TAG, "&lt;").replace(/(?<!>)\r?\n/g, "<br>");
  return (await import("./html.js")).readHtml(html).text;
}
