import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/**
 * Reads UTF-8, UTF-16 with a BOM, and otherwise Windows-1252. A detector such as chardet would take the
 * place of the first try, but it misreads a third of short UTF-8 files that have one accent.
 */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return legacyHookDecode(bytes, "windows-1252");
  }
}

/** Whether a file could be a save, by its first bytes. */
export function startsAsObject(start: Uint8Array): boolean {
  return /^\s*\{/.test(decodeText(start));
}
