import { homedir } from "node:os";
import { join } from "node:path";

/** The folder that a variable names, with `~` and `$NAME` expanded as Hugging Face's client does. An empty one names none. */
function folderIn(variable: string): string | undefined {
  const folder = process.env[variable]?.replace(/^~(?=$|[\\/])/, () => homedir());
  return (
    folder?.replace(/\$(\w+)|\$\{(\w+)\}/g, (written, bare, braced) => process.env[bare ?? braced] ?? written) ||
    undefined
  );
}

export const userCache = (): string => folderIn("XDG_CACHE_HOME") ?? join(homedir(), ".cache");

/** The cache that Hugging Face's own clients share. */
export function hubCache(): string {
  const home = folderIn("HF_HOME") ?? join(userCache(), "huggingface");
  return folderIn("HF_HUB_CACHE") ?? folderIn("HUGGINGFACE_HUB_CACHE") ?? join(home, "hub");
}
