// In a bundle for browsers, the Markdown parser asks `document` for an element as it loads, and decodes entities with
// it. A worker has no document, so this module, which loads just before the parser, lends it one.
import { decodeHTML } from "entities/decode";

const element = {
  textContent: "",
  set innerHTML(html: string) {
    this.textContent = decodeHTML(html);
  },
};

const isLent = !("document" in globalThis);
if (isLent) Object.assign(globalThis, { document: { createElement: () => element } });

/** To be called once the parser has loaded, before any other code runs. */
export function takeDocumentBack(): void {
  if (isLent) Reflect.deleteProperty(globalThis, "document");
}
