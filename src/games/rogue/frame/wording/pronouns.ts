// A sentence about a creature is written once, with "it". A king is "he".

/** The words that take the creature as their object. After any other it is the subject. */
const BEFORE_OBJECT =
  "around|beside|daze|hit|leaves|let|on|over|slay|slaying|splits|strike|to|touch";
const OBJECTS = new RegExp(`\\b(${BEFORE_OBJECT}) it\\b`, "gi");

/** For a text in which each "it" is the creature, and so never for a content file's own. */
export function saidOf({ king }: { readonly king?: unknown }, text: string): string {
  if (!king) {
    return text;
  }
  return text
    .replace(OBJECTS, "$1 him")
    .replace(/\bit\b/g, "he")
    .replace(/\bIt\b/g, "He")
    .replace(/\bits\b/g, "his")
    .replace(/\bIts\b/g, "His");
}
