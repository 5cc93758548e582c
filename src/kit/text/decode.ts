/** Windows-1252 from 0x80 to 0x9f. Some versions of Node.js read that encoding as Latin-1. */
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

/** Reads text as editors save it: UTF-8, UTF-16 with a BOM, or failing those Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) {
    return new TextDecoder("utf-16le").decode(bytes);
  }
  if (bytes[0] === 0xfe && bytes[1] === 0xff) {
    return new TextDecoder("utf-16be").decode(bytes);
  }
  const hasUtf8Bom = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  try {
    return new TextDecoder("utf-8", { fatal: !hasUtf8Bom }).decode(bytes);
  } catch {
    return new TextDecoder("latin1").decode(bytes).replace(/[\x80-\x9f]/g, (character) => {
      return WINDOWS_1252.charAt(character.charCodeAt(0) - 0x80);
    });
  }
}

/** Whether a file could be a save, by its first bytes. */
export function startsAsObject(start: Uint8Array): boolean {
  return /^\s*\{/.test(decodeText(start));
}
