/** Spreads every bit of a word over all 32: the last step of MurmurHash3. */
function scramble(word: number): number {
  let mixed = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}

/** A 32-bit hash; each `salt` gives an unrelated one. Seeds depend on it, so it can never change. */
export function hashText(text: string, salt: number): number {
  let hash = scramble(salt ^ 0x9e3779b9);
  for (let index = 0; index < text.length; index++) {
    hash = scramble(hash ^ text.charCodeAt(index));
  }
  return scramble(hash ^ text.length);
}
