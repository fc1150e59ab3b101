import type { ModelSource } from "./files.js";

const INVENTORY = "inventory.json";
const OPENING_BRACKET = "<".charCodeAt(0);

/**
 * The English models have one inventory, which the package holds once, in `en`. A model that lacks the file reads that
 * one if it has the size that the model's manifest lists. Its hash is then checked like any file's.
 */
export function withSharedInventory(source: ModelSource, en: () => ModelSource): ModelSource {
  async function readInventory(bytes?: number): Promise<Uint8Array> {
    const own = source.read(INVENTORY, bytes);
    const found = await own.catch(() => undefined);
    // Many servers answer for a missing file with their home page.
    if (found && found[0] !== OPENING_BRACKET) return found;
    const shared = await (async () => en().read(INVENTORY))().catch(() => undefined);
    return shared && shared.length === bytes ? shared : own;
  }
  return { ...source, read: (name, bytes) => (name === INVENTORY ? readInventory(bytes) : source.read(name, bytes)) };
}
