// Keys of other alphabets, read as the Latin keys that they share.
import type { Key } from "./keys.js";

/** Each character, over the one that its key types on a US keyboard. */
const ROWS: readonly (readonly [foreign: string, latin: string])[] = [
  // Russian, and then where Ukrainian and Belarusian differ from it.
  ["йцукенгшщзхъфывапролджэячсмитьбюё", "qwertyuiop[]asdfghjkl;'zxcvbnm,.`"],
  ["БЮїієґў", "<>]s'\\o"],
  // Greek.
  ["ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"],
  // The punctuation of Chinese and Japanese input.
  ["。、《》・ー", ".,<>/-"],
];

const LATIN: ReadonlyMap<Key, Key> = new Map(
  ROWS.flatMap(([foreign, latin]) => [...foreign].map((key, at) => [key, latin.charAt(at)])),
);

const FULL_WIDTH = /^[\u3000\uff01-\uff5e]$/;

/** The Greek layout has its question mark on the Q key, and only the last letter typed tells it from a semicolon. */
export function latinKey(key: Key, lastLetter = ""): Key {
  if (key === ";" && /\p{Script=Greek}/u.test(lastLetter)) {
    return "q";
  }
  if (FULL_WIDTH.test(key)) {
    return key.normalize("NFKC");
  }
  return LATIN.get(key) ?? LATIN.get(key.toLowerCase()) ?? key;
}
