import { RolecastError } from "../../document/error.js";

/** The largest e-mail, Word and PDF files that are read. */
export const FILE_LIMITS = {
  bytes: 100_000_000,
  /** Bytes of what is unpacked to find the text. Pictures do not count. */
  unpackedBytes: 100_000_000,
  pages: 5_000,
  /** Characters of text in one file. */
  proseLength: 32_000_000,
} as const;

const MEASURES: Record<keyof typeof FILE_LIMITS, string> = {
  bytes: "bytes",
  unpackedBytes: "bytes once unpacked",
  pages: "pages",
  proseLength: "characters of text",
};

export function checkFileLimit(limit: keyof typeof FILE_LIMITS, amount: number): void {
  if (amount <= FILE_LIMITS[limit]) return;
  const most = `${FILE_LIMITS[limit].toLocaleString("en-US")} ${MEASURES[limit]}`;
  throw new RolecastError("limit-exceeded", `the file is over the limit of ${most}; split it into smaller ones`);
}
