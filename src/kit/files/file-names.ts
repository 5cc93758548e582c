import { hashText } from "../../engine/hash.js";
import { isOverBytes, printable } from "../../engine/text.js";

/** What Windows, or a memory stick, does not allow in a name. */
const RESERVED = /[<>:"/\\|?*]/;

/** Of the 255 that a name may have, this leaves enough for its other parts and the suffix of a pending file. */
const MOST_BYTES = 180;
const CHARACTERS_IF_CUT = 40;

/** A user's text as part of a file's name. If it has to change, a hash keeps it apart from others. */
export function forFileName(text: string): string {
  const characters = [...text].map((each) => {
    return RESERVED.test(each) || printable(each) !== each ? "_" : each;
  });
  const kept = isOverBytes(text, MOST_BYTES) ? characters.slice(0, CHARACTERS_IF_CUT) : characters;
  const safe = kept.join("");
  return safe === text ? text : `${safe}-${(hashText(text, 0) >>> 0).toString(36)}`;
}
