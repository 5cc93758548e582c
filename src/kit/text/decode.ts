import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** Reads text as editors save it: UTF-8, whatever its BOM says, or failing those Windows-1252. */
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
