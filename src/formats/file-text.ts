import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

export const FILE_LIMITS = { size: 20_000_000, lines: 500_000, columns: 200, nesting: 100 } as const;

/** A file's text: UTF-8, unless a byte-order mark says UTF-16. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
